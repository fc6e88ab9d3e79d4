"""The library's functions. Import them from `crossword3d` itself. None of them prints."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence

from crossword3d.errors import InputError, shorten
from crossword3d.files import PathName
from crossword3d.formats.reading import read_puzzle
from crossword3d.formats.writing import write_puzzle
from crossword3d.lexicon.loading import load_words
from crossword3d.lexicon.wordlist import WordList
from crossword3d.make.clues.drafting import draft_clues
from crossword3d.make.designing import Design
from crossword3d.make.filling import Settings, fill_grid
from crossword3d.make.making import fillable_grid
from crossword3d.model.geometry import parse_size
from crossword3d.model.letters import DEFAULT_LANGUAGE, language_of
from crossword3d.model.naming import entry_names, plain_name
from crossword3d.model.puzzle import Puzzle
from crossword3d.publish.page import puzzle_page, write_page


def design(
    size: int | str | Sequence[int] = 5,
    style: str | None = None,
    *,
    seed: int | None = None,
    language: str = DEFAULT_LANGUAGE,
    words: WordList | None = None,
    symmetric: bool = True,
    min_checks: int = 1,
    breaks: float | None = None,
    words_per_letter: float | None = None,
    blocks: float | None = None,
    min_length: int | None = None,
    max_length: int | None = None,
    max_entries: int | None = None,
    level: str = "medium",
) -> Puzzle:
    """An empty grid that the words can probably fill. The options are those of `grid`."""
    steering = breaks, words_per_letter, blocks, min_length, max_length, max_entries
    plan = Design(parse_size(size), style, symmetric, min_checks, *steering)
    words = load_words(language=language) if words is None else words
    return fillable_grid(plan, words, Settings(seed, level=level).seeded())


def fill(
    grid: Puzzle,
    words: WordList | None = None,
    *,
    seed: int | None = None,
    pins: Mapping[str, str] | None = None,
    prefer: Sequence[str] = (),
    quality: float = 3.0,
    min_score: int = 0,
    time: float | None = None,
    first: bool = False,
    jobs: int | None = None,
    level: str = "medium",
) -> Puzzle:
    """The grid with words in it, or NoFillError. `pins` is such as {"3x": "LASER"}.

    With no `words`, it uses the shipped list and favours the words that `clue` can draft for.
    """
    settings = Settings(
        seed, quality, min_score, time, first, prefer=prefer, jobs=jobs, level=level
    )
    words = load_words(language=grid.language) if words is None else words
    result = fill_grid(grid, words, settings, list((pins or {}).items()))
    if result.interrupted:
        raise KeyboardInterrupt
    return result.puzzle


def clue(
    puzzle: Puzzle,
    clues: Mapping[str, str] | None = None,
    *,
    auto: bool = True,
    level: str = "medium",
) -> Puzzle:
    """Sets `clues`, keyed by entry ("3x") or by answer. `auto` then drafts the rest, in English."""
    entries, fold = list(puzzle.entries), language_of(puzzle.language).squares
    names = entry_names(puzzle)
    answers = {entry.answer: place for place, entry in enumerate(entries)}
    for key, text in (clues or {}).items():
        place = names.get(plain_name(key), answers.get("".join(fold(key))))
        if place is None:
            raise InputError(f"the puzzle has no entry or answer '{shorten(key)}'")
        entries[place] = entries[place].with_clue(text)
    puzzle = puzzle.with_entries(entries)
    return draft_clues(puzzle, level) if auto else puzzle


def read(path: PathName) -> Puzzle:
    """A crossword in any format, which is told by its content."""
    return read_puzzle(path)


def write(
    puzzle: Puzzle,
    path: PathName,
    *,
    format: str | None = None,
    plain: bool = False,
    force: bool = False,
) -> list[str]:
    """Saves in the format that the name asks for, and gives what that format could not hold."""
    return write_puzzle(puzzle, path, format, plain, force)


def export(puzzle: Puzzle, path: PathName, *, force: bool = False) -> None:
    """Writes the playable page, or for a name that ends in .pdf, the puzzle for paper."""
    if os.path.splitext(path)[1].lower() == ".pdf":
        from crossword3d.publish.booklet import Paper
        from crossword3d.publish.printing import write_booklet

        write_booklet([puzzle], path, Paper(), False, force)
    else:
        write_page(puzzle_page(puzzle), path, force)
