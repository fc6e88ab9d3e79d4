"""The flat crosswords inside a cube.

A slice is one when entries of both its directions lie wholly within it. That leaves out the slices
that only cut through pillars, whichever style drew the grid.
"""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from crossword3d.errors import InputError, first_few, plural, shorten
from crossword3d.model.geometry import Axis, Square, all_squares
from crossword3d.model.puzzle import Entry, Puzzle

# The axes that run right and down on paper, for a slice facing X, Y and Z.
PAPER_AXES = ((Axis.Z, Axis.Y), (Axis.X, Axis.Z), (Axis.X, Axis.Y))


class Plane(NamedTuple):
    facing: Axis
    depth: int
    ordinal: int
    """From 1, among the crosswords that face the same way."""
    entries: tuple[Entry, ...]

    @property
    def name(self) -> str:
        return f"{self.facing.name}{self.ordinal}"

    def on_paper(self, square: Square) -> Square:
        right, down = PAPER_AXES[self.facing]
        return square[right], square[down], 0


def crosswords(puzzle: Puzzle) -> list[Plane]:
    within: dict[tuple[Axis, int], list[Entry]] = {}
    for entry in puzzle.entries:
        for facing in Axis:
            depths = {cell[facing] for cell in entry.cells}
            if len(depths) == 1 and facing != entry.axis:
                within.setdefault((facing, depths.pop()), []).append(entry)
    planes: list[Plane] = []
    for (facing, depth), entries in sorted(within.items()):
        if len({entry.axis for entry in entries}) == 2:
            ordinal = 1 + sum(plane.facing == facing for plane in planes)
            planes.append(Plane(facing, depth, ordinal, tuple(entries)))
    return planes


def describe_crosswords(planes: list[Plane]) -> str:
    counts = "/".join(str(sum(plane.facing == axis for plane in planes)) for axis in Axis)
    return f"{plural(len(planes), 'crossword')} ({counts} facing X/Y/Z)"


def find_plane(puzzle: Puzzle, name: str) -> Plane:
    planes = {plane.name.lower(): plane for plane in crosswords(puzzle)}
    if name.lower() not in planes:
        known = first_few(list(planes), 24) or "none"
        raise InputError(f"there is no crossword '{shorten(name)}': this puzzle has {known}")
    return planes[name.lower()]


def slice_of(puzzle: Puzzle, plane: Plane) -> Puzzle:
    """One plane as a flat puzzle, with the cube's numbers and every open square of the slice."""
    right, down = PAPER_AXES[plane.facing]
    size = puzzle.size[right], puzzle.size[down], 1
    here = [square for square in puzzle.open_squares if square[plane.facing] == plane.depth]
    paper_letters = {right.letter: "x", down.letter: "y"}
    positions = {puzzle.entries.index(entry): new for new, entry in enumerate(plane.entries)}
    entries = tuple(
        replace(
            entry,
            axis=Axis.X if entry.axis == right else Axis.Y,
            cells=tuple(map(plane.on_paper, entry.cells)),
            continues=tuple(positions[index] for index in entry.continues if index in positions),
        )
        for entry in plane.entries
    )
    marks = {
        plane.on_paper(square): replace(
            marks, bars="".join(sorted(paper_letters.get(bar, "") for bar in marks.bars))
        )
        for square, marks in puzzle.marks.items()
        if square[plane.facing] == plane.depth
    }
    return replace(
        puzzle,
        id="",
        size=size,
        blocks=frozenset(all_squares(size)) - set(map(plane.on_paper, here)),
        entries=entries,
        letters={plane.on_paper(at): puzzle.letters[at] for at in here if at in puzzle.letters},
        marks=marks,
    )
