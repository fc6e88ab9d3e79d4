"""Finding an entry by any name a person might give it: 3x, 3 Across, 3a or A3."""

from __future__ import annotations

import re

from crossword3d.model.geometry import AXIS_NAMES, Axis
from crossword3d.model.puzzle import Puzzle


def _direction_names(axis: Axis) -> list[str]:
    words = [name for name, named in AXIS_NAMES.items() if named == axis and name.isalpha()]
    return [*words, *(("a", "ac"), ("d", "dn"), ("aw",))[axis]]


def number_and_axis(name: str) -> tuple[int, Axis] | None:
    """What a name means in a grid that is yet to be drawn."""
    found = re.fullmatch(r"([a-z]*)([1-9][0-9]{0,3})([a-z]*)", plain_name(name))
    axes = [axis for axis in Axis if found and found[1] + found[3] in _direction_names(axis)]
    return (int(found[2]), axes[0]) if found and axes else None


def entry_names(puzzle: Puzzle) -> dict[str, int]:
    """Each entry's position, under every form of its name as `plain_name` leaves it."""
    names = {}
    for index, entry in enumerate(puzzle.entries):
        number = entry.shown_number.lower()
        for word in (*_direction_names(entry.axis), entry.direction.lower()):
            names[number + word] = names[word + number] = index
    return names


def plain_name(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())
