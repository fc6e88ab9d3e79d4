from __future__ import annotations

from argparse import ArgumentParser, Namespace

from crossword3d.cli import options
from crossword3d.cli.console import say, say_json, warn
from crossword3d.errors import InputError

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
    import os

    from crossword3d.formats.reading import read_puzzle
    from crossword3d.formats.writing import SUFFIXES, format_for, write_puzzle
    from crossword3d.model.enumerations import enumerated
    from crossword3d.model.planes import find_plane, slice_of

    if not args.output:
        raise InputError("convert needs -o, such as -o puzzle.ipuz")
    if not args.to and os.path.splitext(args.output)[1].lower() not in SUFFIXES:
        raise InputError(
            f"cannot tell a format from {args.output}: use {', '.join(SUFFIXES)}, or --to"
        )
    puzzle = enumerated(read_puzzle(args.file), args.enumerations)
    if args.plane:
        puzzle = slice_of(puzzle, find_plane(puzzle, args.plane))
    name = args.to or format_for(args.output)
    if lost := write_puzzle(puzzle, args.output, name, args.plain, args.force):
        warn(f"{name} files cannot hold {', '.join(lost)}")
    if args.json:
        say_json({"files": [args.output], "format": name, "lost": lost})
    else:
        say(f"wrote {args.output}")
