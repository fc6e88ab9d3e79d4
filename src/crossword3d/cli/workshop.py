from __future__ import annotations

from argparse import ArgumentParser, Namespace

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import Console, warn
from crossword3d.cli.options import request
from crossword3d.cli.results import (
    report_saved,
)
from crossword3d.cli.serve import serve

EXAMPLE = "-o workshop.html"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help="a puzzle or grid to start from")
    options.add_output(parser, "write the page, with the word list inside (default: serve it)")
    options.add_port(parser)
    options.add_open(parser)
    options.add_words(parser)
    options.add_own_clues(parser)


def run(args: Namespace) -> None:
    wanted = request(api.WorkshopRequest, args)
    if not args.output:
        return serve(api.workshop_routes(args.file, wanted, Console()), args)
    if args.port is not None:
        warn("with -o nothing is served, so --port is ignored")
    return report_saved(api.write_workshop(args.file, wanted, Console()), args)
