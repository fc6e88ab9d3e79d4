"""A dot chart of seconds on a logarithmic scale, as SVG."""

from __future__ import annotations

import math
from collections.abc import Mapping

_COLOURS = ("#b07a14", "#3d3a35", "#8f8878", "#a8553c", "#5f7a54", "#6b5b78")
_LEFT, _DECADE, _ROW = 170, 95, 17


def _x(seconds: float) -> float:
    return round(_LEFT + _DECADE * (math.log10(max(seconds, 1e-4)) + 4), 1)


def dot_chart(rows: Mapping[str, Mapping[str, float]]) -> str:
    names = list(dict.fromkeys(name for row in rows.values() for name in row))
    bottom = 40 + _ROW * len(rows)
    parts = [f'<rect width="720" height="{bottom + 24}" fill="#fbf8f0"/>']
    for power in range(-4, 2):
        x = _x(10**power)
        parts.append(f'<path d="M{x} 32V{bottom}" stroke="#d8d0bc"/>')
        parts.append(f'<text x="{x}" y="{bottom + 14}" text-anchor="middle">{10**power:g} s</text>')
    for place, name in enumerate(names):
        parts.append(
            f'<text x="{10 + place * 150}" y="18" fill="{_COLOURS[place]}">● {name}</text>'
        )
    for place, (grid, row) in enumerate(rows.items()):
        y = 44 + place * _ROW
        parts.append(f'<text x="10" y="{y + 4}">{grid}</text>')
        for name, seconds in reversed(list(row.items())):
            parts.append(
                f'<circle cx="{_x(seconds)}" cy="{y}" r="4.5" fill="{_COLOURS[names.index(name)]}"/>'
            )
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 {bottom + 24}" '
    head += 'font-family="sans-serif" font-size="11">'
    return "\n".join([head, *parts, "</svg>\n"])
