"""Choosing a pattern that the word list can fill, before any long search begins."""

from __future__ import annotations

from crossword3d.engine.problem import translate
from crossword3d.engine.solver import SECOND, Options, Solver, Status
from crossword3d.errors import InputError
from crossword3d.lexicon.wordlist import WordList
from crossword3d.make.designing import Design
from crossword3d.make.estimating import estimate_fills
from crossword3d.make.filling import Pins, prepared
from crossword3d.model.puzzle import Puzzle

_MOST_PATTERNS = 12
_CHOOSY_PATTERNS = 3
_MOST_PINNED_PATTERNS = 60
_WORKABLE = 0.2
"""Powers of ten of fills for each entry, above which a search seldom takes more than seconds."""


def fills_readily(grid: Puzzle, words: WordList, min_score: int = 0, work: float = 0.002) -> bool:
    """Whether a fill turns up within `work` seconds' worth of search an entry."""
    solver = Solver(translate(grid, words).problem)
    solver.start(Options(min_score=min_score, patience=SECOND * work * len(grid.entries)))
    while (status := solver.run()) == Status.RUNNING:
        pass
    return status == Status.DONE


def fillable_grid(
    design: Design,
    words: WordList,
    seed: int,
    pins: Pins = (),
    min_score: int = 0,
    cluable: WordList | None = None,
) -> Puzzle:
    """The first pattern that looks workable, or failing that the most promising.

    Flat patterns are cheap to draw, so the first few are held to the words in `cluable`.
    """
    pins = list(pins)
    if not design.varies:
        return design.draw(seed)
    weighed: list[tuple[float, Puzzle]] = []
    for attempt in range(_MOST_PINNED_PATTERNS if pins else _MOST_PATTERNS):
        pattern = design.draw(seed, attempt)
        try:
            grid = prepared(pattern, words, pins)
        except InputError:
            continue  # The pins do not fit this one. If none suits them, the fill will say why.
        if cluable and grid.flat and attempt < _CHOOSY_PATTERNS:
            if fills_readily(grid, cluable):
                return pattern
            continue
        if fills_readily(grid, words, min_score):
            return pattern
        room = estimate_fills(grid, words, min_score).log10_fills / len(grid.entries)
        weighed.append((room, pattern))
        # A flat grid that did not fill readily has a hard corner, which the total hides.
        if (room > _WORKABLE and not grid.flat) or len(weighed) == _MOST_PATTERNS:
            break
    return max(weighed, key=lambda pair: pair[0])[1] if weighed else design.draw(seed)
