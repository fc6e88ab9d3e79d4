from __future__ import annotations

import os
import shlex
from argparse import ArgumentParser, Namespace

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import Console, note
from crossword3d.cli.options import request
from crossword3d.cli.results import (
    report,
    report_fill,
)

EXAMPLE = "--theme-words Miriam,Lisbon,biscuit -o birthday.html"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_output(
        parser, "a puzzle file, or .html for the page too (puzzle.html)", "puzzle.html"
    )
    options.add_open(parser)
    options.add_credits(parser)
    options.add_design(parser, (*options.STYLES, "freeform"))
    add = parser.add_argument_group("theme").add_argument
    add(
        "--theme",
        action="append",
        default=[],
        metavar="FILE",
        help="words to build round, and any clues",
    )
    add("--theme-words", action="append", default=[], metavar="A,B,C", help="or round these few")
    add("--around", metavar="GRID", help="keep its letters and blocks, and find the other blocks")
    add = parser.add_argument_group("freeform").add_argument
    add("--from", dest="source", metavar="FILE", help="your own words, with or without clues")
    add("--depth", type=int, metavar="N", help="let them run Away too, through N layers")
    options.add_words(parser)
    options.add_filling(parser)
    parser.add_argument("--no-clues", action="store_true", help="do not draft clues")
    options.add_drafting(parser)
    options.add_plain(parser)
    options.add_json(parser)


def _retry_line(grid: str, args: Namespace) -> str:
    output = os.path.join(args.output, "puzzle.html") if os.path.isdir(args.output) else args.output
    line = [
        "crossword3d",
        "fill",
        grid,
        "-o",
        output,
        "--time",
        f"{max(60, 4 * (args.time or 0)):g}",
    ]
    for flag in ("words", "exclude", "pin", "prefer", "clues"):
        line += [part for value in getattr(args, flag) for part in (f"--{flag}", value)]
    line += ["--min-score", str(args.min_score)] * bool(args.min_score)
    line += ["--level", args.level] * (args.level != "medium")
    return shlex.join(line)


def run(args: Namespace) -> int:
    try:
        with Console(args.watch) as console:
            made = api.make_puzzle(request(api.MakeRequest, args), console)
    except api.UnfilledError as error:
        note(str(error))
        if error.kept:
            note(f"kept the grid in {error.kept}; to try again: {_retry_line(error.kept, args)}")
        return 1
    if made.fill:
        return report_fill(made, made.fill, args)
    facts = {"unplaced": made.unplaced, "warnings": [fault._asdict() for fault in made.concerns]}
    report(made, args, [f"seed {made.seed}"], facts)
    return 0
