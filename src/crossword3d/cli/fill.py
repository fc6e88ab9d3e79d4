from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from crossword3d.cli import options
from crossword3d.cli.console import ProgressBar, note, say, say_json
from crossword3d.errors import InputError, plural

if TYPE_CHECKING:
    from crossword3d.lexicon.wordlist import WordList
    from crossword3d.make.filling import Settings
    from crossword3d.model.puzzle import Puzzle

EXAMPLE = "grid.json --first -o filled.json"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("grid", metavar="GRID", help="a puzzle file or grid text")
    options.add_output(parser, "a puzzle file, or .html for the page too (default: print the fill)")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--count", action="store_true", help="print the exact number of fills")
    mode.add_argument("--all", action="store_true", help="print every fill, one a line")
    options.add_words(parser)
    options.add_filling(parser)
    options.add_credits(parser)
    options.add_open(parser)
    options.add_plain(parser)
    options.add_json(parser)


def _count(grid: Puzzle, words: WordList, settings: Settings, args: Namespace) -> int:
    from crossword3d.cli.results import pins_from
    from crossword3d.make.filling import count_fills

    with ProgressBar() as bar:

        def progress(seconds: float, share: float, fills: int) -> None:
            bar.show(seconds, share or None, f"{plural(fills, 'fill')} so far")

        count = count_fills(grid, words, settings, pins_from(args), progress)
    if args.json:
        say_json({"fills": count.fills, "complete": count.complete, "seconds": count.seconds})
    elif count.complete:
        say(str(count.fills))
    if count.complete:
        return 0
    note(f"the count was not finished: there are at least {plural(count.fills, 'fill')}")
    return 130 if count.interrupted else 1


def _stream(grid: Puzzle, words: WordList, settings: Settings, args: Namespace) -> int:
    import sys

    from crossword3d.cli.results import pins_from
    from crossword3d.make.filling import each_fill

    if args.checkpoint or args.cluster:
        raise InputError("--all runs on one core, without --checkpoint or --cluster")
    count = 0
    try:
        for puzzle in each_fill(grid, words, settings, pins_from(args)):
            count += 1
            if args.json:
                say_json({entry.key: entry.answer for entry in puzzle.entries})
            else:
                say(" ".join(entry.answer for entry in puzzle.entries))
            sys.stdout.flush()
    except TimeoutError:
        note(f"the time ran out after {plural(count, 'fill')}")
        return 1
    note(plural(count, "fill") if count else "no fill exists")
    return 0 if count else 1


def run(args: Namespace) -> int:
    from crossword3d.cli import results
    from crossword3d.formats.reading import read_puzzle

    grid = read_puzzle(args.grid)
    words = options.words_from(args, grid.language)
    settings = options.settings_from(args, words.language)
    if args.count or args.all:
        if args.output:
            raise InputError("--count and --all print their result, and take no -o")
        return (_count if args.count else _stream)(grid, words, settings, args)
    if args.open and not args.output:
        raise InputError("--open needs -o, to say where the page goes")
    results.protect_outputs(args, grid)
    if args.watch:
        from crossword3d.cli.watch import watch

        fill = watch(lambda _: grid, words, settings, results.pins_from(args))
    else:
        fill = results.fill_with_progress(grid, words, settings, args)
    return results.report_fill(fill, fill.puzzle, args, settings)
