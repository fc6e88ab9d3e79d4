"""Growing blocks into an open grid, which stays valid after every step."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Callable

from crossword3d.make.chance import Chance
from crossword3d.model.geometry import Size, Square, all_squares, mirror

# The natural logarithm of how many words of each length a big list has, and of the chance that
# the two or three words through a square agree on its letter. Their sum over a grid roughly
# predicts how many fills it has. Short words are marked down, or a grid would hold little else.
_LOG_WORDS = (0, 0, 0, 4.8, 7.5, 9.0, 9.6, 10.0, 10.2, 10.1, 9.9, 9.6, 9.3, 9.0, 8.5, 8.0)
_LOG_AGREEMENT = (0, 0, -2.8, -5.3)


class Carving:
    """Squares are numbered within a border of blocks, so that no step needs a bounds check."""

    def __init__(
        self, size: Size, blocks: Iterable[Square], symmetric: bool, min_checks: int
    ) -> None:
        self.size, self.symmetric, self.min_checks = size, symmetric, min_checks
        self.strides = 1, size[0] + 2, (size[0] + 2) * (size[1] + 2)
        self.squares = {self.number(square): square for square in all_squares(size)}
        self.open = bytearray(self.strides[2] * (size[2] + 2))
        self.kept: set[int] = set()
        for number in set(self.squares).difference(map(self.number, blocks)):
            self.open[number] = 1
        self.open_count = sum(self.open)
        self.crossings = sum(self.degree(number) for number in self.squares)

    def number(self, square: Square) -> int:
        return sum((at + 1) * stride for at, stride in zip(square, self.strides))

    def image(self, number: int) -> int:
        return self.number(mirror(self.squares[number], self.size)) if self.symmetric else number

    @property
    def blocks(self) -> set[Square]:
        return {square for number, square in self.squares.items() if not self.open[number]}

    def degree(self, number: int) -> int:
        cells = self.open
        return cells[number] and sum(cells[number - s] | cells[number + s] for s in self.strides)

    def run(self, number: int, stride: int) -> range:
        first = last = number
        while self.open[first - stride]:
            first -= stride
        while self.open[last + stride]:
            last += stride
        return range(first, last + 1, stride)

    def around(self, numbers: Iterable[int]) -> set[int]:
        return {n + way * stride for n in numbers for stride in self.strides for way in (-1, 0, 1)}

    def set_open(self, numbers: Iterable[int], value: int) -> None:
        for number in numbers:
            self.open[number] = value

    def move(self, number: int, chance: Chance) -> list[int] | None:
        """The squares to block with this one so that no run of two is left, or None."""
        blocked: list[int] = []
        pending = [number]
        while pending and len(blocked) <= 10:
            square = pending.pop()
            if not self.open[square]:
                continue
            pair = sorted({square, self.image(square)})
            self.set_open(pair, 0)
            blocked += pair
            pending = []
            for near in sorted(self.around(blocked)):
                if not self.open[near]:
                    continue
                twos = [run for stride in self.strides if len(run := self.run(near, stride)) == 2]
                if twos or not self.degree(near):
                    pending = [chance.pick(twos[0]) if twos else near]
                    break
        valid = not pending and self.kept.isdisjoint(blocked) and len(blocked) < self.open_count
        valid = valid and all(
            self.degree(near) >= self.min_checks for near in self.around(blocked) if self.open[near]
        )
        self.set_open(blocked, 1)
        return blocked if valid else None

    def _measure(self, near: set[int]) -> tuple[float, int]:
        runs = {self.run(n, stride) for n in near if self.open[n] for stride in self.strides}
        lengths = sorted(len(run) for run in runs)
        degrees = sorted(self.degree(number) for number in near)
        words = sum(_LOG_WORDS[n] if n < len(_LOG_WORDS) else 15.5 - n / 2 for n in lengths)
        return words + sum(_LOG_AGREEMENT[degree] for degree in degrees), sum(degrees)

    def effect(self, move: list[int]) -> tuple[float, int]:
        """What a move adds to the predicted logarithm of fills, and to the count of crossings."""
        near = self.around(move)
        before = self._measure(near)
        self.set_open(move, 0)
        after = self._measure(near)
        self.set_open(move, 1)
        return after[0] - before[0], after[1] - before[1]

    def _still_connected(self, move: list[int]) -> bool:
        """The neighbours of the new blocks must all reach one another."""
        wanted = {number for number in self.around(move) if self.open[number]}
        frontier = seen = {min(wanted)}
        while frontier and not wanted <= seen:
            frontier = {n for n in self.around(frontier) - seen if self.open[n]}
            seen |= frontier
        return wanted <= seen

    def commit(self, move: list[int], crossings: int) -> bool:
        self.set_open(move, 0)
        if not self._still_connected(move):
            self.set_open(move, 1)
            return False
        self.open_count -= len(move)
        self.crossings += crossings
        return True

    def longest_run(self, number: int) -> int:
        return max(len(self.run(number, stride)) for stride in self.strides)


def carve(
    carving: Carving,
    excess: Callable[[int, int], float],
    lean: Callable[[Square], float],
    care: int,
    chance: Chance,
) -> None:
    """Adds blocks, each the most helpful to a fill of `care` drawn by `lean`.

    `excess` takes the open squares and their crossings, and says about how many blocks are still
    wanted. A move that goes well past that is taken only when nothing else turns up.
    """
    numbers = [number for number in carving.squares if number not in carving.kept]
    misses = 0
    while (
        numbers
        and excess(carving.open_count, carving.crossings) > 0
        and misses < 300 + len(numbers) // 4
    ):
        best: tuple[float, list[int], int] | None = None
        for _ in range(care):
            drawn = [n for n in (chance.pick(numbers) for _ in range(6)) if carving.open[n]]
            weights = [lean(carving.squares[n]) * carving.longest_run(n) for n in drawn]
            move = carving.move(chance.weighted(drawn, weights), chance) if drawn else None
            if move is None:
                continue
            help_given, crossings = carving.effect(move)
            if (
                excess(carving.open_count - len(move), carving.crossings + crossings)
                < -1 - misses / 8
            ):
                continue
            density = carving.crossings / carving.open_count
            thinning = max(0.5, -crossings - density * len(move))
            worth = help_given / thinning + math.log(lean(carving.squares[move[0]]))
            if best is None or worth > best[0]:
                best = worth, move, crossings
        misses = 0 if best and carving.commit(*best[1:]) else misses + 1
