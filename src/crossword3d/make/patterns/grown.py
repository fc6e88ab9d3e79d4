"""The styles whose blocks are grown: scatter, shell, core and stack."""

from __future__ import annotations

from typing import NamedTuple

from crossword3d.errors import InputError
from crossword3d.make.chance import Chance
from crossword3d.make.patterns.carving import Carving, carve
from crossword3d.model.geometry import Size, Square, all_squares, mirror

_LONG_ENTRY = 7


class Aim(NamedTuple):
    words_per_letter: float | None
    blocks: int | None
    symmetric: bool
    min_checks: int
    care: int
    """How many blocks are weighed for each one placed."""
    long_entries: int


def default_density(style: str, size: Size) -> float:
    """One that fills with familiar words."""
    if min(size) == 1:
        return 1.6
    density = 1.7 if style == "stack" else 2.0 if max(size) <= 5 else 1.85
    return density if max(size) <= 7 else density - 0.1


def _depth_in(square: Square, size: Size) -> float:
    """0 on a face and 1 at the centre."""
    return min(
        min(at, side - 1 - at) / ((side - 1) // 2) for at, side in zip(square, size) if side > 2
    )


def _stack(size: Size, aim: Aim, density: float, chance: Chance) -> Carving:
    width, height, depth = size
    if depth < 3:
        raise InputError("the stack style needs a depth of at least 3")
    from_face = [min(z, depth - 1 - z) for z in range(depth)]
    layers = {z for z, gap in enumerate(from_face) if gap % 2 == 0 and depth - 2 * gap != 2}
    # Long pillars cross many layers, so fewer of them can be filled.
    share = (0.2 if depth <= 7 else 1.2 / depth) + max(0.0, density - 1.9)
    pillars: set[tuple[int, int]] = set()
    for x, y, _ in chance.shuffled(all_squares((width, height, 1))):
        pair = {(x, y), mirror((x, y, 0), size)[:2] if aim.symmetric else (x, y)}
        apart = all(abs(a - c) + abs(b - d) != 1 for a, b in pair for c, d in pillars | pair)
        if apart and len(pillars) < max(2, share * width * height):
            pillars |= pair
    gaps = (s for s in all_squares(size) if s[2] not in layers and s[:2] not in pillars)
    carving = Carving(size, gaps, aim.symmetric, aim.min_checks)
    carving.kept = {n for n, s in carving.squares.items() if s[2] not in layers or s[:2] in pillars}
    return carving


def _keep_long_entries(carving: Carving, count: int, chance: Chance) -> None:
    """Left alone, blocks would cut every line short. These stretches and their images stay open."""
    lines = (carving.run(n, stride) for n in carving.squares for stride in carving.strides)
    long_lines = [line for line in dict.fromkeys(lines) if len(line) > 4]
    for line in chance.shuffled(long_lines)[:count]:
        stretch = line[:_LONG_ENTRY]
        carving.kept.update(stretch, map(carving.image, stretch))


def grown(style: str, size: Size, aim: Aim, chance: Chance) -> set[Square]:
    density = aim.words_per_letter or (
        0 if aim.blocks is not None else default_density(style, size)
    )
    if style == "stack":
        carving = _stack(size, aim, density, chance)
    else:
        carving = Carving(size, (), aim.symmetric, aim.min_checks)
        _keep_long_entries(carving, aim.long_entries, chance)

    def lean(square: Square) -> float:
        inward = _depth_in(square, size)
        return {"shell": 0.03 + (1 - inward) ** 3, "core": 0.03 + inward}.get(style, 1)

    def excess(open_squares: int, crossings: int) -> float:
        # A block takes about two crossings more than an open square's share.
        by_density = (crossings - density * open_squares) / 2
        placed = len(carving.squares) - open_squares
        return by_density if aim.blocks is None else min(by_density, aim.blocks - placed)

    carve(carving, excess, lean, aim.care, chance)
    return carving.blocks
