"""Making and checking the daily puzzle."""

from __future__ import annotations

import datetime
import os
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from crossword3d.api.listening import QUIET, Listener
from crossword3d.api.requests import announced
from crossword3d.errors import InputError
from crossword3d.files import PathName
from crossword3d.formats.reading import answers_as_stored, naming, read_puzzle
from crossword3d.formats.word_sheet import read_word_sheet
from crossword3d.make.daily.archive import DEFAULT_ZONE, parse_date, path_for, recent_words
from crossword3d.make.daily.checking import file_faults
from crossword3d.make.daily.composing import OwnClues, compose, own_theme
from crossword3d.make.daily.themes import Theme, theme_named, themes, themes_for
from crossword3d.model.checks import Fault
from crossword3d.model.puzzle import Puzzle
from crossword3d.publish.saving import save, target_for

_MOST_DAYS = 3660


@dataclass
class DailyRequest:
    dir: PathName = "public/puzzles"
    date: datetime.date | str = "today"
    days: int = 1
    timezone: str = DEFAULT_ZONE
    theme: str | None = None
    source: PathName | None = None
    """A sheet of your own theme's words and clues."""
    cube: bool = False
    force: bool = False


class Day(NamedTuple):
    date: datetime.date
    file: str
    puzzle: Puzzle | None
    """None if the file was already there, and was kept."""


def _read_or_warn(listener: Listener, path: str) -> Puzzle | None:
    try:
        return read_puzzle(path)
    except InputError as error:
        listener.warn(f"its words cannot be avoided: {error}")
        return None


def _chosen_theme(request: DailyRequest) -> tuple[Theme | None, OwnClues]:
    if not request.source:
        return theme_named(request.theme) if request.theme else None, {}
    if not request.theme:
        raise InputError("--from needs --theme, to title the puzzle")
    rows = read_word_sheet(request.source)
    with naming(request.source):
        return own_theme(request.theme, rows)


def make_dailies(request: DailyRequest, listener: Listener = QUIET) -> list[Day]:
    """Each day is saved before the next is made, and the listener gets a note of it."""
    if request.days < 1:
        raise InputError(f"--days must be at least 1, not {request.days}")
    if request.days > _MOST_DAYS:
        raise InputError(f"--days is over the limit of {_MOST_DAYS}")
    first = parse_date(str(request.date), request.timezone)
    theme, clues = _chosen_theme(request)
    days = []
    for date in (first + datetime.timedelta(offset) for offset in range(request.days)):
        path, puzzle = path_for(request.dir, date), None
        if request.force or not os.path.exists(path):
            recent = recent_words(request.dir, date, partial(_read_or_warn, listener))
            choices = [theme] if theme else themes_for(date)
            puzzle = compose(date, choices, recent, clues, request.cube)
            announced(save(puzzle, target_for(path, path, request.force, plain=True)), listener)
        days.append(Day(date, path, puzzle))
        listener.note(f"wrote {path}: {puzzle.title}" if puzzle else f"kept {path}")
    return days


def daily_themes() -> list[str]:
    return [theme.title for theme in themes()]


def daily_faults(file: PathName, puzzle: Puzzle, listener: Listener = QUIET) -> list[Fault]:
    read = partial(_read_or_warn, listener)
    return file_faults(os.fspath(file), puzzle, answers_as_stored(file), read)
