"""Parts on a Dask cluster. Dask runs a part again if its worker dies, and each counts once."""

from __future__ import annotations

import queue
from collections import deque
from typing import Any

from crossword3d.engine.parts import Job, Outcome, Part, outcomes
from crossword3d.errors import InputError


def _run(job: Job, part: Part) -> Outcome:
    return deque(outcomes(job.runner(), part), maxlen=1)[0]


class _Parcel:
    """Keeps Dask from taking the job's tuples apart in search of tasks."""

    def __init__(self, job: Job) -> None:
        self.job = job

    def open(self) -> Job:
        return self.job


class ClusterPool:
    def __init__(self, job: Job, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InputError(
                "--cluster needs Dask: install the package's [cluster] extra"
            ) from None
        try:
            self._client = Client(address, timeout=10, set_as_default=False)
        except (OSError, ValueError):
            raise InputError(f"cannot reach a Dask scheduler at {address}") from None
        # A task, not scattered data, so that it outlives the worker that holds it.
        self._job = self._client.submit(_Parcel(job).open, pure=False)
        self._running: set[Any] = set()
        self._finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self.width = 2 * max(1, sum(self._client.nthreads().values()))

    def submit(self, part: Part) -> None:
        future = self._client.submit(_run, self._job, part, pure=False, retries=2)
        self._running.add(future)
        future.add_done_callback(self._finished.put)

    def news(self, wait: float) -> Outcome | None:
        try:
            future = self._finished.get(timeout=wait)
        except queue.Empty:
            return None
        self._running.discard(future)
        try:
            outcome: Outcome = future.result()
        except Exception as error:
            raise InputError(f"the cluster could not run a part: {error!r}") from None
        return outcome

    def close(self) -> None:
        self._client.close()
