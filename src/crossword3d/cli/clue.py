from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import Console, note, say, say_json
from crossword3d.cli.options import request
from crossword3d.errors import plural
from crossword3d.terminal import harmless, one_line

if TYPE_CHECKING:
    from crossword3d.make.clues.sources import Clue

EXAMPLE = "puzzle.json --export clues.tsv"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a filled puzzle")
    options.add_output(parser, "default: FILE itself")
    add("--import", dest="sheet", metavar="SHEET", help="rows of an entry or an answer, and a clue")
    add("--export", nargs="?", const="-", metavar="SHEET", help="write such a sheet, or print it")
    add("--auto", action="store_true", help="draft the missing clues (English)")
    options.add_drafting(parser)
    options.add_level(parser)
    options.add_own_clues(parser)
    options.add_enumerations(parser)
    add("--all", action="store_true", help="ask about entries that have a clue too")
    options.add_credits(parser)
    options.add_plain(parser)
    options.add_json(parser)


def _ask(question: api.Question) -> Clue | str:
    entry, offered, place, total = question
    if place == 1:
        note("Type a clue, or a suggestion's number. Enter skips, and Ctrl+D stops. Each is saved.")
    say(one_line(f"[{place}/{total}] {entry.name}: {entry.spelling.upper() or entry.answer}"))
    if entry.clue:
        say(f"  now: {one_line(entry.clue)}")
    numbered = {str(number): clue for number, clue in enumerate(offered, 1)}
    for number, clue in numbered.items():
        say(f"  {number}. {clue.text}")
    try:
        reply = one_line(harmless(input("> ")))
    except EOFError:
        say()
        raise
    return numbered.get(reply, reply)


def run(args: Namespace) -> None:
    if args.export == "-" and args.output and not (args.sheet or args.auto or args.clue_command):
        args.export, args.output = args.output, None
    clued = api.clue_puzzle(args.file, request(api.ClueRequest, args), Console(), _ask)
    unclued = [entry.key for entry in clued.puzzle.unclued]
    facts: dict[str, Any] = {"written": clued.written, "unclued": unclued}
    if clued.imported:
        facts["unmatched"] = [row.line for row in clued.imported.unmatched]
        facts["kept"] = clued.imported.kept
    if clued.concerns is not None:
        facts["warnings"] = [concern._asdict() for concern in clued.concerns]
    if args.json:
        say_json(facts)
    elif not args.export:
        say(f"{plural(clued.written, 'clue')} written, {len(unclued)} still to write")
