"""Pictures as lists of shapes, which SVG and PDF both draw. One unit is one square, and y runs down."""

from __future__ import annotations

import html
from typing import NamedTuple

from crossword3d.model.geometry import Axis, Size, Square, all_squares
from crossword3d.model.planes import PAPER_AXES
from crossword3d.model.puzzle import Puzzle

Point = tuple[float, float]
INK, PAPER, TINT = "#1c1a17", "#ffffff", "#c9c2b4"


class Shape(NamedTuple):
    points: tuple[Point, ...]
    fill: str | None
    width: float = 0.03


class Ring(NamedTuple):
    centre: Point
    radius: float = 0.46


class Text(NamedTuple):
    at: Point
    size: float
    text: str
    centred: bool = True


class Figure(NamedTuple):
    width: float
    height: float
    items: list[Shape | Ring | Text]


def _box(x: float, y: float, side: float = 1) -> tuple[Point, ...]:
    return (x, y), (x + side, y), (x + side, y + side), (x, y + side)


def _letters(x: int, y: int, text: str) -> Text:
    size = min(0.62, 1.15 / len(text))
    return Text((x + 0.5, y + 0.58 + size / 3), size, text)


def plane_figure(
    puzzle: Puzzle, facing: Axis, depth: int, solved: bool, paper: str = PAPER
) -> Figure:
    right, down = PAPER_AXES[facing]
    figure = Figure(puzzle.size[right], puzzle.size[down], [])
    bars = []
    for square in (s for s in all_squares(puzzle.size) if s[facing] == depth):
        x, y, marks = square[right], square[down], puzzle.marks_at(square)
        if marks.void:
            continue
        blocked = square in puzzle.blocks
        figure.items.append(Shape(_box(x, y), INK if blocked else marks.shade or paper))
        if marks.circle:
            figure.items.append(Ring((x + 0.5, y + 0.5)))
        if not blocked and (label := puzzle.labels.get(square)):
            figure.items.append(Text((x + 0.06, y + 0.3), 0.3, label, centred=False))
        if (solved or marks.given) and square in puzzle.letters:
            figure.items.append(_letters(x, y, puzzle.letters[square]))
        bars += [((x + 1, y), (x + 1, y + 1))] * (right.letter in marks.bars)
        bars += [((x, y + 1), (x + 1, y + 1))] * (down.letter in marks.bars)
    figure.items.extend(Shape(bar, None, 0.12) for bar in bars)
    return figure


def sudoku_figure(digits: str, paper: str = PAPER) -> Figure:
    figure = Figure(9, 9, [Shape(_box(i % 9, i // 9), paper) for i in range(81)])
    figure.items.extend(Shape(_box(i % 3 * 3, i // 3 * 3, 3), None, 0.09) for i in range(9))
    figure.items.extend(
        Text((i % 9 + 0.5, i // 9 + 0.74), 0.7, d) for i, d in enumerate(digits) if d != "."
    )
    return figure


_SLANT = 0.45, 0.32


def _oblique(size: Size, point: tuple[float, ...]) -> Point:
    x, y, z = point
    return x + _SLANT[0] * z, y + _SLANT[1] * (size[2] - z)


def _sheet(size: Size, facing: Axis, corner: tuple[float, ...], extent: Size) -> tuple[Point, ...]:
    right, down = PAPER_AXES[facing]
    corners = []
    for along, below in _box(0, 0):
        point = list(corner)
        point[right] += along * extent[right]
        point[down] += below * extent[down]
        corners.append(_oblique(size, tuple(point)))
    return tuple(corners)


def _frame(size: Size) -> Figure:
    return Figure(size[0] + _SLANT[0] * size[2], size[1] + _SLANT[1] * size[2], [])


def locator(size: Size, facing: Axis, depth: int) -> Figure:
    """The cube's outline, with one slice tinted."""
    figure, line = _frame(size), max(size) / 45
    corner = tuple(depth + 0.5 if axis == facing else 0 for axis in Axis)
    figure.items.append(Shape(_sheet(size, facing, corner, size), TINT, line / 2))
    for face, origin in ((Axis.Z, (0, 0, 0)), (Axis.Y, (0, 0, 0)), (Axis.X, (size[0], 0, 0))):
        figure.items.append(Shape(_sheet(size, face, origin, size), None, line))
    return figure


def cube_figure(size: Size, blocks: frozenset[Square]) -> Figure:
    """The front, the top and the right-hand face."""
    figure = _frame(size)
    for facing, depth, paper in (
        (Axis.Z, 0, "#efe8d8"),
        (Axis.Y, 0, "#dcd4c0"),
        (Axis.X, size[0] - 1, "#bfb6a0"),
    ):
        for x, y, z in (s for s in all_squares(size) if s[facing] == depth):
            points = _sheet(size, facing, (x + (facing == Axis.X), y, z), (1, 1, 1))
            figure.items.append(Shape(points, INK if (x, y, z) in blocks else paper))
    return figure


def _element(item: Shape | Ring | Text) -> str:
    if isinstance(item, Shape):
        points = " ".join(f"{x:.4g},{y:.4g}" for x, y in item.points)
        return f'<polygon points="{points}" fill="{html.escape(item.fill or "none")}" stroke-width="{item.width:.2g}"/>'
    if isinstance(item, Ring):
        return f'<circle cx="{item.centre[0]}" cy="{item.centre[1]}" r="{item.radius}" fill="none" stroke-width=".03"/>'
    # Browsers lay tiny text out badly, so it is drawn large and scaled down.
    place = f'transform="translate({item.at[0]:.4g} {item.at[1]:.4g}) scale({item.size / 20:.4g})"'
    anchor = ' text-anchor="middle"' * item.centred
    return f'<text {place}{anchor} stroke="none">{html.escape(item.text)}</text>'


def svg(figure: Figure, label: str, attributes: str = "") -> str:
    view = f"-.1 -.1 {figure.width + 0.2:.4g} {figure.height + 0.2:.4g}"
    return (
        f'<svg viewBox="{view}" role="img" aria-label="{html.escape(label)}" {attributes} '
        f'stroke="{INK}" stroke-linejoin="round" font-size="20">{"".join(map(_element, figure.items))}</svg>'
    )
