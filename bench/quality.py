"""How good the fills are, and how near the estimate of fills comes to the truth."""

from __future__ import annotations

import itertools
import math
import random
from collections.abc import Iterator, Sequence
from statistics import mean, median

from common import grids, scores, table, verify, words
from crossword3d.formats import grid_text
from crossword3d.lexicon.wordlist import build
from crossword3d.make.designing import Design
from crossword3d.make.estimating import NONE, estimate_fills
from crossword3d.make.filling import Settings, count_fills, fill_grid

_SIZES = ((4, 4, 1), (5, 4, 1), (5, 5, 1), (6, 5, 1), (6, 6, 1), (3, 3, 3), (4, 3, 3), (4, 4, 3))
_WANTED = 150


def quality() -> None:
    def rows() -> Iterator[Sequence[object]]:
        for path in grids("everyday"):
            grid = grid_text.read(path.read_text())
            plain = fill_grid(grid, words("scored"), Settings(1, quality=0, first=True))
            fill = fill_grid(grid, words("scored"), Settings(1, time=10))
            verify(path.read_text(), dict(fill.puzzle.letters.items()), "scored")
            worst = min(fill.scores, key=fill.scores.__getitem__)
            yield (
                path.stem,
                plain.mean_score,
                fill.mean_score,
                f"{worst} ({fill.scores[worst]})",
                fill.seconds,
            )

    table("quality", ["grid", "mean with no pull", "mean", "worst word", "seconds"], rows())


def _samples() -> Iterator[tuple[float, str, int]]:
    """Small grids with random shares of the list, so that their counts span many powers of ten."""
    chance = random.Random(1)
    for seed in itertools.count():
        size = chance.choice(_SIZES)
        grid = Design(size, "scatter", blocks=chance.choice([0, 0, 2, 4, 6]), symmetric=False).draw(
            seed
        )
        share = chance.uniform(0.15, 1)
        listed = build(
            "en-US", {word: 50 for word in scores("popular") if chance.random() < share}, {}
        )
        count = count_fills(grid, listed, Settings(time=2))
        if count.complete:
            estimate = estimate_fills(grid, listed)
            yield estimate.log10_fills, estimate.verdict, count.fills


def calibration() -> None:
    samples = list(itertools.islice(_samples(), _WANTED))
    bands = {
        "1 to 99": (1, 100),
        "100 to 9,999": (100, 10_000),
        "10,000 or more": (10_000, math.inf),
        "any but 0": (1, math.inf),
    }
    rows: list[Sequence[object]] = []
    for name, (least, most) in bands.items():
        within = [(log, verdict, fills) for log, verdict, fills in samples if least <= fills < most]
        errors = [log - math.log10(fills) for log, _, fills in within]
        sizes = sorted(map(abs, errors))
        said_none = sum(verdict == NONE for _, verdict, _ in within)
        rows.append(
            (
                name,
                len(within),
                mean(errors),
                median(sizes),
                sizes[len(sizes) * 9 // 10],
                sizes[-1],
                said_none,
            )
        )
    empty = [verdict for _, verdict, fills in samples if not fills]
    rows.append(("0", len(empty), "", "", "", "", empty.count(NONE)))
    header = [
        "true count",
        "grids",
        "mean error (log10)",
        "median size",
        "90th percentile",
        "worst",
        'called "none"',
    ]
    table("calibration", header, rows)
