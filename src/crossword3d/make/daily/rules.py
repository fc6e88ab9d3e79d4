"""Every rule of the daily puzzle that a program can test."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterator, Mapping
from functools import cache

from crossword3d.errors import plural
from crossword3d.files import package_bytes
from crossword3d.lexicon.bank import bank_of
from crossword3d.lexicon.loading import shipped_words
from crossword3d.make.clues.fairness import CLUE_TYPES, clue_problem, clue_type_named
from crossword3d.model.checks import Fault
from crossword3d.model.geometry import square_name
from crossword3d.model.numbering import find_entries
from crossword3d.model.puzzle import Entry, Puzzle

ENTRIES = 10
THEME_WORDS = (4, 5)
FEWEST_LONG = 2
MOST_THREES = 2
MOST_BLACK = 0.35
FEWEST_CLUE_TYPES = 4
COMMON_SCORE = 50


@cache
def listed(name: str) -> frozenset[str]:
    text = package_bytes("data", "daily", f"{name}.txt").decode()
    return frozenset(re.sub("(?m)^#.*", "", text).split())


def _is_name(word: str) -> bool:
    banked = bank_of("en").find(word)
    return word in listed("names") or (banked is not None and banked.kind == "name")


def is_common(word: str) -> bool:
    if (banked := bank_of("en").find(word)) and not banked.spelling.islower():
        return banked.kind == "phrase"
    return any(
        (shipped_words(code).score(word) or 0) >= COMMON_SCORE for code in ("en-US", "en-GB")
    )


def word_problem(word: str) -> str | None:
    if not re.fullmatch("[A-Z]{3,}", word):
        return "is not a word of 3 or more letters from A to Z"
    if word in listed("crosswordese"):
        return "is crosswordese"
    if word in listed("abbreviations"):
        return "is an abbreviation"
    return None if is_common(word) or _is_name(word) else "is not a common word"


def _whole(message: str) -> Fault:
    return Fault("daily", message, ())


def _about(entry: Entry, message: str) -> Fault:
    where = f"{entry.name} at {square_name(entry.cells[0])}"
    return Fault("daily", f"{where}, {entry.answer or 'unfilled'}, {message}", entry.cells)


def shape_faults(puzzle: Puzzle) -> Iterator[Fault]:
    lengths = [len(entry.cells) for entry in puzzle.entries]
    if not puzzle.flat:
        yield _whole("a daily is flat")
    if len(lengths) != ENTRIES:
        yield _whole(f"it has {plural(len(lengths), 'entry', 'entries')}, not {ENTRIES}")
    if sum(length >= 6 for length in lengths) < FEWEST_LONG:
        yield _whole(f"it has fewer than {FEWEST_LONG} entries of 6 or more letters")
    if lengths.count(3) > MOST_THREES:
        names = ", ".join(entry.name for entry in puzzle.entries if len(entry.cells) == 3)
        yield _whole(f"it has more than {MOST_THREES} entries of 3 letters: {names}")
    black = len(puzzle.blocks) / (len(puzzle.blocks) + len(puzzle.open_squares))
    if black >= MOST_BLACK:
        yield _whole(f"it is {black:.0%} black, and must be under {MOST_BLACK:.0%}")
    for axis, line in enumerate(("column", "row")):
        for edge in sorted({0, puzzle.size[axis] - 1} - {s[axis] for s in puzzle.open_squares}):
            yield _whole(f"it is not cut to its bounding box: {line} {edge} is all blocks")
    numbers = {e.cells: e.number for e in find_entries(puzzle.size, puzzle.blocks, puzzle.marks)}
    for entry in puzzle.entries:
        if entry.cells not in numbers:
            yield _about(entry, "is not a whole run of squares, across or down")
        elif entry.number != numbers[entry.cells]:
            yield _about(entry, f"should be numbered {numbers[entry.cells]}")


def _entry_faults(puzzle: Puzzle, entry: Entry) -> Iterator[Fault]:
    if problem := word_problem(entry.answer):
        yield _about(entry, problem)
    elif not is_common(entry.answer):
        crossing = (other for cell in entry.cells for other in puzzle.entries_at[cell])
        for other in crossing:
            if other is not entry and not is_common(other.answer):
                yield _about(
                    entry, f"is a proper noun crossed by {other.name}, which is not common"
                )
    if problem := clue_problem(entry.clue, entry.answer, puzzle.language):
        yield _about(entry, problem)
    if not clue_type_named(entry.clue_type):
        yield _about(entry, f"needs a clue_type from: {', '.join(CLUE_TYPES)}")


def daily_faults(puzzle: Puzzle, recent: Mapping[str, datetime.date]) -> list[Fault]:
    """Beyond those of any grid, which are in model.checks."""
    faults = list(shape_faults(puzzle))
    if not puzzle.title.strip():
        faults.append(_whole("it has no title to give its theme"))
    themed = sum(entry.theme for entry in puzzle.entries)
    if themed not in THEME_WORDS:
        faults.append(
            _whole(f'it has {plural(themed, "entry", "entries")} marked "theme", not 4 or 5')
        )
    types = {clue_type_named(entry.clue_type) for entry in puzzle.entries} - {None}
    if len(types) < FEWEST_CLUE_TYPES:
        faults.append(
            _whole(f"its clues are of {plural(len(types), 'type')}, fewer than {FEWEST_CLUE_TYPES}")
        )
    for entry in puzzle.entries:
        faults += _entry_faults(puzzle, entry)
        if entry.answer in recent:
            faults.append(_about(entry, f"was used on {recent[entry.answer]}"))
    return faults
