"""Laying the layers of a cube out across a terminal."""

from __future__ import annotations

import re
import shutil

_GAP = "    "


def _visible_width(text: str) -> int:
    return len(re.sub("\x1b\\[[0-9;]*m", "", text))


def side_by_side(layers: list[list[str]]) -> list[str]:
    if len(layers) == 1:
        return layers[0]
    columns = shutil.get_terminal_size().columns
    titled = [[f"z = {z}", *rows] for z, rows in enumerate(layers)]
    width = max(_visible_width(row) for rows in titled for row in rows)
    across = max(1, (columns + len(_GAP)) // (width + len(_GAP)))
    lines = []
    for first in range(0, len(titled), across):
        for rows in zip(*titled[first : first + across]):
            lines.append(
                _GAP.join(row + " " * (width - _visible_width(row)) for row in rows).rstrip()
            )
        lines.append("")
    return lines[:-1]
