"""What every foreign reader ends with: matching a list of clues to the runs of a grid."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from crossword3d.errors import InputError
from crossword3d.formats.markup import from_html
from crossword3d.model.geometry import (
    AXIS_NAMES,
    Axis,
    Square,
    all_squares,
    checked_size,
    step_axis,
)
from crossword3d.model.numbering import runs
from crossword3d.model.puzzle import PLAIN, Entry, Marks, Puzzle

Path = tuple[Square, ...]
GREY = "#dcdcdc"


class Clue(NamedTuple):
    heading: str
    label: str
    html: str
    enumeration: str = ""
    cells: Path = ()
    """If the file lists them. Otherwise the heading and the label find the run."""
    links: tuple[tuple[str, str], ...] = ()
    """The heading and label of each entry that it runs on into."""


def whole_number(value: object, what: str) -> int:
    text = str(value).strip()
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise InputError(f"{what} must be a whole number")
    return int(text)


def _axis_named(heading: str) -> Axis | None:
    return AXIS_NAMES.get(heading.lower()) if len(heading) > 1 else None


def _first_axis(cells: Path) -> Axis:
    steps = (step_axis(*pair) for pair in zip(cells, cells[1:]))
    return next((axis for axis in steps if axis is not None), Axis.X)


class Draft:
    """A reader opens and marks squares, and then calls `puzzle`."""

    def __init__(self, *sides: int) -> None:
        self.size = checked_size(sides)
        self.letters: dict[Square, str] = {}
        """Every open square, with "" where the solution is not known."""
        self.labels: dict[Square, str] = {}
        self.marks: dict[Square, Marks] = {}

    def mark(self, square: Square, **changes: Any) -> None:
        if (marks := replace(self.marks.get(square, PLAIN), **changes)) != PLAIN:
            self.marks[square] = marks

    def bar_after(self, square: Square, axis: Axis) -> None:
        if 0 <= square[axis] < self.size[axis] - 1:
            bars = {*self.marks.get(square, PLAIN).bars, axis.letter}
            self.mark(square, bars="".join(sorted(bars)))

    @property
    def blocks(self) -> frozenset[Square]:
        return frozenset(all_squares(self.size)).difference(self.letters)

    def runs(self) -> list[tuple[Axis, Path]]:
        return list(runs(self.size, self.blocks, self.marks))

    def number(self, starts: Iterable[Square]) -> None:
        self.labels = {at: str(number) for number, at in enumerate(dict.fromkeys(starts), 1)}

    def puzzle(
        self,
        clues: Sequence[Clue],
        paths: Sequence[tuple[Axis, Path]] | None = None,
        /,
        **texts: Any,
    ) -> Puzzle:
        """`paths` are the entries there must be, clued or not. By default they are the runs."""
        if not self.letters:
            raise InputError("the grid has no open squares")
        paths = self.runs() if paths is None else paths
        if not self.labels:
            self.number(cells[0] for _, cells in paths)
        matcher = _Matcher(self, paths)
        adrift = [clue for clue in clues if not matcher.place(clue)]
        texts["notes"] = "\n\n".join(filter(None, [texts.get("notes"), *_as_notes(adrift)]))
        letters = {square: text.upper() for square, text in self.letters.items() if text}
        puzzle = Puzzle(self.size, self.blocks, matcher.entries(), letters, self.marks, **texts)
        for square, label in self.labels.items():
            if puzzle.labels.get(square) != label:
                self.mark(square, label=label)
        return replace(puzzle, marks=dict(self.marks))


def _as_notes(clues: list[Clue]) -> list[str]:
    """In a jigsaw, which clue goes where is the solver's problem."""
    lists: dict[str, list[str]] = {}
    for clue in clues:
        if text := from_html(clue.html)[0]:
            text += f" ({clue.enumeration})" * bool(clue.enumeration)
            lists.setdefault(clue.heading, [clue.heading]).append(f"{clue.label} {text}".strip())
    return ["\n".join(lines) for lines in lists.values()]


class _Matcher:
    def __init__(self, draft: Draft, paths: Sequence[tuple[Axis, Path]]) -> None:
        self._labels, self._paths = draft.labels, paths
        self._labelled = {label: at for at, label in draft.labels.items() if at in draft.letters}
        self._starting = {(axis, cells[0]): cells for axis, cells in paths}
        self._entries: dict[tuple[Axis, Path], Entry] = {}
        self._links: dict[tuple[Axis, Path], list[tuple[Axis, Path]]] = {}

    def _find(self, heading: str, label: str) -> tuple[Axis, Path] | None:
        axis, start = _axis_named(heading), self._labelled.get(label)
        if axis is None or start is None:
            return None
        return axis, self._starting.get((axis, start), (start,))

    def _parts(self, clue: Clue) -> list[tuple[Axis, Path]]:
        """A path made of whole runs is a linked clue. Any other is one entry."""
        parts, rest = [], clue.cells
        while rest:
            axis = _first_axis(rest[:2])
            run = self._starting.get((axis, rest[0]), ())
            if not run or rest[: len(run)] != run:
                named = _axis_named(clue.heading)
                cells = tuple(dict.fromkeys(clue.cells))
                return [(_first_axis(cells) if named is None else named, cells)]
            parts.append((axis, run))
            rest = rest[len(run) :]
        return parts

    def _entry(self, path: tuple[Axis, Path], label: str = "") -> Entry:
        label = label or self._labels.get(path[1][0], "")
        plain = label.isascii() and label.isdigit() and len(label) < 7 and label[0] != "0"
        return Entry(int(label) if plain else 0, *path, label="" if plain else label)

    def place(self, clue: Clue) -> bool:
        first: Sequence[tuple[Axis, Path] | None] = self._parts(clue) or [
            self._find(clue.heading, clue.label)
        ]
        linked = [self._find(*link) for link in clue.links]
        parts = list(dict.fromkeys(part for part in (*first, *linked) if part))
        if first[0] is None or (parts[0] in self._entries and self._entries[parts[0]].clue):
            return False
        text, styled = from_html(clue.html)
        self._entries[parts[0]] = replace(
            self._entry(parts[0], clue.label if len(parts) == 1 else ""),
            clue=text,
            clue_html=styled,
            enumeration=clue.enumeration,
            heading="" if _axis_named(clue.heading) is not None else clue.heading,
        )
        self._links[parts[0]] = parts[1:]
        for part in parts[1:]:
            self._entries.setdefault(part, self._entry(part))
        return True

    def entries(self) -> tuple[Entry, ...]:
        joined = {frozenset(pair) for _, cells in self._entries for pair in zip(cells, cells[1:])}
        for axis, cells in self._paths:
            if not joined.issuperset(map(frozenset, zip(cells, cells[1:]))):
                self._entries[axis, cells] = self._entry((axis, cells))
        names = set()
        for path, entry in self._entries.items():
            if (entry.heading, entry.name) in names:
                self._entries[path] = replace(entry, number=0, label="")
            names.add((entry.heading, entry.name))
        order = sorted(self._entries, key=lambda path: (self._entries[path].number or 1e9, path[0]))
        places = {path: place for place, path in enumerate(order)}
        return tuple(
            replace(
                self._entries[path],
                continues=tuple(map(places.__getitem__, self._links.get(path, ()))),
            )
            for path in order
        )
