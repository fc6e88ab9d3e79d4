"""The lattice: a square is blocked when at least two of its coordinates are odd."""

from __future__ import annotations

from crossword3d.make.chance import Chance
from crossword3d.model.geometry import Axis, Size, Square, all_squares, step

# How welcome each length of piece is. There are too few short words, and long ones cross too much.
_PIECE_WEIGHTS = {3: 0.35, 4: 1.0, 5: 3.0, 6: 3.0, 7: 2.5, 8: 0.8, 9: 0.3}


def default_breaks(length: int) -> float:
    return 0 if length < 9 else 0.6 if length < 11 else 1


def _cuts(length: int, chance: Chance) -> list[int]:
    """Where to block one full-length entry. Only unchecked squares, the odd ones, will do."""
    ways = {left: _PIECE_WEIGHTS.get(left, 0) for left in range(-3, length + 1)}

    def pieces(left: int) -> dict[int, float]:
        return {
            size: _PIECE_WEIGHTS[size] * ways[left - size - 1]
            for size in (3, 5, 7, 9)
            if size < left
        }

    for left in range(7, length + 1):
        ways[left] += sum(pieces(left).values())
    if length < 7:
        # Too short for two words, so it loses two squares at one end.
        return [chance.pick([1, length - 2] if length % 2 else [1])] if length > 4 else []
    cuts: list[int] = []
    left = length
    while True:
        options = {**pieces(left), left: _PIECE_WEIGHTS.get(left, 0) if cuts else 0}
        size = chance.weighted(list(options), list(options.values()))
        if size == left:
            return cuts
        cuts.append(length - left + size)
        left -= size + 1


def _image(square: Square, size: Size) -> Square:
    """The mirror image, as far as the lattice has one: an even side has no middle square."""
    x, y, z = (side - 1 - at if side % 2 else at for at, side in zip(square, size))
    return x, y, z


def lattice(size: Size, breaks: float | None, symmetric: bool, chance: Chance) -> set[Square]:
    blocks = {square for square in all_squares(size) if sum(at % 2 for at in square) >= 2}
    for axis in Axis:
        length = size[axis]
        starts = [s for s in all_squares(size) if s[axis] == 0 and not any(at % 2 for at in s)]
        share = default_breaks(length) if breaks is None else breaks
        wanted = (
            round(share * len(starts) + chance.unit() - 0.5)
            if 0 < share < 1
            else share * len(starts)
        )
        broken: set[Square] = set()
        for start in chance.shuffled(starts) if wanted else []:
            image = _image(start, size)
            twin = step(image, axis, -image[axis]) if symmetric else start
            if start in broken or len(broken) >= wanted:
                continue
            for _ in range(5000):
                cuts = {step(start, axis, cut) for cut in _cuts(length, chance)}
                images = {_image(cut, size) for cut in cuts} if symmetric else cuts
                # An entry through the centre is its own image, and must be cut evenly.
                if twin != start or images == cuts:
                    blocks |= cuts | images
                    broken |= {start, twin}
                    break
    return blocks
