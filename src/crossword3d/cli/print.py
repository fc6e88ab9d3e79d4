from __future__ import annotations

from argparse import ArgumentParser, Namespace

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import Console
from crossword3d.cli.options import request
from crossword3d.cli.results import (
    report_saved,
)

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
    report_saved(api.print_puzzles(args.files, request(api.PrintRequest, args), Console()), args)
