from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import Console, note, say, say_json
from crossword3d.cli.options import request
from crossword3d.cli.results import (
    report_fill,
)
from crossword3d.errors import plural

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


def _count(args: Namespace) -> int:
    with Console() as console:
        count = api.count_fills(args.grid, request(api.FillRequest, args), console)
    if args.json:
        say_json({"fills": count.fills, "complete": count.complete, "seconds": count.seconds})
    elif count.complete:
        say(str(count.fills))
    if count.complete:
        return 0
    note(f"the count was not finished: there are at least {plural(count.fills, 'fill')}")
    return 130 if count.interrupted else 1


def _stream(args: Namespace) -> int:
    count = 0
    try:
        for puzzle in api.each_fill(args.grid, request(api.FillRequest, args), Console()):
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
    if args.count or args.all:
        return _count(args) if args.count else _stream(args)
    with Console(args.watch) as console:
        made = api.fill_puzzle(args.grid, request(api.FillRequest, args), console)
    assert made.fill
    return report_fill(made, made.fill, args)
