from __future__ import annotations

from argparse import ArgumentParser, Namespace

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import Console, note, say, say_json
from crossword3d.cli.options import request

EXAMPLE = "puzzle.json -o blog"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a puzzle or a sudoku")
    add("-o", "--output", metavar="DIR", default=".", help="your page's folder (default: this one)")
    options.add_force(parser)
    add("--iframe", action="store_true", help="for a host that allows no scripts")
    options.add_withholding(parser)
    options.add_enumerations(parser)
    options.add_json(parser)


def run(args: Namespace) -> None:
    html, saved = api.embed_puzzle(args.file, request(api.EmbedRequest, args), Console())
    if args.json:
        say_json({"html": html, "files": saved.files})
    else:
        note(f"wrote {' and '.join(saved.files)}; paste this into a page in the same folder:")
        say(html)
