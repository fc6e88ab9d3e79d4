from __future__ import annotations

import os
import shlex
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from crossword3d.cli import options
from crossword3d.cli.console import note, warn
from crossword3d.errors import InputError, NoFillError, first_few

if TYPE_CHECKING:
    from crossword3d.model.puzzle import Puzzle

EXAMPLE = "--size 7 -o puzzle.html"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_output(
        parser, "a puzzle file, or .html for the page too (puzzle.html)", "puzzle.html"
    )
    options.add_open(parser)
    options.add_credits(parser)
    options.add_design(parser, (*options.STYLES, "freeform"))
    add = parser.add_argument_group("freeform").add_argument
    add("--from", dest="source", metavar="FILE", help="your own words, with or without clues")
    add("--depth", type=int, metavar="N", help="let them run Away too, through N layers")
    options.add_words(parser)
    options.add_filling(parser)
    parser.add_argument("--no-clues", action="store_true", help="do not draft clues")
    options.add_drafting(parser)
    options.add_plain(parser)
    options.add_json(parser)


def _keep_grid(grid: Puzzle, args: Namespace) -> str:
    """Saves a grid that did not fill, and gives the command that tries it again."""
    from crossword3d.formats.writing import write_puzzle

    path = os.path.splitext(args.output)[0] + ".grid.json"
    write_puzzle(grid, path, force=args.force)
    command = [
        "crossword3d",
        "fill",
        path,
        "-o",
        args.output,
        "--time",
        f"{max(60, 4 * (args.time or 0)):g}",
    ]
    for flag in ("words", "exclude", "pin", "prefer"):
        command += [part for value in getattr(args, flag) for part in (f"--{flag}", value)]
    command += ["--min-score", str(args.min_score)] * bool(args.min_score)
    return f"kept the grid in {path}; to try again: {shlex.join(command)}"


def _clued(puzzle: Puzzle, args: Namespace) -> Puzzle:
    from crossword3d.cli.clue import with_command_clues
    from crossword3d.make.clues.drafting import draft_clues

    if args.no_clues:
        return puzzle
    try:
        puzzle = with_command_clues(puzzle, args) if args.clue_command else puzzle
    except InputError as error:
        warn(str(error))
    except KeyboardInterrupt:
        warn("the clue command was interrupted")
    return draft_clues(puzzle, args.level, options.own_bank_from(args, puzzle.language))


def _freeform(args: Namespace) -> None:
    from crossword3d.cli import results
    from crossword3d.formats.word_sheet import read_word_sheet
    from crossword3d.make.chance import checked_seed
    from crossword3d.make.freeform import lay_out
    from crossword3d.model.geometry import parse_size

    if not args.source:
        raise InputError("the freeform style needs --from FILE, a list of your words")
    seed = checked_seed(args.seed)
    bounds = parse_size(args.size) if args.size else None
    layout = lay_out(
        read_word_sheet(args.source), args.language or "en-US", seed, args.depth, bounds
    )
    if layout.unplaced:
        warn(f"could not place {first_few(layout.unplaced, 1000)}")
    puzzle = results.credited(_clued(layout.puzzle, args), args)
    facts = {
        "seed": seed,
        "unplaced": layout.unplaced,
        "warnings": results.warn_of_concerns(puzzle),
    }
    results.report(puzzle, args, [f"seed {seed}"], facts)


def run(args: Namespace) -> int:
    from dataclasses import replace

    from crossword3d.cli import results
    from crossword3d.make.making import fillable_grid

    if args.style == "freeform" or (args.source and not args.style):
        _freeform(args)
        return 0
    if args.source or args.depth is not None:
        raise InputError("--from and --depth go with --style freeform")
    design, words = options.design_from(args), options.words_from(args)
    settings, pins = options.settings_from(args, words.language), results.pins_from(args)
    results.protect_outputs(args)

    def draw(seed: int) -> Puzzle:
        return fillable_grid(design, words, replace(settings, seed=seed), pins)

    if args.watch:
        from crossword3d.cli.watch import watch

        fill = watch(draw, words, settings, pins)
        return results.report_fill(fill, _clued(fill.puzzle, args), args, settings)
    grid = draw(settings.seed or 0)
    for text in design.warnings(grid):
        warn(text)
    try:
        fill = results.fill_with_progress(grid, words, settings, args)
    except NoFillError as error:
        note(f"{error} (seed {settings.seed})")
        note(_keep_grid(grid, args))
        return 1
    return results.report_fill(fill, _clued(fill.puzzle, args), args, settings)
