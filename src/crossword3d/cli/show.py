from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import say, say_json
from crossword3d.cli.layers import side_by_side
from crossword3d.cli.results import (
    report_sudoku,
)
from crossword3d.terminal import one_line

if TYPE_CHECKING:
    from crossword3d.model.puzzle import Puzzle

EXAMPLE = "puzzle.json"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a puzzle or a sudoku")
    options.add_plain(parser)
    options.add_json(parser)


def _show_entries(puzzle: Puzzle) -> None:
    width = max((len(entry.answer) or len(entry.cells) for entry in puzzle.entries), default=0)
    lists: dict[str, list[str]] = {}
    for entry in sorted(puzzle.entries, key=lambda entry: entry.axis):
        answer = "".join(puzzle.letters.get(cell, ".") for cell in entry.cells)
        clue = one_line(f"{entry.clue} ({entry.enumeration})" if entry.enumeration else entry.clue)
        line = f"{entry.shown_number:>4} {answer:<{width}}  {clue}".rstrip()
        lists.setdefault(entry.heading or entry.direction, []).append(line)
    for heading, lines in lists.items():
        say("\n".join(["", one_line(heading), *lines]))


def run(args: Namespace) -> None:
    shown = api.show(args.file)
    if not shown.puzzle:
        return report_sudoku(shown, args.json)
    if args.json:
        return say_json(shown.document)
    if shown.caption:
        say(one_line(shown.caption) + "\n")
    say("\n".join(side_by_side(shown.layers)))
    _show_entries(shown.puzzle)
    directions, lengths = (shown.document["statistics"][key] for key in ("directions", "lengths"))
    say("\n" + api.headline(shown.puzzle))
    say(", ".join(f"{count} {name}" for name, count in directions.items() if count))
    say("lengths: " + ", ".join(f"{count} of {length}" for length, count in lengths.items()))
    return None
