"""Making, solving and grading, all of which the kernel does."""

from __future__ import annotations

import itertools
from typing import Callable, NamedTuple

from crossword3d.engine.sudoku import Desk
from crossword3d.errors import InputError, shorten
from crossword3d.interface import XW
from crossword3d.sudoku.file import CUBE_CELLS, FLAT_CELLS, Sudoku

LEVELS = ("easy", "medium", "hard", "master", "extreme")
NEEDS = (
    "naked singles",
    "hidden singles",
    "locked candidates",
    "pairs",
    "triples",
    "more than triples",
)
_SOLUTIONS = ("none", "one", "several", "undecided")


class Verdict(NamedTuple):
    solutions: str
    """none, one, several or undecided."""
    solution: str | None = None
    grade: str | None = None
    needs: str | None = None
    clash: str | None = None


def _text(digits: bytes) -> str:
    return "".join(".123456789"[digit] for digit in digits)


def make(
    level: str, flat: bool, seed: int, progress: Callable[[int], None] | None = None
) -> Sudoku:
    if level not in LEVELS:
        raise InputError(f"no level '{shorten(level)}': choose {', '.join(LEVELS)}")
    desk, attempt = Desk(), 0
    while not (
        givens := desk.make(FLAT_CELLS if flat else CUBE_CELLS, LEVELS.index(level), seed, attempt)
    ):
        attempt += 1
        if progress:
            progress(attempt)
    return Sudoku(_text(givens), level, {"seed": seed})


def _cell_name(at: tuple[int, int, int], flat: bool) -> str:
    """Counted from 1, as on the page."""
    x, y, z = (place + 1 for place in at)
    return f"row {y}, column {x}" if flat else f"X{x} Y{y} Z{z}"


def find_clash(givens: str) -> str | None:
    cells = [
        (digit, (i % 9, i // 9 % 9, i // 81)) for i, digit in enumerate(givens) if digit != "."
    ]
    for (digit, one), (other_digit, other) in itertools.combinations(cells, 2):
        if digit == other_digit:
            shared = sum(a == b for a, b in zip(one, other))
            if shared == 2 or (shared and all(a // 3 == b // 3 for a, b in zip(one, other))):
                unit = "line" if shared == 2 else "box"
                names = (_cell_name(at, len(givens) == FLAT_CELLS) for at in (one, other))
                return f"{digit} is twice in one {unit}, at {' and '.join(names)}"
    return None


def check(sudoku: Sudoku) -> Verdict:
    if clash := find_clash(sudoku.givens):
        return Verdict("none", clash=clash)
    desk, givens = Desk(), bytes(map(int, sudoku.givens.replace(".", "0")))
    found, digits = desk.solve(givens, XW["SUDOKU_GUESSES"])
    verdict = Verdict(_SOLUTIONS[found], _text(digits) if all(digits) else None)
    if verdict.solutions != "one":
        return verdict
    level = desk.grade(givens)
    return verdict._replace(grade=(*LEVELS, "beyond extreme")[level], needs=NEEDS[level])
