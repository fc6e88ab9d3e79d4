"""A search for the best fill, as a sequence of independent parts.

The answer depends only on the parts' numbers, never on which finished first, so any number of cores
or machines gives a seed the same fill. Only the clock or Ctrl+C can change it.
"""

from __future__ import annotations

import itertools
import math
import time
from typing import Callable, NamedTuple

from crossword3d.engine.checkpoint import Checkpoint
from crossword3d.engine.parts import Outcome, Part, Pool
from crossword3d.engine.solver import Goal, Options, Status
from crossword3d.interface import XW


class Hunted(NamedTuple):
    best: Outcome | None
    impossible: bool
    stuck_entry: int
    interrupted: bool
    seconds: float
    parts: list[Outcome]


def _best(outcomes: list[Outcome]) -> Outcome | None:
    filled = [outcome for outcome in outcomes if outcome.report.has_fill]
    return max(filled, key=lambda outcome: (outcome.report.merit, -outcome.number), default=None)


def _decisive(finished: dict[int, Outcome], compared: float, most: float) -> list[Outcome] | None:
    """The parts to choose from, once no unfinished part could change the choice."""
    parts: list[Outcome] = []
    found = False
    while (outcome := finished.get(len(parts))) is not None:
        parts.append(outcome)
        found = found or bool(outcome.report.has_fill)
        if outcome.status in (Status.PERFECT, Status.IMPOSSIBLE):
            return [outcome]
        if len(parts) >= (compared if found else most):
            return parts
    return None


def hunt(
    pool: Pool,
    options: Options,
    checkpoint: Checkpoint,
    seconds: float | None = None,
    progress: Callable[[float, Outcome | None, Outcome | None], None] | None = None,
    most_parts: float = 0,
) -> Hunted:
    """`progress` is told the seconds spent, the best part so far, and the latest news of any."""
    began = time.monotonic()
    improving = options.goal == Goal.BEST and options.quality > 0
    compared = 1 if not improving else XW["PARTS_COMPARED"] if seconds is None else math.inf
    most_parts = most_parts or (XW["MOST_PARTS"] if seconds is None else math.inf)
    waiting = (number for number in itertools.count() if number not in checkpoint.finished)
    latest = dict(checkpoint.finished)
    running = 0
    interrupted = False
    try:
        while (parts := _decisive(checkpoint.finished, compared, most_parts)) is None:
            elapsed = time.monotonic() - began
            if seconds is not None and elapsed >= seconds:
                break
            best = _best(list(latest.values()))
            # Most grids fill at once, so other cores join in only when this one has not.
            eager = compared > 1 or (elapsed > 0.03 and not best)
            wanted = len(checkpoint.finished) + running < (compared if best else most_parts)
            while not running or (eager and wanted and running < min(pool.width, most_parts)):
                number = next(waiting)
                pool.submit(Part(number, options._replace(part=number)))
                running += 1
                wanted = number + 1 < (compared if compared > 1 else most_parts)
            if outcome := pool.news(wait=0.02):
                latest[outcome.number] = outcome
                if outcome.status != Status.RUNNING:
                    checkpoint.record(outcome)
                    running -= 1
            if progress:
                progress(elapsed, best, outcome)
    except KeyboardInterrupt:
        parts, interrupted = None, True
    checkpoint.save()
    parts = parts or sorted(latest.values())
    return Hunted(
        _best(parts),
        any(outcome.status == Status.IMPOSSIBLE for outcome in parts),
        int(parts[0].report.stuck_entry) if parts else -1,
        interrupted,
        time.monotonic() - began,
        parts,
    )
