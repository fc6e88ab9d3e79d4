from __future__ import annotations

from argparse import ArgumentParser, Namespace

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import Console
from crossword3d.cli.options import request
from crossword3d.cli.results import (
    report_saved,
)

EXAMPLE = "puzzle.json -o puzzle.html"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a puzzle or a sudoku")
    options.add_output(parser, "default: beside FILE, as .html")
    options.add_enumerations(parser)
    options.add_withholding(parser)
    options.add_open(parser)
    options.add_plain(parser)


def run(args: Namespace) -> None:
    report_saved(api.export_file(args.file, request(api.ExportRequest, args), Console()), args)
