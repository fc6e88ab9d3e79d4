"""Choosing a pattern that the word list can fill, before any long search begins."""

from __future__ import annotations

from dataclasses import replace

from crossword3d.engine.problem import translate
from crossword3d.engine.solver import SECOND, Goal, Solver, Status
from crossword3d.errors import InputError
from crossword3d.lexicon.bank import BANKED_SCORE
from crossword3d.lexicon.wordlist import WordList, is_banked
from crossword3d.make.designing import Design
from crossword3d.make.estimating import estimate_fills
from crossword3d.make.filling import Pins, Settings, prepared, searched_list
from crossword3d.model.enumerations import enumerated
from crossword3d.model.puzzle import Puzzle

_MOST_PATTERNS = 12
_MOST_PINNED_PATTERNS = 60
_WORKABLE = 0.2
"""Powers of ten of fills for each entry, above which a search seldom takes more than seconds."""
_READILY = 0.002
"""Seconds' worth of search for each entry."""
_SIMPLE_RANK = 70
_EASY_BREAKS = (0.5, 1.0, 1.0)
"""An easy vocabulary has too few long words for a whole lattice, so these cuts are tried."""


def fills_readily(grid: Puzzle, words: WordList, settings: Settings, floor: int = 0) -> bool:
    """Whether a fill turns up soon. With a `floor`, one with no flaw and no word ranked lower.

    The search is the one that filling begins with, so filling will find that fill too.
    """
    searched = searched_list(grid, words, settings)
    solver = Solver(translate(grid, searched, settings.min_score, settings.level).problem)
    options = settings.options(len(grid.entries))._replace(
        patience=SECOND * _READILY * len(grid.entries), effort=0
    )
    solver.start(options if floor else options._replace(goal=Goal.FIRST, quality=0))
    while solver.run(SECOND / 500) == Status.RUNNING and solver.report().floor >= floor:
        pass
    report = solver.report()
    return bool(report.has_fill) and report.floor >= floor and not (floor and report.flaws)


def _choosy_tries(design: Design, level: str) -> list[tuple[Design, int, int]]:
    """Designs and attempts, each with the floor that it is held to."""
    dense = design.words_per_letter or design.blocks is not None or design.max_entries
    count = 2 if dense or design.volume > 1000 else _MOST_PATTERNS if design.varies else 0
    tries = [(design, attempt, BANKED_SCORE) for attempt in range(count)]
    if level != "easy":
        return tries
    cut = design.chosen_style == "lattice" and design.breaks is None
    designs = [design, *(replace(design, breaks=b) if cut else design for b in _EASY_BREAKS)]
    return [(easier, attempt, _SIMPLE_RANK) for attempt, easier in enumerate(designs)] + tries


def _pattern(design: Design, words: WordList, settings: Settings, pins: Pins) -> Puzzle:
    seed = settings.seed or 0

    def with_pins(pattern: Puzzle) -> Puzzle | None:
        try:
            return prepared(pattern, words, pins)
        except InputError:
            return None  # The pins do not fit this one. If none suits them, the fill will say why.

    if is_banked(words) and settings.quality > 0:
        for tried, attempt, floor in _choosy_tries(design, settings.level):
            grid = with_pins(pattern := tried.draw(seed, attempt))
            if grid and fills_readily(grid, words, settings, floor):
                return pattern
    if not design.varies:
        return design.draw(seed)
    weighed: list[tuple[float, Puzzle]] = []
    for attempt in range(_MOST_PINNED_PATTERNS if pins else _MOST_PATTERNS):
        if (grid := with_pins(pattern := design.draw(seed, attempt))) is None:
            continue
        if fills_readily(grid, words, settings):
            return pattern
        room = estimate_fills(grid, words, settings.min_score).log10_fills / len(grid.entries)
        weighed.append((room, pattern))
        # A flat grid that did not fill readily has a hard corner, which the total hides.
        if (room > _WORKABLE and not grid.flat) or len(weighed) == _MOST_PATTERNS:
            break
    return max(weighed, key=lambda pair: pair[0])[1] if weighed else design.draw(seed)


def fillable_grid(design: Design, words: WordList, settings: Settings, pins: Pins = ()) -> Puzzle:
    """The first pattern that fills from the bank, or else at all, or else the most promising."""
    grid = replace(_pattern(design, words, settings, list(pins)), language=words.language)
    return enumerated(grid, design.chosen_style == "british" or None)
