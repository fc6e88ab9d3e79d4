"""A puzzle: squares, and entries that are paths through them.

An empty grid, a cube, a flat crossword and an imported file are all a Puzzle. `letters` is the one
record of the solution; each entry's `answer` is kept in step with it.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from crossword3d import notebook
from crossword3d.errors import InputError, shorten
from crossword3d.model.geometry import Axis, Size, Square, all_squares, step_axis
from crossword3d.model.letters import DEFAULT_LANGUAGE, language_of


class _Spelled(str):
    """An answer that was read off a puzzle's letters, and so follows them when they change."""

    __slots__ = ()


@dataclass(frozen=True)
class Entry:
    number: int
    axis: Axis
    cells: tuple[Square, ...]
    answer: str = ""
    clue: str = ""
    enumeration: str = ""
    spelling: str = ""
    """The answer as it is normally written, where that is more than its letters."""
    clue_type: str = ""
    clue_source: str = ""
    """Where a clue that no person wrote came from."""
    clue_html: str = ""
    """The clue again, with <b> and <i>."""
    theme: bool = False
    label: str = ""
    """Shown in place of the number."""
    heading: str = ""
    """The clue list it belongs to, if not its direction's."""
    continues: tuple[int, ...] = ()
    """For a linked clue: the positions in Puzzle.entries of the entries it runs on into."""
    extra: Mapping[str, Any] = field(default_factory=dict, repr=False, hash=False)
    second_clue: str = ""
    """Another way in to the same answer, for a solver who is stuck."""

    @property
    def key(self) -> str:
        """Such as "3x"."""
        return f"{self.shown_number}{self.axis.letter}"

    @property
    def name(self) -> str:
        """Such as "3 Across"."""
        return f"{self.shown_number} {self.direction}".strip()

    @property
    def shown_number(self) -> str:
        return self.label or str(self.number or "")

    @property
    def reversed(self) -> bool:
        return self.cells[-1][self.axis] < self.cells[0][self.axis]

    @property
    def direction(self) -> str:
        return self.axis.reverse_direction if self.reversed else self.axis.direction

    @property
    def steps(self) -> set[Axis | None]:
        """The axes it moves along, with None for a jump."""
        return {step_axis(*pair) for pair in zip(self.cells, self.cells[1:])}

    def with_clue(self, clue: str, clue_type: str = "", source: str = "") -> Entry:
        second = "" if clue == self.second_clue else self.second_clue
        return replace(
            self,
            clue=clue,
            clue_type=clue_type,
            clue_source=source,
            clue_html="",
            second_clue=second,
        )


@dataclass(frozen=True)
class Marks:
    """How one square differs from a plain one."""

    given: bool = False
    circle: bool = False
    void: bool = False
    shade: str = ""
    bars: str = ""
    """The axes, such as "xy", along which a bar parts it from the next square."""
    label: str = ""
    extra: Mapping[str, Any] = field(default_factory=dict, repr=False, hash=False)


PLAIN = Marks()


@dataclass(frozen=True, repr=False)
class Puzzle:
    size: Size
    blocks: frozenset[Square]
    entries: tuple[Entry, ...]
    letters: Mapping[Square, str] = field(default_factory=dict, hash=False)
    marks: Mapping[Square, Marks] = field(default_factory=dict, hash=False)
    id: str = ""
    title: str = ""
    author: str = ""
    copyright: str = ""
    notes: str = ""
    date: str = ""
    language: str = DEFAULT_LANGUAGE
    extra: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        claims = [e for e in self.entries if e.answer and not isinstance(e.answer, _Spelled)]
        for entry in claims:
            self._take_answer(entry)
        answers = (self._spell(entry.cells) for entry in self.entries)
        entries = tuple(
            entry
            if entry.answer == answer and (not answer or isinstance(entry.answer, _Spelled))
            else replace(entry, answer=_Spelled(answer))
            for entry, answer in zip(self.entries, answers)
        )
        object.__setattr__(self, "entries", entries)
        if not self.id:
            content = self.size, sorted(self.blocks), [(e.answer or e.clue) for e in entries]
            object.__setattr__(self, "id", hashlib.sha256(ascii(content).encode()).hexdigest()[:16])

    def _take_answer(self, entry: Entry) -> None:
        """An answer that a caller gave goes into empty squares, and must agree with the others."""
        if self._spell(entry.cells) in (entry.answer, entry.answer.upper()):
            return
        given = language_of(self.language).squares(entry.answer)
        held = [self.letters.get(cell) or new for cell, new in zip(entry.cells, given)]
        if len(given) != len(entry.cells) or held != list(given):
            there = "".join(self.letters.get(cell, ".") for cell in entry.cells)
            raise InputError(
                f"{entry.name} cannot be {shorten(entry.answer)}, as its squares hold {there}: "
                "change them with Puzzle.with_letters"
            )
        object.__setattr__(self, "letters", {**self.letters, **dict(zip(entry.cells, given))})

    def _spell(self, cells: Iterable[Square]) -> str:
        letters = [self.letters.get(cell, "") for cell in cells]
        return "".join(letters) if all(letters) else ""

    def __repr__(self) -> str:
        return f"<Puzzle {'x'.join(map(str, self.size))}, {len(self.entries)} entries>"

    def _repr_html_(self) -> str:
        return notebook.frame(self)

    @cached_property
    def open_squares(self) -> tuple[Square, ...]:
        return tuple(square for square in all_squares(self.size) if square not in self.blocks)

    @cached_property
    def entries_at(self) -> Mapping[Square, list[Entry]]:
        through: dict[Square, list[Entry]] = {square: [] for square in self.open_squares}
        for entry in self.entries:
            for cell in entry.cells:
                through[cell].append(entry)
        return through

    @cached_property
    def labels(self) -> Mapping[Square, str]:
        """The number printed in each square that has one."""
        starts = {e.cells[0]: e.shown_number for e in reversed(self.entries) if e.shown_number}
        return {**starts, **{at: marks.label for at, marks in self.marks.items() if marks.label}}

    @property
    def flat(self) -> bool:
        return self.size[2] == 1

    @property
    def filled(self) -> bool:
        return bool(self.entries) and all(entry.answer for entry in self.entries)

    @property
    def unclued(self) -> list[Entry]:
        linked = {index for entry in self.entries for index in entry.continues}
        return [e for index, e in enumerate(self.entries) if not e.clue and index not in linked]

    def marks_at(self, square: Square) -> Marks:
        return self.marks.get(square, PLAIN)

    def with_entries(self, entries: Iterable[Entry]) -> Puzzle:
        return replace(self, entries=tuple(entries))

    def with_letters(self, letters: Mapping[Square, str]) -> Puzzle:
        """Another puzzle on this grid, so it has a new id and players start it afresh."""
        return replace(self, letters=dict(letters), id="")
