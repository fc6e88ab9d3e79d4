"""Exact counts. The search is cut into parts that fix a few letters each and share no fill."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Iterator
from typing import Callable, NamedTuple

from crossword3d.engine.checkpoint import Checkpoint
from crossword3d.engine.parts import Part, Pool
from crossword3d.engine.solver import Options, Problem, Solver, Status

PARTS_FOR_CORES = 100
PARTS_FOR_LONG_JOBS = 1000


class Count(NamedTuple):
    fills: int
    """The exact number if `complete`; otherwise how many were seen."""
    complete: bool
    seconds: float
    interrupted: bool = False


def split(problem: Problem, options: Options, wanted: int) -> list[Part]:
    """Branches as the search would, breadth first, until there are `wanted` parts."""
    solver = Solver(problem)
    splittable = deque([problem.allowed])
    settled: list[tuple[int, ...]] = []
    while splittable and len(splittable) + len(settled) < wanted:
        allowed = splittable.popleft()
        solver.start(options, allowed)
        if (branch := solver.branch()) is None:
            settled.append(allowed)
            continue
        square, letters = branch
        splittable.extend(
            (*allowed[:square], 1 << code, *allowed[square + 1 :])
            for code in range(problem.lexicon.symbols)
            if letters >> code & 1
        )
    return [
        Part(number, options, allowed) for number, allowed in enumerate([*splittable, *settled])
    ]


def count(
    pool: Pool,
    parts: list[Part],
    checkpoint: Checkpoint,
    seconds: float | None = None,
    progress: Callable[[float, float, int], None] | None = None,
) -> Count:
    began = time.monotonic()
    fills = {number: int(done.report.fills) for number, done in checkpoint.finished.items()}
    interrupted = False
    try:
        for part in parts:
            if part.number not in checkpoint.finished:
                pool.submit(part)
        while len(checkpoint.finished) < len(parts):
            elapsed = time.monotonic() - began
            if seconds is not None and elapsed >= seconds:
                break
            if outcome := pool.news(wait=0.05):
                fills[outcome.number] = int(outcome.report.fills)
                if outcome.status != Status.RUNNING:
                    checkpoint.record(outcome)
            if progress:
                progress(elapsed, len(checkpoint.finished) / len(parts), sum(fills.values()))
    except KeyboardInterrupt:
        interrupted = True
    checkpoint.save()
    complete = len(checkpoint.finished) == len(parts)
    return Count(sum(fills.values()), complete, time.monotonic() - began, interrupted)


def each(problem: Problem, options: Options, seconds: float | None = None) -> Iterator[bytes]:
    """Raises TimeoutError if the time runs out before the last."""
    began = time.monotonic()
    solver = Solver(problem)
    solver.start(options)
    while (status := solver.run()) != Status.DONE:
        if status == Status.FOUND:
            yield solver.letters()
        if seconds is not None and time.monotonic() - began >= seconds:
            raise TimeoutError
