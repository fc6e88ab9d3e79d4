"""What every foreign writer starts with: what the puzzle has that a format may lack."""

from __future__ import annotations

from collections.abc import Sequence

from crossword3d.errors import InputError
from crossword3d.model.geometry import Square
from crossword3d.model.letters import DEFAULT_LANGUAGE
from crossword3d.model.numbering import find_entries
from crossword3d.model.planes import crosswords
from crossword3d.model.puzzle import Entry, Puzzle

OWN_NUMBERS = "the puzzle's own numbers"
ODD_ENTRIES = "entries that are not plain runs"
HEADINGS = "clue list headings"
STYLED = "bold and italics"


def require_flat(puzzle: Puzzle, name: str) -> None:
    if not puzzle.flat:
        planes = [plane.name.lower() for plane in crosswords(puzzle)]
        example = "z1" if "z1" in planes or not planes else planes[0]
        raise InputError(
            f"{name} holds only flat puzzles: give --plane {example} for one crossword"
        )


def rows_of(puzzle: Puzzle) -> list[list[Square]]:
    return [[(x, y, 0) for x in range(puzzle.size[0])] for y in range(puzzle.size[1])]


def plain_runs(puzzle: Puzzle, bars: bool) -> tuple[Entry, ...]:
    """The entries that a format with no say in the matter will have."""
    return find_entries(puzzle.size, puzzle.blocks, puzzle.marks if bars else {}, shortest=2)


def clued_runs(puzzle: Puzzle, runs: Sequence[Entry]) -> list[tuple[Entry, Entry]]:
    """Each run, with our entry on the same squares or else itself."""
    ours = {entry.cells: entry for entry in puzzle.entries}
    return [(run, ours.get(run.cells, run)) for run in runs]


def losses(puzzle: Puzzle, held: Sequence[str], runs: Sequence[Entry] | None = None) -> list[str]:
    entries, marks = puzzle.entries, puzzle.marks.values()
    numbers = {run.cells: run.shown_number for run in runs or entries}
    features = {
        "title and author": puzzle.title or puzzle.author,
        "copyright": puzzle.copyright,
        "notes": puzzle.notes,
        "the date": puzzle.date,
        "the language": puzzle.language != DEFAULT_LANGUAGE,
        "bars": any(mark.bars for mark in marks),
        "circles": any(mark.circle for mark in marks),
        "shading": any(mark.shade for mark in marks),
        "voids": any(mark.void for mark in marks),
        "given letters": any(mark.given for mark in marks),
        "linked clues": any(entry.continues for entry in entries),
        "enumerations": any(entry.enumeration for entry in entries),
        "theme marks": any(entry.theme for entry in entries),
        "clue types and sources": any(entry.clue_type or entry.clue_source for entry in entries),
        STYLED: any(entry.clue_html for entry in entries),
        HEADINGS: any(entry.heading for entry in entries),
        ODD_ENTRIES: any(entry.cells not in numbers for entry in entries),
        OWN_NUMBERS: any(mark.label for mark in marks)
        or any(numbers.get(e.cells, e.shown_number) != e.shown_number for e in entries),
    }
    return [name for name, present in features.items() if present and name not in held]
