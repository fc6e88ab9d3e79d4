"""Telling a person's work from what a program can make again.

Everything in a puzzle counts as a person's, unless the puzzle bears a stamp that says otherwise.
The stamp holds a digest of the puzzle, so any edit, by any means, voids it.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from crossword3d.model.geometry import Square
from crossword3d.model.puzzle import Puzzle

STAMP = "generated"
_TEXTS = ("title", "author", "copyright", "notes", "date")

Fact = tuple[str, str]
"""What kind of thing it is, and its content."""


class Origin(NamedTuple):
    drawn: bool = False
    """Whether a person drew the pattern."""
    given: tuple[Square, ...] = ()
    """The squares whose letters a person chose."""
    invented_title: bool = False


def digest(content: object) -> str:
    return hashlib.sha256(ascii(content).encode()).hexdigest()[:16]


def _facts(puzzle: Puzzle, drawn: bool, given: Iterable[Square], drafts: bool) -> set[Fact]:
    facts = {(name, text) for name in _TEXTS if (text := getattr(puzzle, name))}
    if drawn:
        paths = sorted(entry.cells for entry in puzzle.entries)
        facts.add(("pattern", f"{puzzle.size} {sorted(puzzle.blocks)} {paths}"))
    facts.update(("letters", f"{square} {puzzle.letters.get(square)}") for square in given)
    facts.update(("marked squares", f"{at} {marks}") for at, marks in puzzle.marks.items())
    facts.update(("clues", e.clue) for e in puzzle.entries if drafts or not e.clue_source)
    for extra in (puzzle.extra, *(entry.extra for entry in puzzle.entries)):
        facts.update(("added fields", ascii(item)) for item in extra.items() if item[0] != STAMP)
    return facts - {("clues", "")}


def contents(puzzle: Puzzle) -> set[Fact]:
    return _facts(puzzle, True, puzzle.letters, True)


def _digest_of(puzzle: Puzzle, origin: Origin) -> str:
    wording = [(e.clue, e.enumeration, e.spelling, e.theme) for e in puzzle.entries]
    return digest((sorted(contents(puzzle)), wording, tuple(origin)))


def stamped(puzzle: Puzzle, origin: Origin | None) -> Puzzle:
    """With no origin, all of it is a person's."""
    extra = {name: value for name, value in puzzle.extra.items() if name != STAMP}
    if origin is not None:
        given = [list(square) for square in origin.given]
        extra[STAMP] = {
            "drawn": origin.drawn,
            "given": given,
            "invented_title": origin.invented_title,
            "digest": _digest_of(puzzle, origin),
        }
    return replace(puzzle, extra=extra)


def origin_of(puzzle: Puzzle) -> Origin | None:
    """What its stamp says, if it has one that still holds."""
    try:
        stamp = puzzle.extra[STAMP]
        origin = Origin(
            stamp["drawn"], tuple((x, y, z) for x, y, z in stamp["given"]), stamp["invented_title"]
        )
        return origin if stamp["digest"] == _digest_of(puzzle, origin) else None
    except (KeyError, TypeError, ValueError):
        return None


def origin_of_fill(grid: Puzzle) -> Origin:
    return origin_of(grid) or Origin(True, tuple(sorted(grid.letters)))


def persons_work(puzzle: Puzzle) -> set[Fact]:
    origin = origin_of(puzzle)
    if origin is None:
        return contents(puzzle)
    invented = {("title", puzzle.title)} if origin.invented_title else set()
    return _facts(puzzle, origin.drawn, origin.given, drafts=False) - invented
