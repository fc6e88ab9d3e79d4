"""The kernel's sudoku functions. Digits are bytes, with 0 for an empty cell."""

from __future__ import annotations

from ctypes import create_string_buffer

from crossword3d.engine.kernel import kernel, reserve


class Desk:
    """The memory they work in."""

    def __init__(self) -> None:
        self._memory = reserve(kernel().xw_sudoku_bytes())

    def make(self, cells: int, level: int, seed: int, attempt: int) -> bytes | None:
        givens = create_string_buffer(cells)
        made = kernel().xw_sudoku_make(self._memory, cells, level, seed, attempt, givens)
        return givens.raw if made else None

    def solve(self, givens: bytes, guesses: int) -> tuple[int, bytes]:
        """XwSolutions, and the first solution found."""
        solution = create_string_buffer(len(givens))
        found = kernel().xw_sudoku_solve(self._memory, len(givens), givens, guesses, solution)
        return found, solution.raw

    def grade(self, givens: bytes) -> int:
        level: int = kernel().xw_sudoku_grade(self._memory, len(givens), givens)
        return level
