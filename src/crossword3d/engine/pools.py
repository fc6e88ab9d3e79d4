"""Running the independent parts of a job: on this machine's cores, or on a Dask cluster."""

from __future__ import annotations

import os
import queue
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from crossword3d.engine.parts import Job, Outcome, Part, Pool, Runner, outcomes


def core_count() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class ThreadPool:
    def __init__(self, job: Job, width: int) -> None:
        self.width = width
        self._job = job
        self._parts: queue.SimpleQueue[Part | None] = queue.SimpleQueue()
        self._news: queue.SimpleQueue[Outcome | Exception] = queue.SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._closing = False
        self._first = job.runner()  # Builds the word tables, before any clock starts.

    def _work(self, runner: Runner) -> None:
        try:
            while (part := self._parts.get()) and not self._closing:
                for outcome in outcomes(runner, part):
                    self._news.put(outcome)
                    if self._closing:
                        return
        except Exception as error:
            self._news.put(error)

    def submit(self, part: Part) -> None:
        self._parts.put(part)
        if len(self._threads) < self.width:
            runner = self._job.runner() if self._threads else self._first
            thread = threading.Thread(target=self._work, args=[runner], daemon=True)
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
def open_pool(job: Job, jobs: int | None, cluster: str | None) -> Iterator[Pool]:
    pool: Pool
    if cluster:
        from crossword3d.engine.cluster import ClusterPool

        pool = ClusterPool(job, cluster)
    else:
        pool = ThreadPool(job, jobs or core_count())
    try:
        yield pool
    finally:
        pool.close()
