"""Filling a grid with words, and counting the ways it can be done."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Callable, NamedTuple

from crossword3d.engine import counting, hunting
from crossword3d.engine.checkpoint import Checkpoint, saved_seed
from crossword3d.engine.parts import Outcome
from crossword3d.engine.pools import open_pool
from crossword3d.engine.problem import Translation, translate
from crossword3d.engine.solver import Goal, Options
from crossword3d.errors import InputError, NoFillError, shorten
from crossword3d.files import PathName
from crossword3d.lexicon.bank import LEVELS
from crossword3d.lexicon.wordlist import PREFERRED, WordList, bucket_of
from crossword3d.make.chance import checked_seed
from crossword3d.make.pins import pinned, spelled
from crossword3d.make.steering import with_givens, with_preferred
from crossword3d.model.checks import grid_faults, repeated_answers
from crossword3d.model.enumerations import enumerated, looks_british
from crossword3d.model.geometry import Square, square_name
from crossword3d.model.puzzle import Puzzle

if TYPE_CHECKING:
    from crossword3d.make.theming import LeftOut

Pins = Iterable[tuple[str, str]]
Progress = Callable[[float, "float | None"], None]
_EFFORT_AFTER_DESIGN = 0.5
"""The setter has waited for the design already, and it chose a pattern that fills well."""


@dataclass(frozen=True)
class Settings:
    seed: int | None = None
    quality: float = 3.0
    min_score: int = 0
    time: float | None = None
    first: bool = False
    polish: float = 0.5
    prefer: Sequence[str] = ()
    jobs: int | None = None
    checkpoint: PathName | None = None
    cluster: str | None = None
    level: str = "medium"

    def __post_init__(self) -> None:
        ranges: dict[str, tuple[float | None, float, float]] = {
            "quality": (self.quality, 0, 100),
            "the minimum score": (self.min_score, 0, 200),
            "the time": (self.time, 0.001, 10**9),
            "polish": (self.polish, 0, 1),
            "jobs": (self.jobs, 1, 1024),
        }
        for name, (value, least, most) in ranges.items():
            if value is not None and not least <= value <= most:
                raise InputError(f"{name} must be from {least} to {most}, not {value}")

        if self.level not in LEVELS:
            raise InputError(f"no level '{shorten(self.level)}': choose {', '.join(LEVELS)}")

    def seeded(self) -> Settings:
        """With a seed: the one given, the checkpoint's, or a new one."""
        seed = self.seed if self.seed is not None else saved_seed(self.checkpoint)
        return replace(self, seed=checked_seed(seed))

    def options(self, entries: int) -> Options:
        goal = Goal.FIRST if self.first else Goal.BEST
        quality = max(self.quality, 0.01) if self.prefer else self.quality
        options = Options(goal, self.seed or 0, 0, quality, polish=self.polish)
        return options.budgeted(entries, self.time)


class Drawn(NamedTuple):
    """A grid that is ready to be filled."""

    grid: Puzzle
    known_fill: Mapping[Square, str] | None = None
    """One that turned up while it was designed."""
    left_out: Sequence[LeftOut] = ()


@dataclass(frozen=True)
class Fill:
    puzzle: Puzzle
    seed: int
    seconds: float
    scores: Mapping[str, int]
    """Of the answers that are in the word list."""
    preferred: tuple[str, ...] = ()
    interrupted: bool = False
    flawless: bool = False
    """Whether the filler chose every word, and knows of no dupe among them."""

    @property
    def mean_score(self) -> float:
        return sum(self.scores.values()) / max(1, len(self.scores))


def prepared(grid: Puzzle, words: WordList, pins: Pins = ()) -> Puzzle:
    """The grid with its pins in, once it is known to be fit for the filler."""
    grid = pinned(replace(grid, language=words.language), pins)
    if faults := grid_faults(grid) or repeated_answers(grid):
        raise InputError(f"cannot fill this grid: {faults[0].message}")
    return grid


def searched_list(grid: Puzzle, words: WordList, settings: Settings) -> WordList:
    return with_givens(with_preferred(words, settings.prefer), grid)


def finished(grid: Puzzle, letters: Mapping[Square, str], words: WordList) -> Puzzle:
    puzzle = grid.with_letters({**letters, **grid.letters})
    puzzle = puzzle.with_entries(
        entry if entry.spelling else spelled(entry, words.spelling(entry.answer), words.language)
        for entry in puzzle.entries
    )
    every_clue = looks_british(grid) or all(entry.enumeration for entry in grid.entries)
    return enumerated(puzzle, every_clue or None)


def scored_fill(
    grid: Puzzle,
    letters: Mapping[Square, str],
    words: WordList,
    searched: WordList,
    seed: int,
    seconds: float,
) -> Fill:
    puzzle = finished(grid, letters, searched)
    answers = [entry.answer for entry in puzzle.entries]
    scores = {answer: score for answer in answers if (score := words.score(answer)) is not None}
    preferred = tuple(answer for answer in answers if searched.score(answer) == PREFERRED)
    return Fill(puzzle, seed, seconds, scores, preferred)


def no_fill(grid: Puzzle, words: WordList, stuck_entry: int, min_score: int) -> NoFillError:
    entry = grid.entries[max(stuck_entry, 0)]
    where = f"{entry.name} at {square_name(entry.cells[0])}"
    pattern = "".join(grid.letters.get(cell, ".") for cell in entry.cells)
    if max(bucket_of(words, len(entry.cells)).scores, default=-1) < min_score:
        floor = f" scoring {min_score} or more" if min_score else ""
        reason = f"the list has no {len(entry.cells)}-letter word{floor} for {where}"
    elif pattern.strip("."):
        reason = f"nothing fits {pattern} and its crossings, in {where}"
    else:
        reason = f"every attempt gets stuck around {where}"
    return NoFillError(f"no fill exists: {reason}", proved=True)


def fill_grid(
    grid: Puzzle,
    words: WordList,
    settings: Settings,
    pins: Pins = (),
    progress: Progress | None = None,
    known_fill: Mapping[Square, str] | None = None,
) -> Fill:
    """Ctrl+C gives the best fill so far, or if there is none, KeyboardInterrupt."""
    settings = settings.seeded()
    grid = prepared(grid, words, pins)
    searched = searched_list(grid, words, settings)
    translation = translate(grid, searched, settings.min_score, settings.level, known_fill)
    options = settings.options(len(grid.entries))
    if known_fill and not settings.time:
        options = options._replace(effort=options.effort * _EFFORT_AFTER_DESIGN)
    checkpoint = Checkpoint(settings.checkpoint, translation.problem, options)

    def report(seconds: float, best: Outcome | None, _: object) -> None:
        if progress:
            progress(seconds, best.report.mean_score if best else None)

    with open_pool(translation.problem, settings.jobs, settings.cluster) as pool:
        most_parts = math.inf if settings.checkpoint else 0
        hunted = hunting.hunt(pool, options, checkpoint, settings.time, report, most_parts)
    if hunted.best is None and not known_fill:
        if hunted.interrupted:
            raise KeyboardInterrupt
        if hunted.impossible:
            raise no_fill(grid, searched, hunted.stuck_entry, settings.min_score)
        hardest = grid.entries[max(hunted.stuck_entry, 0)].name
        raise NoFillError(
            f"no fill found in {hunted.seconds:.1f} s, though one may exist (hardest: {hardest})"
        )
    letters = translation.read(hunted.best.letters) if hunted.best else known_fill or {}
    fill = scored_fill(grid, letters, words, searched, options.seed, hunted.seconds)
    flawless = bool(hunted.best and not (grid.letters or hunted.best.report.flaws))
    return replace(fill, interrupted=hunted.interrupted, flawless=flawless)


def count_fills(
    grid: Puzzle,
    words: WordList,
    settings: Settings,
    pins: Pins = (),
    progress: Callable[[float, float, int], None] | None = None,
) -> counting.Count:
    """No word twice, and no other rule."""
    problem = translate(prepared(grid, words, pins), words, settings.min_score).problem
    options = Options(Goal.COUNT)
    checkpoint = Checkpoint(settings.checkpoint, problem, options)
    with open_pool(problem, settings.jobs, settings.cluster) as pool:
        wanted = counting.PARTS_FOR_CORES if pool.width > 1 else 1
        if settings.checkpoint or settings.cluster:
            wanted = counting.PARTS_FOR_LONG_JOBS
        parts = counting.split(problem, options, wanted)
        return counting.count(pool, parts, checkpoint, settings.time, progress)


def each_fill(
    grid: Puzzle, words: WordList, settings: Settings, pins: Pins = ()
) -> Iterator[Puzzle]:
    grid = prepared(grid, words, pins)
    translation: Translation = translate(grid, words, settings.min_score)
    options = Options(Goal.EACH)
    for codes in counting.each(translation.problem, options, settings.time):
        yield grid.with_letters(translation.read(codes))
