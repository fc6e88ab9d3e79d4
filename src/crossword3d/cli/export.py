from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace

from crossword3d.cli import options
from crossword3d.cli.console import open_in_browser, say

EXAMPLE = "puzzle.json -o puzzle.html"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a puzzle or a sudoku")
    options.add_output(parser, "default: beside FILE, as .html")
    options.add_enumerations(parser)
    options.add_open(parser)
    options.add_plain(parser)


def deliver(page: str | bytes, path: str, args: Namespace) -> None:
    from crossword3d.publish.page import write_page

    write_page(page, path, args.force)
    say(f"wrote {path}")
    if args.open:
        open_in_browser(path)


def run(args: Namespace) -> None:
    from crossword3d.publish.opening import page_for, read_any

    page = page_for(read_any(args.file, args.enumerations))
    deliver(page, args.output or os.path.splitext(args.file)[0] + ".html", args)
