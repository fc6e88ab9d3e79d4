"""Where our squares are in an Exolve grid.

A cube is written a layer at a time from the top, which is our y. Within a layer the last row is
the nearest, which is our z = 0. So Across, Down and Away all keep their names.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from crossword3d.model.geometry import Size, Square

SUFFIXES = (("a", "b"), ("d", "u")), (("ac", "ba"), ("dn", "up"), ("aw", "to"))
"""For flat grids and for cubes, by axis: forwards and reversed."""


class Layout(NamedTuple):
    size: Size

    @property
    def height(self) -> int:
        return self.size[1] * self.size[2]

    def square(self, column: int, row: int) -> Square:
        y, from_back = divmod(row, self.size[2])
        return column, y, self.size[2] - 1 - from_back

    def name(self, square: Square) -> str:
        """As on a chessboard, rows count from the bottom."""
        x, y, z = square
        row = self.height - (y * self.size[2] + self.size[2] - 1 - z)
        return f"{chr(ord('a') + x)}{row}" if x < 26 else f"c{x + 1}r{row}"

    def named(self, text: str) -> Square | None:
        found = re.fullmatch(r"c(\d{1,4})r(\d{1,4})|r(\d{1,4})c(\d{1,4})|([a-z])(\d{1,4})", text)
        if not found:
            return None
        column = ord(found[5]) - ord("a") if found[5] else int(found[1] or found[4]) - 1
        return self.square(column, self.height - int(found[2] or found[3] or found[6]))


def numbering_order(square: Square) -> Square:
    return square[1], square[2], square[0]
