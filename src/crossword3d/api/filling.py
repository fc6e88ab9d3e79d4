"""Filling a grid, and counting or listing its fills."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Callable, NamedTuple

from crossword3d import publish
from crossword3d.api.listening import QUIET, Listener
from crossword3d.api.preferring import Preferred, read_preferred
from crossword3d.api.requests import (
    Output,
    Paths,
    WordChoice,
    Wording,
    warn_of_unused,
)
from crossword3d.api.results import Made, delivered, reviewed, targets_of, worded
from crossword3d.api.vocabulary import vocabulary
from crossword3d.engine.counting import Count
from crossword3d.errors import InputError, plural
from crossword3d.files import PathName
from crossword3d.formats.reading import read_puzzle
from crossword3d.lexicon.wordlist import WordList
from crossword3d.make import filling
from crossword3d.make.clues.sources import OwnBank
from crossword3d.make.filling import Drawn, Fill, Settings
from crossword3d.make.pins import parse_pin
from crossword3d.make.stepping import SteppedFill
from crossword3d.model.authorship import Origin, origin_of_fill, stamped
from crossword3d.model.letters import DEFAULT_LANGUAGE
from crossword3d.model.puzzle import Puzzle

if TYPE_CHECKING:
    from crossword3d.make.making import Sight
    from crossword3d.publish.saving import Target

_FINISHING_SECONDS_PER_SQUARE = 0.0001
"""About what cluing, reviewing and saving take."""
_NOT_FOR_COUNTS = ("prefer", "prefer_files", "quality", "first", "polish", "level", "title")


@dataclass
class FillRequest(Output, WordChoice, Wording):
    seed: int | None = None
    pins: Mapping[str, str] | Sequence[str] = ()
    """Such as {"3x": "LASER"} or ["3x=LASER"]."""
    prefer: Sequence[str] = ()
    prefer_files: Paths = ()
    quality: float = 3.0
    time: float | None = None
    first: bool = False
    polish: float = 0.5
    jobs: int | None = None
    checkpoint: PathName | None = None
    cluster: str | None = None
    page: bool = False
    """Write the playable page beside the output too."""


class Search(NamedTuple):
    """Everything that steers a fill, read and checked."""

    words: WordList
    own: OwnBank
    settings: Settings
    pins: list[tuple[str, str]]
    preferred: Preferred

    @property
    def seed(self) -> int:
        return self.settings.seed or 0

    def settings_for(self, seed: int) -> Settings:
        return replace(self.settings, seed=seed)


def _texts(value: Sequence[str], name: str) -> list[str]:
    texts = [value] if isinstance(value, str) else list(value)
    if not all(isinstance(text, str) for text in texts):
        raise InputError(f"{name} must be text")
    return texts


def _pins(pins: Mapping[str, str] | Sequence[str]) -> list[tuple[str, str]]:
    if isinstance(pins, Mapping):
        return list(zip(_texts([*pins], "pins"), _texts([*pins.values()], "pins")))
    return [parse_pin(text) for text in _texts(pins, "pins")]


def search_for(
    request: FillRequest, listener: Listener, language: str = DEFAULT_LANGUAGE
) -> Search:
    words, own = vocabulary(request, listener, language)
    preferred = read_preferred(request.prefer_files, words.language, listener)
    prefer = _texts(request.prefer, "preferred words") + preferred.words
    settings = Settings(
        seed=request.seed,
        quality=request.quality,
        min_score=request.min_score,
        time=request.time,
        first=request.first,
        polish=request.polish,
        prefer=prefer,
        jobs=request.jobs,
        checkpoint=request.checkpoint,
        cluster=request.cluster,
        level=request.level,
    )
    return Search(words, own, settings.seeded(), _pins(request.pins), preferred)


def run_search(
    draw: Callable[[Settings, Sight], Drawn],
    search: Search,
    listener: Listener,
    began: float | None = None,
) -> Fill:
    """`draw` gives the grid for some settings. Only a watcher asks for more than one.

    A time limit counts from `began`, and covers drawing as well as filling.
    """
    words, pins, limit = search.words, search.pins, search.settings.time
    began = began or time.monotonic()

    def begin(seed: int, sight: Sight) -> SteppedFill:
        grid, known_fill, _ = draw(replace(search.settings_for(seed), jobs=1), sight)
        return SteppedFill(grid, words, search.settings_for(seed), pins, known_fill)

    def tell(text: str) -> None:
        seconds = time.monotonic() - began
        listener.progress(seconds, seconds / limit if limit else None, text)

    def progress(_: float, score: float | None) -> None:
        tell("no fill yet" if score is None else f"best score {score:.1f}")

    def with_time_left(squares: int) -> Settings:
        spent = time.monotonic() - began + squares * _FINISHING_SECONDS_PER_SQUARE
        return replace(search.settings, time=limit and max(limit - spent, limit / 10, 0.001))

    if listener.watcher:
        return listener.watcher(begin, search.seed)
    grid, known_fill, _ = draw(
        with_time_left(0), lambda part, _: tell(f"moving blocks, pattern {part + 1}")
    )
    settings = with_time_left(len(grid.open_squares))
    return filling.fill_grid(grid, words, settings, pins, progress, known_fill)


def finish(
    fill: Fill,
    origin: Origin | None,
    search: Search,
    request: FillRequest,
    targets: Sequence[Target],
    listener: Listener,
) -> Made:
    fill = replace(fill, puzzle=search.preferred.written_into(fill.puzzle))
    nothing_to_review = fill.flawless and not any(entry.clue for entry in fill.puzzle.entries)
    concerns = [] if nothing_to_review else reviewed(fill.puzzle, request.level, listener)
    if fill.interrupted:
        listener.note("interrupted: keeping the best fill so far")
    personal = search.pins or search.settings.prefer or request.title or request.author
    puzzle = stamped(worded(fill.puzzle, request), None if personal else origin)
    saved = delivered(puzzle, targets, listener)
    return Made(puzzle, fill.seed, saved, concerns, fill, search.settings.prefer)


def opened(grid: Puzzle | PathName) -> Puzzle:
    return grid if isinstance(grid, Puzzle) else read_puzzle(grid)


def fill_puzzle(grid: Puzzle | PathName, request: FillRequest, listener: Listener = QUIET) -> Made:
    empty = opened(grid)
    search = search_for(request, listener, empty.language)
    targets = targets_of(request, "puzzle.json", request.page, grid)
    if targets:
        publish.check_new(targets, empty)
    fill = run_search(lambda *_: Drawn(empty), search, listener)
    return finish(fill, origin_of_fill(empty), search, request, targets, listener)


def _census(grid: Puzzle, request: FillRequest, listener: Listener) -> Search:
    if request.output:
        raise InputError("--count and --all print their result, and take no -o")
    warn_of_unused(request, (*_NOT_FOR_COUNTS, "author", "enumerations"), "counting", listener)
    return search_for(request, listener, grid.language)


def count_fills(
    grid: Puzzle | PathName, request: FillRequest | None = None, listener: Listener = QUIET
) -> Count:
    """The exact number of fills with no word twice, unless time runs out first."""
    grid = opened(grid)
    words, _, settings, pins, _ = _census(grid, request or FillRequest(), listener)

    def progress(seconds: float, share: float, fills: int) -> None:
        listener.progress(seconds, share or None, f"{plural(fills, 'fill')} so far")

    return filling.count_fills(grid, words, settings, pins, progress)


def each_fill(
    grid: Puzzle | PathName, request: FillRequest | None = None, listener: Listener = QUIET
) -> Iterator[Puzzle]:
    """Raises TimeoutError if time runs out before the last."""
    grid = opened(grid)
    words, _, settings, pins, _ = _census(grid, request or FillRequest(), listener)
    if settings.checkpoint or settings.cluster:
        raise InputError("--all runs on one core, without --checkpoint or --cluster")
    return filling.each_fill(grid, words, settings, pins)
