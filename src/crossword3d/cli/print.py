from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace

from crossword3d.cli import options
from crossword3d.cli.console import open_in_browser, say, warn

EXAMPLE = "puzzle.json --solution -o puzzle.pdf"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", metavar="FILE", nargs="+", help="puzzles or sudokus; several make one booklet")
    options.add_output(parser, "a .pdf or .html file (default: beside FILE, as .pdf)")
    add("--solution", action="store_true", help="add the answers, on their own page")
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: a4")
    add("--large", action="store_true", help="large print")
    options.add_enumerations(parser)
    options.add_open(parser)


def run(args: Namespace) -> None:
    from crossword3d.publish.booklet import Paper
    from crossword3d.publish.opening import read_any
    from crossword3d.publish.printing import write_booklet

    path = args.output or os.path.splitext(args.files[0])[0] + ".pdf"
    items = [read_any(file, args.enumerations) for file in args.files]
    for text in write_booklet(
        items, path, Paper(args.paper, args.large), args.solution, args.force
    ):
        warn(text)
    say(f"wrote {path}")
    if args.open:
        open_in_browser(path)
