"""The lengths that follow a clue: "(3,5)" for a phrase, and in a British puzzle "(9)" as well."""

from __future__ import annotations

from dataclasses import replace

from crossword3d.model.letters import language_of
from crossword3d.model.puzzle import Entry, Puzzle

_SMALLEST_NEWSPAPER_GRID = 9


def looks_british(puzzle: Puzzle) -> bool:
    """A newspaper lattice, or anything in British English but a fully checked flat grid."""
    squares = puzzle.entries_at.values()
    checked = sum(len(through) > 1 for through in squares) / max(1, len(squares))
    if language_of(puzzle.language).code == "en-GB":
        return not (puzzle.flat and checked == 1)
    area = puzzle.size[0] * puzzle.size[1]
    roomy = min(puzzle.size[:2]) >= _SMALLEST_NEWSPAPER_GRID and len(squares) > 0.55 * area
    return puzzle.flat and roomy and checked < 0.6


def _lengths(puzzle: Puzzle, entry: Entry) -> str:
    parts = [entry, *(puzzle.entries[index] for index in entry.continues)]
    return language_of(puzzle.language).enumeration(entry.spelling) or ",".join(
        str(len(part.cells)) for part in parts
    )


def enumerated(puzzle: Puzzle, shown: bool | None) -> Puzzle:
    """With an enumeration on every clue, or on none. None leaves them as they are."""
    if shown is None:
        return puzzle
    linked = {index for entry in puzzle.entries for index in entry.continues}
    return puzzle.with_entries(
        replace(entry, enumeration=entry.enumeration or _lengths(puzzle, entry))
        if shown and index not in linked
        else replace(entry, enumeration="")
        for index, entry in enumerate(puzzle.entries)
    )
