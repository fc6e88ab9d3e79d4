"""The independent parts that a job is cut into, and what runs them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from crossword3d.engine.solver import Options, Report, Status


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


class Runner(Protocol):
    """A solver or a designer."""

    def start(self, options: Options, narrowed: Sequence[int] | None = None) -> None: ...

    def run(self) -> Status: ...

    def report(self) -> Report: ...

    def letters(self) -> bytes: ...


class Job(Protocol):
    """Plain data that can make its own runners, here or on another machine."""

    def runner(self) -> Runner: ...


class Pool(Protocol):
    @property
    def width(self) -> int:
        """How many parts can run at once."""

    def submit(self, part: Part) -> None: ...

    def news(self, wait: float) -> Outcome | None: ...

    def close(self) -> None: ...


def outcomes(runner: Runner, part: Part) -> Iterator[Outcome]:
    """One for each slice of work, the last being final."""
    runner.start(part.options, part.narrowed)
    status = Status.RUNNING
    while status == Status.RUNNING:
        status = runner.run()
        yield Outcome(part.number, status, runner.report(), runner.letters())
