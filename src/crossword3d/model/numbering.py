"""Finding a grid's entries and numbering them, in z, then y, then x order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from crossword3d.model.geometry import Axis, Size, Square, all_squares, step
from crossword3d.model.puzzle import PLAIN, Entry, Marks, Puzzle

SHORTEST_ENTRY = 3


def runs(
    size: Size, blocks: frozenset[Square], marks: Mapping[Square, Marks]
) -> Iterator[tuple[Axis, tuple[Square, ...]]]:
    """Every straight run of two or more open squares, in reading order of their first squares."""
    open_squares = dict.fromkeys(square for square in all_squares(size) if square not in blocks)
    axes = [(axis, axis.letter, set[Square]()) for axis in Axis if size[axis] > 1]
    for start in open_squares:
        for axis, letter, covered in axes:
            if start in covered:
                continue
            cells = [start]
            while letter not in marks.get(cells[-1], PLAIN).bars:
                following = step(cells[-1], axis)
                if following not in open_squares:
                    break
                cells.append(following)
            if len(cells) > 1:
                covered.update(cells)
                yield axis, tuple(cells)


def numbered(paths: Iterable[tuple[Axis, tuple[Square, ...]]]) -> tuple[Entry, ...]:
    """Entries for paths whose first squares are already in the order to be numbered."""
    numbers: dict[Square, int] = {}
    return tuple(
        Entry(numbers.setdefault(cells[0], len(numbers) + 1), axis, cells) for axis, cells in paths
    )


def find_entries(
    size: Size,
    blocks: frozenset[Square],
    marks: Mapping[Square, Marks],
    shortest: int = SHORTEST_ENTRY,
) -> tuple[Entry, ...]:
    return numbered(run for run in runs(size, blocks, marks) if len(run[1]) >= shortest)


def grid_of(
    size: Size, blocks: Iterable[Square], letters: Mapping[Square, str] | None = None
) -> Puzzle:
    blocked = frozenset(blocks)
    return Puzzle(size, blocked, find_entries(size, blocked, {}), letters or {})
