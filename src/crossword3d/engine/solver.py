"""One kernel solver and its memory. Use each from one thread at a time."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Sequence
from ctypes import byref, c_float, c_int32, c_uint64, c_void_p, create_string_buffer
from enum import IntEnum
from functools import lru_cache
from typing import Callable, NamedTuple, TypeVar

from crossword3d.engine.kernel import kernel, reserve
from crossword3d.engine.lexicon import Lexicon
from crossword3d.interface import XW, Struct
from crossword3d.lexicon.notes import NOTE
from crossword3d.lexicon.wordlist import Bucket

SECOND = XW["SECOND"]
SLICE = SECOND / 50
ENDLESS = 1e18

_OPTIONS, _REPORT, _WORDS = Struct("Options"), Struct("Report"), Struct("Words")
_Answer = TypeVar("_Answer")


class Goal(IntEnum):
    FIRST = XW["GOAL_FIRST"]
    BEST = XW["GOAL_BEST"]
    COUNT = XW["GOAL_COUNT"]
    EACH = XW["GOAL_EACH"]


class Status(IntEnum):
    RUNNING = XW["RUNNING"]
    FOUND = XW["FOUND"]
    DONE = XW["DONE"]
    PERFECT = XW["PERFECT"]
    IMPOSSIBLE = XW["IMPOSSIBLE"]
    GAVE_UP = XW["GAVE_UP"]
    NO_MEMORY = XW["NO_MEMORY"]


class Options(NamedTuple):
    goal: Goal = Goal.FIRST
    seed: int = 0
    part: int = 0
    quality: float = 0
    patience: float = ENDLESS
    effort: float = 0
    polish: float = 0.5

    def packed(self) -> bytes:
        return _OPTIONS.pack(**self._asdict())

    def budgeted(self, entries: int, seconds: float | None) -> Options:
        memory = create_string_buffer(self.packed(), _OPTIONS.size)
        kernel().xw_budget(memory, entries, seconds or 0)
        budget = _OPTIONS.unpack(memory.raw)
        return self._replace(patience=budget["patience"], effort=budget["effort"])


class Report(NamedTuple):
    has_fill: float = 0
    merit: float = 0
    mean_score: float = 0
    fills: float = 0
    work: float = 0
    nodes: float = 0
    stuck_entry: float = -1
    flaws: float = 0
    floor: float = 0


def read_report(write: Callable[[int, object], None], handle: int) -> Report:
    write(handle, memory := create_string_buffer(_REPORT.size))
    return Report(**_REPORT.unpack(memory.raw))


class Problem(NamedTuple):
    """Numbered squares, and words as bytes. Plain data, so that it can be sent to another machine."""

    paths: tuple[tuple[int, ...], ...]
    allowed: tuple[int, ...]
    """For each square, a bit for each letter it may hold."""
    lexicon: Lexicon
    known_fill: bytes | None = None
    """One to improve on, a letter a square."""

    def runner(self) -> Solver:
        return Solver(self)

    def fingerprint(self) -> str:
        _, buckets, notes, *rules = self.lexicon
        digest = hashlib.sha256(repr((self.paths, self.allowed, rules)).encode())
        for length in sorted(buckets):
            digest.update(b"".join(buckets[length]) + notes[length])
        return digest.hexdigest()


class Analysis(NamedTuple):
    log10_fills: float
    """Minus infinity if there is surely no fill."""
    fitting: list[int]
    shares: list[float]


class Table:
    def __init__(self, bucket: Bucket, notes: bytes, **facts: int) -> None:
        noted = len(notes) // (facts["length"] + NOTE.size)
        words = _WORDS.pack(count=len(bucket.scores), note_count=noted, **facts)
        self.memory = reserve(kernel().xw_table_bytes(words))
        self.address: int = kernel().xw_table_build(self.memory, words, *bucket, notes)


_table = lru_cache(maxsize=32)(Table)


def tables_of(lexicon: Lexicon) -> dict[int, Table]:
    symbols, buckets, notes, _, audience, min_score = lexicon
    return {
        n: _table(
            bucket, notes[n], length=n, symbols=symbols, audience=audience, min_score=min_score
        )
        for n, bucket in buckets.items()
    }


class Solver:
    def __init__(self, problem: Problem, spare_bytes: int = 0) -> None:
        self._problem = problem
        self._tables = tables_of(problem.lexicon)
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
        kernel().xw_set_endings(self._handle, problem.lexicon.endings, problem.lexicon.ending_count)
        kernel().xw_set_fill(self._handle, problem.known_fill)
        self._set_letters(problem.allowed, find_given=True)

    def _set_letters(self, allowed: Sequence[int], find_given: bool) -> None:
        kernel().xw_set_letters(self._handle, (c_uint64 * len(allowed))(*allowed), find_given)

    def start(self, options: Options, narrowed: Sequence[int] | None = None) -> None:
        """`narrowed` takes the place of the problem's allowed letters, for one part of it."""
        self._options, self._narrowed, self._paused_at = options, narrowed, 0
        self._set_letters(narrowed or self._problem.allowed, find_given=False)
        kernel().xw_start(self._handle, options.packed())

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
        return read_report(kernel().xw_report, self._handle)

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

    def analyse(self, careful: bool) -> Analysis:
        count = len(self._problem.paths)
        fitting, shares = (c_int32 * count)(), (c_float * count)()
        log = self._ask(lambda: kernel().xw_estimate(self._handle, careful, fitting, shares))
        return Analysis(-math.inf if log == XW["LOG_ZERO"] else log, [*fitting], [*shares])

    def branch(self) -> tuple[int, int] | None:
        """The square the search would fix first, and its letters."""
        letters = c_uint64()
        square = self._ask(lambda: kernel().xw_branch(self._handle, byref(letters)))
        return None if square < 0 else (square, letters.value)
