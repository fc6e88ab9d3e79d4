from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from crossword3d.cli import options
from crossword3d.cli.console import open_in_browser, say
from crossword3d.errors import InputError

if TYPE_CHECKING:
    from crossword3d.publish.server import Routes

EXAMPLE = "puzzle.json --port 8000"
_USUAL_PORT = 8000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a puzzle or a sudoku")
    options.add_port(parser)
    options.add_open(parser)
    options.add_words(parser)


def serve(routes: Routes, args: Namespace) -> None:
    from crossword3d.publish.server import LocalServer

    # The browser keeps progress by port, so the same one is used whenever it is free.
    try:
        server = LocalServer(routes, _USUAL_PORT if args.port is None else args.port)
    except InputError:
        if args.port is not None:
            raise
        server = LocalServer(routes, 0)
    with server:
        say(f"serving on {server.url} (Ctrl+C to stop)")
        sys.stdout.flush()
        if args.open:
            open_in_browser(server.url)
        server.serve_forever()


def run(args: Namespace) -> None:
    from crossword3d.files import encode
    from crossword3d.lexicon.wordlist import pack
    from crossword3d.make.clues.sources import suggestion_lines
    from crossword3d.publish.opening import page_for, read_any
    from crossword3d.publish.page import deflated

    language = getattr(read_any(args.file), "language", "en-US")
    routes = {
        "/": lambda: encode(page_for(read_any(args.file), {"served": True})),
        "/words": lambda: deflated(pack(options.words_from(args, language))),
        "/clues": lambda: deflated(suggestion_lines(args.language or language).encode()),
    }
    serve(routes, args)
