"""The figures a setter judges a grid by."""

from __future__ import annotations

from collections import Counter
from typing import TypedDict

from crossword3d.model.geometry import Axis
from crossword3d.model.planes import crosswords, describe_crosswords
from crossword3d.model.puzzle import Puzzle


class Statistics(TypedDict):
    size: list[int]
    open_squares: int
    blocks: int
    entries: int
    directions: dict[str, int]
    lengths: dict[str, int]
    words_per_letter: float
    crosswords: list[int]
    summary: str


def statistics(puzzle: Puzzle) -> Statistics:
    planes = crosswords(puzzle)
    lengths = Counter(len(entry.cells) for entry in puzzle.entries)
    letters = sum(length * count for length, count in lengths.items())
    squares = len(puzzle.open_squares)
    return {
        "size": list(puzzle.size),
        "open_squares": squares,
        "blocks": len(puzzle.blocks),
        "entries": len(puzzle.entries),
        "directions": {
            axis.direction: sum(entry.axis == axis for entry in puzzle.entries) for axis in Axis
        },
        "lengths": {str(length): lengths[length] for length in sorted(lengths)},
        # Rounded in whole numbers, so that the page gets exactly the same figure.
        "words_per_letter": (200 * letters + squares) // (2 * squares) / 100 if squares else 0,
        "crosswords": [sum(plane.facing == axis for plane in planes) for axis in Axis],
        "summary": describe_crosswords(planes),
    }
