from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from crossword3d.cli import options
from crossword3d.cli.console import one_line, say, say_json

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
    import shutil

    from crossword3d.cli.layers import side_by_side
    from crossword3d.cli.results import headline
    from crossword3d.formats.grid_text import layer_rows
    from crossword3d.formats.native import to_document
    from crossword3d.model.puzzle import Puzzle
    from crossword3d.model.statistics import statistics
    from crossword3d.publish.opening import read_any

    puzzle = read_any(args.file)
    if not isinstance(puzzle, Puzzle):
        from crossword3d.cli.sudoku import show_sudoku

        return show_sudoku(puzzle, args.json)
    figures = statistics(puzzle)
    if args.json:
        return say_json({**to_document(puzzle, plain=True), "statistics": figures})
    if credit := " by ".join(filter(None, [puzzle.title, puzzle.author])):
        say(one_line(credit) + "\n")
    layers = [[" ".join(row) for row in layer_rows(puzzle, z)] for z in range(puzzle.size[2])]
    say("\n".join(side_by_side(layers, shutil.get_terminal_size().columns)))
    _show_entries(puzzle)
    say("\n" + headline(puzzle))
    say(", ".join(f"{count} {name}" for name, count in figures["directions"].items() if count))
    say(
        "lengths: "
        + ", ".join(f"{count} of {length}" for length, count in figures["lengths"].items())
    )
    return None
