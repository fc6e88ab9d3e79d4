"""Fixing a word in an entry before the fill."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from crossword3d.errors import InputError, shorten
from crossword3d.model.geometry import square_name
from crossword3d.model.letters import language_of
from crossword3d.model.naming import entry_names, plain_name
from crossword3d.model.puzzle import Entry, Puzzle


def parse_pin(text: str) -> tuple[str, str]:
    name, equals, word = text.partition("=")
    if not (name.strip() and equals and word.strip()):
        raise InputError(f"a pin looks like 3x=LASER, not '{shorten(text)}'")
    return name, word


def _pin(puzzle: Puzzle, entry: Entry, word: str) -> Puzzle:
    squares = language_of(puzzle.language).squares(word)
    problem = f"cannot pin {shorten(word.strip().upper())} at {entry.name}"
    if not all(letters.isalpha() for letters in squares):
        raise InputError(f"{problem}: it may hold only letters")
    if len(squares) != len(entry.cells):
        raise InputError(f"{problem}: it has {len(squares)} letters for {len(entry.cells)} squares")
    for cell, letters in zip(entry.cells, squares):
        held = puzzle.letters.get(cell, letters)
        if held != letters:
            owners = [other for other in puzzle.entries_at[cell] if other.answer]
            source = f" from {owners[0].name}, {owners[0].answer}" if owners else ""
            raise InputError(
                f"{problem}: it needs {letters} at {square_name(cell)}, which has {held}{source}"
            )
    return puzzle.with_letters({**puzzle.letters, **dict(zip(entry.cells, squares))})


def pinned(puzzle: Puzzle, pins: Iterable[tuple[str, str]]) -> Puzzle:
    for name, word in pins:
        index = entry_names(puzzle).get(plain_name(name))
        if index is None:
            raise InputError(f"cannot pin {shorten(word)}: the grid has no entry {shorten(name)}")
        puzzle = _pin(puzzle, puzzle.entries[index], word)
        entries = list(puzzle.entries)
        entries[index] = spelled(entries[index], word.strip(), puzzle.language)
        puzzle = puzzle.with_entries(entries)
    return puzzle


def spelled(entry: Entry, spelling: str, language: str) -> Entry:
    """Notes how the answer is written, and its enumeration if it is a phrase."""
    if not spelling or spelling.upper() == entry.answer:
        return entry
    return replace(
        entry, spelling=spelling, enumeration=language_of(language).enumeration(spelling)
    )
