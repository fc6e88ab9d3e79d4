from __future__ import annotations

from argparse import ArgumentParser, Namespace

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import Console, say_json
from crossword3d.cli.options import request
from crossword3d.cli.results import (
    report_saved,
)

EXAMPLE = "puzzle.json --plane z1 -o front.ipuz"
_FORMATS = ("crossword3d", "grid", "puz", "ipuz", "jpz", "xd", "exolve", "definition")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="IN", help="a puzzle in any format")
    options.add_output(parser, ".json, .txt, .puz, .ipuz, .jpz, .xd or .exolve")
    parser.add_argument("--to", choices=_FORMATS, help="default: told by the output's name")
    parser.add_argument("--plane", metavar="NAME", help="only one crossword of a cube, such as z1")
    options.add_enumerations(parser)
    options.add_plain(parser)
    options.add_json(parser)


def run(args: Namespace) -> None:
    name, saved = api.convert_file(args.file, request(api.ConvertRequest, args), Console())
    if args.json:
        say_json({"files": saved.files, "format": name, "lost": saved.lost})
    else:
        report_saved(saved, args)
