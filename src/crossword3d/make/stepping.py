"""A fill that advances only when asked, so that it can be watched."""

from __future__ import annotations

import time
from collections.abc import Mapping

from crossword3d.engine.problem import translate
from crossword3d.engine.solver import ENDLESS, SLICE, Solver, Status
from crossword3d.lexicon.wordlist import WordList
from crossword3d.make.filling import (
    Fill,
    Pins,
    Settings,
    no_fill,
    prepared,
    scored_fill,
    searched_list,
)
from crossword3d.model.geometry import Square
from crossword3d.model.puzzle import Entry, Puzzle


class SteppedFill:
    def __init__(
        self,
        grid: Puzzle,
        words: WordList,
        settings: Settings,
        pins: Pins,
        known_fill: Mapping[Square, str] | None = None,
    ) -> None:
        self.grid = prepared(grid, words, pins)
        self.seed = settings.seed or 0
        self._words, self._min_score = words, settings.min_score
        self._searched = searched_list(self.grid, words, settings)
        self._translation = translate(
            self.grid, self._searched, settings.min_score, settings.level, known_fill
        )
        self._solver = Solver(self._translation.problem)
        options = settings.options(len(grid.entries))._replace(patience=ENDLESS)
        self._solver.start(options)
        self._status = Status.RUNNING
        self._seconds = 0.0

    @property
    def over(self) -> bool:
        return self._status != Status.RUNNING

    def advance(self, one_step: bool) -> None:
        """Improving a fill takes thousands of steps, so that always goes at full speed."""
        began = time.monotonic()
        stepping = one_step and not self._solver.report().has_fill
        self._status = self._solver.run(0 if stepping else SLICE)
        self._seconds += time.monotonic() - began

    def letters(self) -> dict[Square, str]:
        return self._translation.read(
            self._solver.letters(best=bool(self._solver.report().has_fill))
        )

    def stuck_entry(self) -> Entry | None:
        report = self._solver.report()
        return (
            None
            if report.has_fill or report.stuck_entry < 0
            else self.grid.entries[int(report.stuck_entry)]
        )

    def state(self) -> str:
        report = self._solver.report()
        if self._status == Status.IMPOSSIBLE:
            return str(no_fill(self.grid, self._searched, int(report.stuck_entry), self._min_score))
        if report.has_fill:
            return f"{'filled' if self.over else 'improving'}, score {report.mean_score:.1f}"
        return f"{int(report.nodes)} letters tried"

    def result(self) -> Fill | None:
        if not self._solver.report().has_fill:
            return None
        return scored_fill(
            self.grid, self.letters(), self._words, self._searched, self.seed, self._seconds
        )
