"""Squares, sizes and the three directions. Coordinates are (x, y, z) from 0."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum

from crossword3d.errors import InputError, first_few, shorten

Square = tuple[int, int, int]
Size = tuple[int, int, int]

LONGEST_SIDE = 64
MOST_SQUARES = 40_000


class Axis(IntEnum):
    """Across, Down and Away."""

    X = 0
    Y = 1
    Z = 2

    @property
    def letter(self) -> str:
        return "xyz"[self]

    @property
    def direction(self) -> str:
        return ("Across", "Down", "Away")[self]

    @property
    def reverse_direction(self) -> str:
        return ("Back", "Up", "Towards")[self]


AXIS_NAMES = {
    name: axis for axis in Axis for name in (axis.letter, str(axis.value), axis.direction.lower())
}


def step(square: Square, axis: int, distance: int = 1) -> Square:
    x, y, z = square
    if axis == 0:
        return x + distance, y, z
    return (x, y + distance, z) if axis == 1 else (x, y, z + distance)


def step_axis(first: Square, second: Square) -> Axis | None:
    """The axis along which two squares touch, if they do."""
    gaps = [abs(a - b) for a, b in zip(first, second)]
    return Axis(gaps.index(1)) if sum(gaps) == 1 else None


def neighbours(square: Square) -> list[Square]:
    return [step(square, axis, distance) for axis in range(3) for distance in (-1, 1)]


def all_squares(size: Size) -> Iterator[Square]:
    """In reading order: x fastest, then y, then z."""
    return ((x, y, z) for z in range(size[2]) for y in range(size[1]) for x in range(size[0]))


def reading_order(square: Square) -> Square:
    return square[2], square[1], square[0]


def mirror(square: Square, size: Size) -> Square:
    return size[0] - 1 - square[0], size[1] - 1 - square[1], size[2] - 1 - square[2]


def inside(square: Square, size: Size) -> bool:
    return 0 <= square[0] < size[0] and 0 <= square[1] < size[1] and 0 <= square[2] < size[2]


def square_name(square: Square) -> str:
    return f"[{square[0]}, {square[1]}, {square[2]}]"


def square_names(squares: Iterable[Square]) -> str:
    return first_few([square_name(square) for square in squares])


def size_name(size: Size) -> str:
    return "x".join(map(str, size if size[2] > 1 else size[:2]))


def checked_size(sides: Sequence[int]) -> Size:
    """One side is a cube, and two are a flat grid."""
    x, y, z = (*sides, *sides, *sides)[:3] if len(sides) == 1 else (*sides, 1)[:3]
    if min(x, y, z) < 1:
        raise InputError("each side of the grid must be at least 1")
    if max(x, y, z) > LONGEST_SIDE:
        raise InputError(f"the grid is larger than the limit of {LONGEST_SIDE} squares a side")
    if x * y * z > MOST_SQUARES:
        raise InputError(f"the grid is larger than the limit of {MOST_SQUARES:,} squares")
    return x, y, z


def parse_size(size: int | str | Sequence[int]) -> Size:
    text = str(size) if isinstance(size, (int, str)) else "x".join(map(str, size))
    if not re.fullmatch(r"\s*[0-9]{1,9}(\s*[xX×]\s*[0-9]{1,9}){0,2}\s*", text):
        raise InputError(f"a size looks like 7, 7x5x5 or 15x15, not '{shorten(text)}'")
    return checked_size([int(side) for side in re.findall("[0-9]+", text)])
