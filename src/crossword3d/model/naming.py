"""Finding an entry by any name a person might give it: 3x, 3 Across, 3a or A3."""

from __future__ import annotations

import re

from crossword3d.model.geometry import AXIS_NAMES
from crossword3d.model.puzzle import Puzzle


def entry_names(puzzle: Puzzle) -> dict[str, int]:
    """Each entry's position, under every form of its name as `plain_name` leaves it."""
    names = {}
    for index, entry in enumerate(puzzle.entries):
        words = [name for name, axis in AXIS_NAMES.items() if axis == entry.axis and name.isalpha()]
        short = (("a", "ac"), ("d", "dn"), ("aw",))[entry.axis]
        number = entry.shown_number.lower()
        for word in (*words, *short, entry.direction.lower()):
            names[number + word] = names[word + number] = index
    return names


def plain_name(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())
