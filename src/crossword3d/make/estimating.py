"""Knowing before searching: about how many fills a grid has, and what would give it more."""

from __future__ import annotations

import math
from dataclasses import dataclass

from crossword3d.engine import designer
from crossword3d.engine.kernel import kernel
from crossword3d.engine.problem import NO_LETTER, translate
from crossword3d.engine.solver import Analysis, Options, Solver
from crossword3d.interface import XW
from crossword3d.lexicon.wordlist import WordList
from crossword3d.model.checks import grid_faults
from crossword3d.model.drawn import with_blocks
from crossword3d.model.geometry import Square, all_squares, mirror
from crossword3d.model.puzzle import Entry, Puzzle

PLENTY, TIGHT, NONE = "plenty", "tight", "almost surely none"
_VERDICTS = {XW["PLENTY"]: PLENTY, XW["TIGHT"]: TIGHT, XW["ALMOST_SURELY_NONE"]: NONE}

_BLOCKS_WEIGHED = 4
_MOST_BLOCKS = 6
_TIGHTEST = 5


@dataclass(frozen=True)
class Estimate:
    log10_fills: float
    """Minus infinity if there is surely none."""
    verdict: str
    tightest: tuple[tuple[Entry, int], ...]
    """The entries under most strain, each with how many words still fit it."""

    def __str__(self) -> str:
        if self.log10_fills == -math.inf:
            return "none (some entry has no word left)"
        if 0 <= self.log10_fills < 4:
            return f"{self.verdict} (about {float(f'{10**self.log10_fills:.1g}'):,.0f})"
        return f"{self.verdict} (about 10^{self.log10_fills:.0f})"


def _analyse(grid: Puzzle, words: WordList, min_score: int, careful: bool) -> Analysis:
    solver = Solver(translate(grid, words, min_score).problem)
    solver.start(Options())
    return solver.analyse(careful)


def estimate_fills(grid: Puzzle, words: WordList, min_score: int = 0) -> Estimate:
    analysis = _analyse(grid, words, min_score, careful=True)
    strain = sorted(
        (fitting > 0, share, fitting, index)
        for index, (share, fitting) in enumerate(zip(analysis.shares, analysis.fitting))
        if not grid.entries[index].answer
    )
    dead = analysis.log10_fills == -math.inf
    tightest = [
        (grid.entries[index], fitting) for _, _, fitting, index in strain if not (dead and fitting)
    ]
    verdict = _VERDICTS[kernel().xw_verdict(analysis.log10_fills, len(strain))]
    return Estimate(analysis.log10_fills, verdict, tuple(tightest[:_TIGHTEST]))


def _candidate_moves(grid: Puzzle, estimate: Estimate) -> list[tuple[Square, ...]]:
    symmetric = all(mirror(block, grid.size) in grid.blocks for block in grid.blocks)
    plan = designer.plan_of(grid.size, "scatter", symmetric=symmetric, min_checks=1)
    squares = list(all_squares(grid.size))
    codes = bytes(
        designer.BLOCK if at in grid.blocks else 0 if at in grid.letters else NO_LETTER
        for at in squares
    )
    worth = {}
    for cell in dict.fromkeys(cell for entry, _ in estimate.tightest for cell in entry.cells):
        move, help_given = designer.blocks_with(plan, codes, squares.index(cell))
        if 0 < len(move) <= _MOST_BLOCKS:
            worth[tuple(sorted(squares[number] for number in move))] = help_given / math.sqrt(
                len(move)
            )
    return sorted(worth, key=worth.__getitem__, reverse=True)[:_BLOCKS_WEIGHED]


def helpful_blocks(
    grid: Puzzle, words: WordList, estimate: Estimate, min_score: int = 0
) -> list[tuple[tuple[Square, ...], float]]:
    """Groups of blocks that keep the grid valid, each with the log10 of fills it would give."""
    if estimate.verdict == PLENTY or grid.marks:
        return []
    # A quick estimate runs low, so each is judged against a quick one of the grid as it is.
    quick = _analyse(grid, words, min_score, careful=False).log10_fills
    correction = estimate.log10_fills - quick if quick > -math.inf else 0
    results = []
    for squares in _candidate_moves(grid, estimate):
        changed = with_blocks(grid, grid.blocks.union(squares))
        if not grid_faults(changed):
            after = _analyse(changed, words, min_score, careful=False).log10_fills + correction
            if after > estimate.log10_fills:
                results.append((squares, after))
    return sorted(results, key=lambda result: -result[1])[:3]
