"""Our own JSON file. The page reads it too, and refuses a bad one in the same words."""

from __future__ import annotations

import base64
import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from crossword3d.errors import InputError
from crossword3d.files import check_version, encode, is_whole
from crossword3d.model.geometry import (
    AXIS_NAMES,
    Axis,
    Size,
    Square,
    checked_size,
    inside,
    reading_order,
    square_name,
)
from crossword3d.model.letters import DEFAULT_LANGUAGE, language_of
from crossword3d.model.numbering import find_entries
from crossword3d.model.puzzle import PLAIN, Entry, Marks, Puzzle

FORMAT = "crossword3d"
VERSION = 1

_PUZZLE_TEXTS = ("id", "title", "author", "copyright", "notes", "date", "language")
_PUZZLE_FIELDS = ("format", "version", "size", "blocks", "encoding", "entries", "squares")
_ENTRY_TEXTS = (
    "clue",
    "enumeration",
    "clue_type",
    "clue_source",
    "clue_html",
    "label",
    "heading",
    "second_clue",
)
_ENTRY_FIELDS = ("number", "axis", "start", "cells", "answer", "spelling", "theme", "continues")
_MARK_FLAGS = ("given", "circle", "void")
_MARK_TEXTS = ("shade", "bars", "label")


def _field(record: Mapping[str, Any], name: str, default: Any) -> Any:
    return default if record.get(name) is None else record[name]


def _text(record: Mapping[str, Any], name: str, owner: str = "") -> str:
    value = _field(record, name, "")
    if not isinstance(value, str):
        raise InputError(f'{owner}"{name}" must be text')
    return value


def _list(record: Mapping[str, Any], name: str, owner: str = "") -> list[Any]:
    value = _field(record, name, [])
    if not isinstance(value, list):
        raise InputError(f'{owner}"{name}" must be a list')
    return value


def _unknown(record: Mapping[str, Any], *known: str) -> dict[str, Any]:
    return {name: value for name, value in record.items() if name not in known}


def _size(value: Any) -> Size:
    sides = value if isinstance(value, list) else [value]
    if not 1 <= len(sides) <= 3 or not all(map(is_whole, sides)):
        raise InputError('"size" must be a whole number, or a list of three')
    return checked_size([int(side) for side in sides])


class _Reader:
    def __init__(self, document: Mapping[str, Any]) -> None:
        self.size = _size(document.get("size"))
        self.encoding = _text(document, "encoding")
        if self.encoding not in ("", "plain", "base64"):
            raise InputError('"encoding" must be "base64" or "plain"')
        self.language = _text(document, "language") or DEFAULT_LANGUAGE
        self.blocks = frozenset(
            self.square(block, f"block {place}")
            for place, block in enumerate(_list(document, "blocks"), 1)
        )
        self.letters: dict[Square, str] = {}
        self.written_by: dict[Square, str] = {}
        self.marks: dict[Square, Marks] = {}

    def square(self, value: Any, what: str) -> Square:
        if not isinstance(value, list) or len(value) != 3 or not all(map(is_whole, value)):
            raise InputError(f"{what} must be three whole numbers, [x, y, z]")
        square = int(value[0]), int(value[1]), int(value[2])
        if not inside(square, self.size):
            raise InputError(f"{what} is outside the grid, at {square_name(square)}")
        return square

    def secret(self, record: Mapping[str, Any], name: str, owner: str, plain: bool) -> str:
        text = _text(record, name, owner)
        if plain or not text:
            return text
        try:
            return base64.b64decode(text + "=" * (-len(text) % 4), validate=True).decode()
        except ValueError:
            if self.encoding:
                raise InputError(f'{owner}"{name}" is not base64 text') from None
            return text

    def read_square(self, record: Any, place: int) -> None:
        owner = f"square {place}: "
        if not isinstance(record, dict):
            raise InputError(f"square {place} must be an object")
        square = self.square(record.get("at"), f'{owner}"at"')
        if letters := self.secret(record, "letters", owner, self.encoding != "base64"):
            if square in self.blocks:
                raise InputError(f"{owner}the block at {square_name(square)} cannot hold a letter")
            self.letters[square] = _capitals(letters)
            self.written_by[square] = "the square itself"
        fields: dict[str, Any] = {name: record.get(name) is True for name in _MARK_FLAGS}
        fields.update({name: _text(record, name, owner) for name in _MARK_TEXTS})
        if not re.fullmatch("(#[0-9a-fA-F]{6})?", fields["shade"]):
            raise InputError(f'{owner}"shade" must be a colour such as "#dcdcdc"')
        marks = Marks(**fields, extra=_unknown(record, "at", "letters", *fields))
        if marks != PLAIN:
            self.marks[square] = marks

    def read_entry(self, record: Any, place: int, count: int) -> Entry:
        if not isinstance(record, dict):
            raise InputError(f"entry {place} must be an object")
        number, axis_name = record.get("number"), record.get("axis")
        if number is None or not is_whole(number) or not 0 <= number <= 999_999:
            raise InputError(f'entry {place}: "number" must be a whole number from 0 to 999999')
        axis = AXIS_NAMES.get(str(axis_name).lower())
        if axis is None:
            raise InputError(f'entry {place}: "axis" must be "x", "y" or "z"')
        owner = f"{int(number)} {axis.direction}: "
        texts: dict[str, Any] = {name: _text(record, name, owner) for name in _ENTRY_TEXTS}
        links = _list(record, "continues", owner)
        if not all(is_whole(link) and 0 <= link < count and link != place - 1 for link in links):
            raise InputError(f'{owner}"continues" must list the positions of other entries')
        entry = Entry(
            int(number),
            axis,
            self.read_cells(record, owner),
            spelling=self.secret(record, "spelling", owner, self.encoding != "base64"),
            theme=record.get("theme") is True,
            continues=tuple(map(int, links)),
            extra=_unknown(record, *_ENTRY_FIELDS, *_ENTRY_TEXTS, "jumps"),
            **texts,
        )
        if record.get("jumps") is not True:
            _check_path(entry, owner)
        self.read_answer(record, entry, owner)
        return entry

    def read_cells(self, record: Mapping[str, Any], owner: str) -> tuple[Square, ...]:
        cells = tuple(
            self.square(cell, f"{owner}square {place}")
            for place, cell in enumerate(_list(record, "cells", owner), 1)
        )
        if not cells:
            raise InputError(f'{owner}"cells" must list its squares')
        seen: set[Square] = set()
        for cell in cells:
            if cell in self.blocks:
                raise InputError(f"{owner}it runs through the block at {square_name(cell)}")
            if cell in seen:
                raise InputError(f"{owner}it passes {square_name(cell)} twice")
            seen.add(cell)
        start = record.get("start")
        if start is not None and self.square(start, f'{owner}"start"') != cells[0]:
            raise InputError(f'{owner}"start" is not its first square')
        return cells

    def read_answer(self, record: Mapping[str, Any], entry: Entry, owner: str) -> None:
        widths = [len(self.letters.get(cell, "?")) for cell in entry.cells]
        fits = len(_text(record, "answer", owner)) == sum(widths)
        plain = self.encoding == "plain" or (not self.encoding and fits)
        answer = _capitals(self.secret(record, "answer", owner, plain))
        if not answer:
            return
        if len(answer) == sum(widths):
            characters = iter(answer)
            squares = ["".join(next(characters) for _ in range(width)) for width in widths]
        else:
            squares = language_of(self.language).squares(answer)
        if len(squares) != len(entry.cells):
            counts = f"{len(squares)} letters for {len(entry.cells)} squares"
            raise InputError(f"{owner}the answer has {counts}")
        for cell, letters in zip(entry.cells, squares):
            if self.letters.setdefault(cell, letters) != letters:
                raise InputError(
                    f"{owner}it puts {letters} at {square_name(cell)}, "
                    f"where {self.written_by[cell]} has {self.letters[cell]}"
                )
            self.written_by.setdefault(cell, owner[:-2])


def _capitals(text: str) -> str:
    return unicodedata.normalize("NFC", text.upper())


def _check_path(entry: Entry, owner: str) -> None:
    steps = entry.steps
    if None in steps:
        raise InputError(f"{owner}its squares do not follow one another")
    if steps and entry.axis not in steps:
        raise InputError(f"{owner}its squares do not run along {entry.axis.letter}")


def _check_header(document: Any) -> None:
    if not isinstance(document, dict) or _field(document, "format", FORMAT) != FORMAT:
        raise InputError("this is not a crossword3d puzzle")
    check_version(document.get("version"), VERSION)


def _check_distinct(entries: tuple[Entry, ...]) -> None:
    names: set[tuple[str, str]] = set()
    for entry in entries:
        if entry.shown_number and (entry.heading, entry.name) in names:
            raise InputError(f"there are two entries called {entry.name}")
        names.add((entry.heading, entry.name))


def from_document(document: Any) -> Puzzle:
    _check_header(document)
    reader = _Reader(document)
    for place, record in enumerate(_list(document, "squares"), 1):
        reader.read_square(record, place)
    records = _list(document, "entries")
    entries = tuple(reader.read_entry(r, place, len(records)) for place, r in enumerate(records, 1))
    _check_distinct(entries)
    texts: dict[str, Any] = {name: _text(document, name) for name in _PUZZLE_TEXTS}
    return Puzzle(
        reader.size,
        reader.blocks,
        entries or find_entries(reader.size, reader.blocks, reader.marks),
        reader.letters,
        reader.marks,
        **{**texts, "language": reader.language},
        extra=_unknown(document, *_PUZZLE_FIELDS, *_PUZZLE_TEXTS),
    )


def _present(source: object, *names: str) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names if getattr(source, name)}


def to_document(puzzle: Puzzle, plain: bool = False) -> dict[str, Any]:
    def secret(name: str, text: str) -> dict[str, str]:
        return {name: text if plain else base64.b64encode(encode(text)).decode()} if text else {}

    def entry_record(entry: Entry) -> dict[str, Any]:
        steps = entry.steps
        return {
            "number": entry.number,
            "axis": Axis(entry.axis).letter,
            "start": list(entry.cells[0]),
            "cells": [list(cell) for cell in entry.cells],
            **secret("answer", entry.answer),
            **secret("spelling", entry.spelling),
            "clue": entry.clue,
            **_present(entry, *_ENTRY_TEXTS, "theme"),
            **({"continues": list(entry.continues)} if entry.continues else {}),
            **({"jumps": True} if None in steps or (steps and entry.axis not in steps) else {}),
            **entry.extra,
        }

    answered = {cell for entry in puzzle.entries if entry.answer for cell in entry.cells}
    loose = {at: text for at, text in puzzle.letters.items() if at not in answered or len(text) > 1}
    squares = [
        {
            "at": list(square),
            **secret("letters", loose.get(square, "")),
            **_present(puzzle.marks_at(square), *_MARK_FLAGS, *_MARK_TEXTS),
            **puzzle.marks_at(square).extra,
        }
        for square in sorted({*loose, *puzzle.marks}, key=reading_order)
    ]
    return {
        "format": FORMAT,
        "version": VERSION,
        "id": puzzle.id,
        "title": puzzle.title,
        "author": puzzle.author,
        **_present(puzzle, *_PUZZLE_TEXTS),
        **puzzle.extra,
        "size": list(puzzle.size),
        "blocks": [list(block) for block in sorted(puzzle.blocks, key=reading_order)],
        "encoding": "plain" if plain else "base64",
        **({"squares": squares} if squares else {}),
        "entries": [entry_record(entry) for entry in puzzle.entries],
    }


def dump(document: Mapping[str, Any]) -> bytes:
    """JSON with one record a line, which people can read and diff."""

    def compact(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False)

    def member(name: str, value: Any) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return f"  {compact(name)}: [\n    " + ",\n    ".join(map(compact, value)) + "\n  ]"
        return f"  {compact(name)}: {compact(value)}"

    return encode("{\n" + ",\n".join(member(*item) for item in document.items()) + "\n}\n")


def validated(puzzle: Puzzle) -> Puzzle:
    """Holds a puzzle from another format to the rules of ours, so that it can always be saved."""
    return replace(from_document(to_document(puzzle, plain=True)), id=puzzle.id)
