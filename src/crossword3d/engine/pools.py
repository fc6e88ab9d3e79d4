"""Running the independent parts of a job: on this machine's cores, or on a Dask cluster."""

from __future__ import annotations

import os
import queue
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from crossword3d.engine.problem import Problem
from crossword3d.engine.solver import Options, Report, Solver, Status


class Part(NamedTuple):
    number: int
    options: Options
    narrowed: tuple[int, ...] | None = None


class Outcome(NamedTuple):
    """How a part ended, or with Status.RUNNING how far it has got."""

    number: int
    status: Status
    report: Report
    letters: bytes


def outcomes(solver: Solver, part: Part) -> Iterator[Outcome]:
    """One for each slice of work, the last being final."""
    solver.start(part.options, part.narrowed)
    status = Status.RUNNING
    while status == Status.RUNNING:
        status = solver.run()
        yield Outcome(part.number, status, solver.report(), solver.letters())


class Pool(Protocol):
    @property
    def width(self) -> int:
        """How many parts can run at once."""

    def submit(self, part: Part) -> None: ...

    def news(self, wait: float) -> Outcome | None: ...

    def close(self) -> None: ...


def core_count() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class ThreadPool:
    def __init__(self, problem: Problem, width: int) -> None:
        self.width = width
        self._problem = problem
        self._parts: queue.SimpleQueue[Part | None] = queue.SimpleQueue()
        self._news: queue.SimpleQueue[Outcome | Exception] = queue.SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._closing = False
        self._first = Solver(problem)  # Builds the word tables, before any clock starts.

    def _work(self, solver: Solver) -> None:
        try:
            while (part := self._parts.get()) and not self._closing:
                for outcome in outcomes(solver, part):
                    self._news.put(outcome)
                    if self._closing:
                        return
        except Exception as error:
            self._news.put(error)

    def submit(self, part: Part) -> None:
        self._parts.put(part)
        if len(self._threads) < self.width:
            solver = Solver(self._problem) if self._threads else self._first
            thread = threading.Thread(target=self._work, args=[solver], daemon=True)
            thread.start()
            self._threads.append(thread)

    def news(self, wait: float) -> Outcome | None:
        try:
            item = self._news.get(timeout=wait)
        except queue.Empty:
            return None
        if isinstance(item, Exception):
            raise item
        return item

    def close(self) -> None:
        self._closing = True
        for _ in self._threads:
            self._parts.put(None)
        for thread in self._threads:
            thread.join()


@contextmanager
def open_pool(problem: Problem, jobs: int | None, cluster: str | None) -> Iterator[Pool]:
    pool: Pool
    if cluster:
        from crossword3d.engine.cluster import ClusterPool

        pool = ClusterPool(problem, cluster)
    else:
        pool = ThreadPool(problem, jobs or core_count())
    try:
        yield pool
    finally:
        pool.close()
