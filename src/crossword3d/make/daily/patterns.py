"""Ten-entry patterns for the daily, found by a random walk over small grids.

A grid is one integer, a bit a square, with a blocked column after each row.
"""

from __future__ import annotations

import math
from collections.abc import Iterator

from crossword3d.make.chance import Chance
from crossword3d.make.daily.rules import ENTRIES, FEWEST_LONG, MOST_BLACK, MOST_THREES
from crossword3d.model.geometry import all_squares
from crossword3d.model.numbering import grid_of
from crossword3d.model.puzzle import Puzzle

_STRIDE = 10
_SIZES = ((6, 6), (7, 6), (6, 7), (7, 7), (7, 7), (8, 6), (6, 8), (8, 7), (7, 8))
_STEPS = 2500
_HEAT = 0.33


def _count(bits: int) -> int:
    return bin(bits).count("1")


def _judge(squares: int, least_open: int) -> tuple[int, int]:
    """How far the grid is from the rules, and its crossings."""
    twos = entries = threes = longs = 0
    within = []
    for step in (1, _STRIDE):
        starts = squares & ~(squares << step) & squares >> step
        three_or_more = starts & squares >> 2 * step
        four_or_more = three_or_more & squares >> 3 * step
        twos += _count(starts ^ three_or_more)
        entries += _count(starts)
        threes += _count(three_or_more ^ four_or_more)
        longs += _count(four_or_more & squares >> 4 * step & squares >> 5 * step)
        within.append(squares & (squares << step | squares >> step))
    faults = twos + abs(entries - ENTRIES) + _count(squares & ~(within[0] | within[1]))
    faults += max(0, threes - MOST_THREES) + max(0, FEWEST_LONG - longs)
    return faults + max(0, least_open - _count(squares)), _count(within[0] & within[1])


class Pattern:
    def __init__(self, width: int, height: int, squares: int, crossings: int) -> None:
        self.size, self.squares, self.crossings = (width, height, 1), squares, crossings

    def grid(self) -> Puzzle:
        blocks = (
            s for s in all_squares(self.size) if not self.squares >> s[0] + s[1] * _STRIDE & 1
        )
        return grid_of(self.size, blocks)


def patterns(chance: Chance, most_crossings: int) -> Iterator[Pattern]:
    """One walk's worth, from a lattice. Some are disconnected or miss an edge: check the grids."""
    width, height = chance.pick(_SIZES)
    bits = [1 << x + y * _STRIDE for y in range(height) for x in range(width)]
    odd_x, odd_y = chance.below(2), chance.below(2)
    squares = sum(
        bit for i, bit in enumerate(bits) if i % width % 2 != odd_x or i // width % 2 != odd_y
    )
    least_open = int(len(bits) * (1 - MOST_BLACK)) + 1
    cost, seen = math.inf, set()
    for _ in range(_STEPS):
        trial = squares ^ chance.pick(bits)
        if chance.unit() < 0.5:
            trial ^= chance.pick(bits)
        faults, crossings = _judge(trial, least_open)
        trial_cost = faults + 0.2 * abs(crossings - most_crossings + 2)
        # A plain ratio, because exp() may round differently on another machine.
        if trial_cost <= cost or chance.unit() * (1 + (trial_cost - cost) / _HEAT / 4) ** 4 < 1:
            squares, cost = trial, trial_cost
            if not faults and crossings <= most_crossings and trial not in seen:
                seen.add(trial)
                yield Pattern(width, height, trial, crossings)
