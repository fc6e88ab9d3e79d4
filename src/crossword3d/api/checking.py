"""Checking a puzzle, a grid or a sudoku."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from crossword3d import api
from crossword3d.api.listening import QUIET, Listener
from crossword3d.api.requests import WordChoice
from crossword3d.api.vocabulary import vocabulary
from crossword3d.files import PathName
from crossword3d.make.estimating import Estimate, estimate_fills, helpful_blocks
from crossword3d.make.review import review
from crossword3d.model.checks import Fault, grid_faults, repeated_answers
from crossword3d.model.geometry import Square, square_names
from crossword3d.model.puzzle import Puzzle
from crossword3d.model.statistics import Statistics, statistics
from crossword3d.publish.opening import read_any


@dataclass
class CheckRequest(WordChoice):
    min_checks: int = 1
    daily: bool = False


class Remedy(NamedTuple):
    """Blocks that would make a grid easier to fill."""

    squares: Sequence[Square]
    log10_fills: float

    def __str__(self) -> str:
        return f"blocking {square_names(self.squares)} would give about 10^{self.log10_fills:.0f}"


class Checked(NamedTuple):
    puzzle: Puzzle
    faults: Sequence[Fault]
    concerns: Sequence[Fault]
    statistics: Statistics
    estimate: Estimate | None = None
    """For a valid grid that is not yet filled."""
    remedies: Sequence[Remedy] = ()


def check_file(
    file: PathName, request: CheckRequest, listener: Listener = QUIET
) -> Checked | api.CheckedSudoku:
    puzzle = read_any(file)
    if not isinstance(puzzle, Puzzle):
        return api.check_sudoku(puzzle)
    faults = grid_faults(puzzle, request.min_checks) + repeated_answers(puzzle)
    if request.daily:
        faults += api.daily_faults(file, puzzle, listener)
    checked = Checked(puzzle, faults, review(puzzle), statistics(puzzle))
    if puzzle.filled or faults or not puzzle.entries:
        return checked
    words = vocabulary(request, listener, puzzle.language).words
    estimate = estimate_fills(puzzle, words, request.min_score)
    helpful = helpful_blocks(puzzle, words, estimate, request.min_score)
    return checked._replace(estimate=estimate, remedies=[Remedy(*move) for move in helpful])
