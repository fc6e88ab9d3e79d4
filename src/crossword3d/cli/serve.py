from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import Console, open_in_browser, say
from crossword3d.cli.options import request

EXAMPLE = "puzzle.json --port 8000"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a puzzle or a sudoku")
    options.add_port(parser)
    options.add_open(parser)
    options.add_words(parser)


def serve(routes: api.Routes, args: Namespace) -> None:
    with api.open_server(routes, args.port) as server:
        say(f"serving on {server.url} (Ctrl+C to stop)")
        sys.stdout.flush()
        if args.open:
            open_in_browser(server.url)
        server.serve_forever()


def run(args: Namespace) -> None:
    serve(api.puzzle_routes(args.file, request(api.WordChoice, args), Console()), args)
