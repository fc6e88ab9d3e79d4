"""Making, solving and checking sudoku."""

from __future__ import annotations

import time
from dataclasses import dataclass, replace
from typing import NamedTuple

from crossword3d.api.listening import QUIET, Listener
from crossword3d.api.requests import Output, announced, paths_among
from crossword3d.disk import Saved
from crossword3d.files import PathName
from crossword3d.make.chance import checked_seed
from crossword3d.model.authorship import STAMP, digest
from crossword3d.publish.opening import read_sudoku
from crossword3d.publish.saving import save_new, target_for, with_companions
from crossword3d.sudoku import solving
from crossword3d.sudoku.file import Sudoku


@dataclass
class SudokuRequest(Output):
    level: str = "medium"
    flat: bool = False
    seed: int | None = None


class MadeSudoku(NamedTuple):
    sudoku: Sudoku
    seed: int
    saved: Saved


class CheckedSudoku(NamedTuple):
    sudoku: Sudoku
    verdict: solving.Verdict
    solution: Sudoku | None
    saved: Saved = Saved()


def _save(sudoku: Sudoku, request: Output, listener: Listener, source: object = None) -> Saved:
    if not request.output:
        return Saved()
    target = target_for(request.output, "sudoku.json", request.force, inputs=paths_among(source))
    return announced(save_new(sudoku, with_companions(target)), listener)


def make_sudoku(request: SudokuRequest, listener: Listener = QUIET) -> MadeSudoku:
    """A sudoku with one solution, of the level asked for."""
    seed, began = checked_seed(request.seed), time.monotonic()

    def progress(attempt: int) -> None:
        listener.progress(time.monotonic() - began, None, f"try {attempt}")

    sudoku = solving.make(request.level, request.flat, seed, progress)
    sudoku = replace(sudoku, extra={**sudoku.extra, STAMP: digest(sudoku.givens)})
    listener.note(f"{sudoku.given_count} givens, seed {seed}")
    return MadeSudoku(sudoku, seed, _save(sudoku, request, listener))


def check_sudoku(source: Sudoku | PathName) -> CheckedSudoku:
    """Solves it, counts its solutions and grades it."""
    sudoku = source if isinstance(source, Sudoku) else read_sudoku(source)
    verdict = solving.check(sudoku)
    return CheckedSudoku(sudoku, verdict, Sudoku(verdict.solution) if verdict.solution else None)


def solve_sudoku(
    source: Sudoku | PathName, request: Output, listener: Listener = QUIET
) -> CheckedSudoku:
    checked = check_sudoku(source)
    if checked.solution is None:
        return checked
    return checked._replace(saved=_save(checked.solution, request, listener, source))
