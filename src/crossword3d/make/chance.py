"""Random choices that are the same on every Python: only random() itself is promised to be."""

from __future__ import annotations

import os
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

from crossword3d.errors import InputError

LARGEST_SEED = 2**53 - 1
_Item = TypeVar("_Item")


def checked_seed(seed: int | None) -> int:
    """With none given, a new one that is short enough to type."""
    if seed is None:
        return int.from_bytes(os.urandom(4), "little") % 1_000_000
    if not 0 <= seed <= LARGEST_SEED:
        raise InputError(f"the seed must be from 0 to {LARGEST_SEED}, not {seed}")
    return seed


class Chance:
    def __init__(self, *seed: object) -> None:
        self.unit = random.Random("/".join(map(str, seed))).random

    def below(self, limit: int) -> int:
        return int(self.unit() * limit)

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[_Item], weights: Sequence[float]) -> _Item:
        point = self.unit() * sum(weights)
        for item, weight in zip(items, weights):
            point -= weight
            if point < 0:
                return item
        return items[-1]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        return sorted(items, key=lambda _: self.unit())
