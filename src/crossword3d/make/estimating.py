"""Knowing before searching: about how many fills a grid has, and what would give it more."""

from __future__ import annotations

import math
from dataclasses import dataclass

from crossword3d.engine.problem import translate
from crossword3d.engine.solver import SECOND, Analysis, Options, Solver
from crossword3d.lexicon.wordlist import WordList
from crossword3d.make.chance import Chance
from crossword3d.make.patterns.carving import Carving
from crossword3d.model.checks import grid_faults
from crossword3d.model.drawn import with_blocks
from crossword3d.model.geometry import Square, mirror
from crossword3d.model.puzzle import Entry, Puzzle

PLENTY, TIGHT, NONE = "plenty", "tight", "almost surely none"

# How many words of an entry are weighed, and the seconds' worth of work for each 120 entries.
_CAREFUL = 30_000, 0.2
_QUICK = 1500, 0.02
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


def verdict_for(log10_fills: float, open_entries: int) -> str:
    """What makes a search easy is not the count but the room each entry has."""
    if log10_fills < -1:
        return NONE
    return PLENTY if log10_fills >= min(3, open_entries / 2) + 0.3 * open_entries else TIGHT


def _analyse(grid: Puzzle, words: WordList, min_score: int, sample: int, work: float) -> Analysis:
    solver = Solver(translate(grid, words, min_score).problem)
    solver.start(Options(effort=SECOND * work * max(1, len(grid.entries) / 120)))
    return solver.analyse(sample)


def estimate_fills(grid: Puzzle, words: WordList, min_score: int = 0) -> Estimate:
    analysis = _analyse(grid, words, min_score, *_CAREFUL)
    strain = sorted(
        (fitting > 0, share, fitting, index)
        for index, (share, fitting) in enumerate(zip(analysis.shares, analysis.fitting))
        if not grid.entries[index].answer
    )
    dead = analysis.log10_fills == -math.inf
    tightest = [
        (grid.entries[index], fitting) for _, _, fitting, index in strain if not (dead and fitting)
    ]
    verdict = verdict_for(analysis.log10_fills, len(strain))
    return Estimate(analysis.log10_fills, verdict, tuple(tightest[:_TIGHTEST]))


def _candidate_moves(grid: Puzzle, estimate: Estimate) -> list[tuple[Square, ...]]:
    symmetric = all(mirror(block, grid.size) in grid.blocks for block in grid.blocks)
    carving = Carving(grid.size, grid.blocks, symmetric, min_checks=1)
    carving.kept = set(map(carving.number, grid.letters))
    chance = Chance(0)
    worth = {}
    for entry, _ in estimate.tightest:
        for cell in entry.cells:
            move = carving.move(carving.number(cell), chance)
            if move and len(move) <= _MOST_BLOCKS:
                squares = tuple(sorted(carving.squares[number] for number in move))
                worth[squares] = carving.effect(move)[0] / math.sqrt(len(move))
    return sorted(worth, key=worth.__getitem__, reverse=True)[:_BLOCKS_WEIGHED]


def helpful_blocks(
    grid: Puzzle, words: WordList, estimate: Estimate, min_score: int = 0
) -> list[tuple[tuple[Square, ...], float]]:
    """Groups of blocks that keep the grid valid, each with the log10 of fills it would give."""
    if estimate.verdict == PLENTY or grid.marks:
        return []
    # A quick estimate runs low, so each is judged against a quick one of the grid as it is.
    quick = _analyse(grid, words, min_score, *_QUICK).log10_fills
    correction = estimate.log10_fills - quick if quick > -math.inf else 0
    results = []
    for squares in _candidate_moves(grid, estimate):
        changed = with_blocks(grid, grid.blocks.union(squares))
        if not grid_faults(changed):
            after = _analyse(changed, words, min_score, *_QUICK).log10_fills + correction
            if after > estimate.log10_fills:
                results.append((squares, after))
    return sorted(results, key=lambda result: -result[1])[:3]
