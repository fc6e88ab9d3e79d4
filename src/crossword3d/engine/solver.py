"""One kernel solver and its memory. Use each from one thread at a time."""

from __future__ import annotations

import math
from collections.abc import Sequence
from ctypes import byref, c_double, c_float, c_int32, c_uint64, c_void_p, create_string_buffer
from enum import IntEnum
from functools import lru_cache
from typing import Callable, NamedTuple, TypeVar

from crossword3d.engine.kernel import kernel, reserve
from crossword3d.engine.problem import Problem
from crossword3d.lexicon.notes import NOTE_BYTES
from crossword3d.lexicon.wordlist import Bucket

SECOND = 8e8
"""About how much work one core does in a second. Only budgets depend on it."""
SLICE = SECOND / 50
ENDLESS = 1e18

_Answer = TypeVar("_Answer")


class Goal(IntEnum):
    FIRST = 0
    BEST = 1
    COUNT = 2
    EACH = 3


class Status(IntEnum):
    RUNNING = 0
    FOUND = 1
    DONE = 2
    PERFECT = 3
    IMPOSSIBLE = 4
    GAVE_UP = 5
    NO_MEMORY = 6


class Options(NamedTuple):
    """XwOptions."""

    goal: Goal = Goal.FIRST
    seed: int = 0
    part: int = 0
    quality: float = 0
    patience: float = ENDLESS
    effort: float = 0
    polish: float = 0.5


class Report(NamedTuple):
    """XwReport."""

    has_fill: float = 0
    merit: float = 0
    mean_score: float = 0
    fills: float = 0
    work: float = 0
    nodes: float = 0
    stuck_entry: float = -1
    flaws: float = 0
    floor: float = 0


class Analysis(NamedTuple):
    log10_fills: float
    """Minus infinity if there is surely no fill."""
    fitting: list[int]
    shares: list[float]


class _Table:
    def __init__(
        self, length: int, symbols: int, bucket: Bucket, notes: bytes, *taste: int
    ) -> None:
        noted = len(notes) // (length + NOTE_BYTES)
        shape = (c_int32 * 6)(length, len(bucket.scores), symbols, noted, *taste)
        self.memory = reserve(kernel().xw_table_bytes(shape))
        self.address: int = kernel().xw_table_build(self.memory, shape, *bucket, notes)


_table = lru_cache(maxsize=32)(_Table)


class Solver:
    def __init__(self, problem: Problem, spare_bytes: int = 0) -> None:
        self._problem = problem
        self._tables = {
            n: _table(
                n, problem.symbols, bucket, problem.notes[n], problem.audience, problem.min_score
            )
            for n, bucket in problem.buckets.items()
        }
        self._spare_bytes = spare_bytes or (32 << 20) + 100_000 * len(problem.paths)
        self._options = Options()
        self._narrowed: Sequence[int] | None = None
        self._paused_at = 0.0
        self._make()

    def _make(self) -> None:
        problem = self._problem
        cells = [square for path in problem.paths for square in path]
        shape = len(problem.allowed), len(problem.paths)
        size = kernel().xw_solver_bytes(*shape, len(cells)) + self._spare_bytes
        tables = [self._tables[len(path)].address for path in problem.paths]
        self._memory = reserve(size)
        self._handle = kernel().xw_solver_make(
            self._memory,
            size,
            *shape,
            (c_int32 * len(cells))(*cells),
            (c_void_p * len(tables))(*tables),
        )
        kernel().xw_set_endings(self._handle, problem.endings, len(problem.endings) // 16)
        self._set_letters(problem.allowed, find_given=True)

    def _set_letters(self, allowed: Sequence[int], find_given: bool) -> None:
        kernel().xw_set_letters(self._handle, (c_uint64 * len(allowed))(*allowed), find_given)

    def start(self, options: Options, narrowed: Sequence[int] | None = None) -> None:
        """`narrowed` takes the place of the problem's allowed letters, for one part of it."""
        self._options, self._narrowed, self._paused_at = options, narrowed, 0
        self._set_letters(narrowed or self._problem.allowed, find_given=False)
        kernel().xw_start(self._handle, (c_double * len(options))(*options))

    def _grow(self) -> None:
        self._spare_bytes *= 4
        self._make()
        self.start(self._options, self._narrowed)

    def run(self, work: float = SLICE) -> Status:
        """A run that outgrows its memory starts again with more, and ends as it would have."""
        status = Status(kernel().xw_run(self._handle, work))
        if status == Status.NO_MEMORY:
            paused_at = self._paused_at
            self._grow()
            self._paused_at = paused_at
            return Status.RUNNING
        if status == Status.FOUND:
            fills = self.report().fills
            if fills <= self._paused_at:
                return Status.RUNNING
            self._paused_at = fills
        return status

    def report(self) -> Report:
        fields = (c_double * len(Report._fields))()
        kernel().xw_report(self._handle, fields)
        return Report(*fields)

    def letters(self, best: bool = True) -> bytes:
        """Of the best fill, or else of the search as it stands."""
        codes = create_string_buffer(len(self._problem.allowed))
        (kernel().xw_best_letters if best else kernel().xw_current_letters)(self._handle, codes)
        return codes.raw

    def _ask(self, question: Callable[[], _Answer]) -> _Answer:
        while True:
            answer = question()
            if kernel().xw_run(self._handle, 0) != Status.NO_MEMORY:
                return answer
            self._grow()

    def analyse(self, sample: int) -> Analysis:
        """Weighs at most `sample` words of an entry at a time."""
        count = len(self._problem.paths)
        fitting, shares = (c_int32 * count)(), (c_float * count)()
        log = self._ask(lambda: kernel().xw_estimate(self._handle, sample, fitting, shares))
        return Analysis(-math.inf if log < -1e29 else log / math.log(10), [*fitting], [*shares])

    def branch(self) -> tuple[int, int] | None:
        """The square the search would fix first, and its letters."""
        letters = c_uint64()
        square = self._ask(lambda: kernel().xw_branch(self._handle, byref(letters)))
        return None if square < 0 else (square, letters.value)
