"""The finished parts of a long job, saved so that it can go on after a kill."""

from __future__ import annotations

import hashlib
import json
import os
import time

from crossword3d.disk import write_whole
from crossword3d.engine.parts import Outcome
from crossword3d.engine.solver import Options, Problem, Report, Status
from crossword3d.errors import InputError
from crossword3d.files import MEGABYTE, PathName, decode, parse_json, read_bytes
from crossword3d.version import __version__

_FORMAT = "crossword3d-checkpoint"
_SECONDS_BETWEEN_SAVES = 0.5


def _read(path: PathName | None) -> tuple[str, int, dict[int, Outcome]] | None:
    if path is None or not os.path.exists(path) or not os.path.getsize(path):
        return None
    data = read_bytes(path, 256 * MEGABYTE)
    try:
        saved = parse_json(decode(data))
        if saved["format"] != _FORMAT:
            raise ValueError
        finished = {
            number: Outcome(
                number, Status(status), Report(*map(float, report)), bytes.fromhex(fill)
            )
            for number, status, report, fill in saved["parts"]
        }
        return saved["job"], int(saved["seed"]), finished
    except (ValueError, LookupError, TypeError):
        raise InputError(f"{os.fspath(path)} is not a checkpoint") from None


def saved_seed(path: PathName | None) -> int | None:
    saved = _read(path)
    return saved[1] if saved else None


class Checkpoint:
    """With no path, it only remembers."""

    def __init__(self, path: PathName | None, problem: Problem | None, options: Options) -> None:
        self.finished: dict[int, Outcome] = {}
        self._path, self._seed = path, options.seed
        self._saved_at = time.monotonic()
        if path is None or problem is None:
            return
        job = (
            __version__,
            problem.fingerprint(),
            options.goal.name,
            options.seed,
            options.quality,
            options.polish,
        )
        self._job = hashlib.sha256(repr(job).encode()).hexdigest()
        if saved := _read(path):
            if saved[0] != self._job:
                raise InputError(
                    f"{os.fspath(path)} is the checkpoint of another grid, word list, seed or option"
                )
            self.finished = saved[2]
        self.save()

    def record(self, outcome: Outcome) -> None:
        self.finished[outcome.number] = outcome
        if time.monotonic() - self._saved_at > _SECONDS_BETWEEN_SAVES:
            self.save()

    def save(self) -> None:
        if self._path is None:
            return
        parts = [
            [number, status, report, letters.hex() if report.has_fill else ""]
            for number, status, report, letters in self.finished.values()
        ]
        saved = {"format": _FORMAT, "job": self._job, "seed": self._seed, "parts": parts}
        write_whole(self._path, json.dumps(saved).encode())
        self._saved_at = time.monotonic()
