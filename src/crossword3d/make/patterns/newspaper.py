"""Flat British and American patterns, which the kernel anneals."""

from __future__ import annotations

from ctypes import c_int32, create_string_buffer

from crossword3d.engine.kernel import kernel
from crossword3d.errors import InputError
from crossword3d.make.chance import Chance
from crossword3d.model.geometry import Size, Square, all_squares, size_name

_TRIES = 40


def default_entries(width: int, height: int) -> int:
    """78 at 15x15, as newspapers allow."""
    return max(width + height, round(0.295 * width * height + 0.39 * (width + height)))


def newspaper(
    style: str,
    size: Size,
    shortest: int | None,
    longest: int | None,
    most_entries: int | None,
    chance: Chance,
) -> set[Square]:
    width, height, depth = size
    if depth != 1:
        raise InputError(f"the {style} style is flat: give a size such as 15x15")
    american = style == "american"
    shortest = shortest or (3 if american else min(4, width, height, longest or 4))
    longest = longest or max(shortest, 15 if american else 10)
    if not 3 <= shortest <= min(longest, width, height):
        raise InputError(
            "the shortest entry must be at least 3, and no longer than the longest or a side"
        )
    most_entries = most_entries or (default_entries(width, height) if american else width * height)
    rules = (c_int32 * 6)(
        width, height, american, shortest, min(longest, 64), min(most_entries, 9999)
    )
    blocked = create_string_buffer(width * height)
    for _ in range(_TRIES):
        if kernel().xw_pattern(rules, chance.below(2**50), blocked):
            return {square for square, flag in zip(all_squares(size), blocked.raw) if flag}
    raise InputError(
        f"found no {size_name(size)} {style} pattern with at most {most_entries} entries of "
        f"{shortest} to {longest} letters"
    )
