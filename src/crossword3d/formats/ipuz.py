"""The ipuz format, version 2: JSON whose text is HTML."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from crossword3d.errors import InputError
from crossword3d.files import encode
from crossword3d.formats import exporting
from crossword3d.formats.importing import GREY, Clue, Draft, whole_number
from crossword3d.formats.markup import clue_html, escape, plain_text
from crossword3d.model.geometry import Axis, Square, step
from crossword3d.model.puzzle import Entry, Puzzle

_TEXTS = ("title", "author", "copyright", "notes")
_LOST = ("the language", "theme marks", "clue types and sources")


def _text(value: Any) -> str:
    return "" if value is None else str(value)


def _object(value: Any, what: str) -> dict[str, Any]:
    if value and not isinstance(value, dict):
        raise InputError(f"{what} must be an object")
    return value or {}


def _list(value: Any, what: str) -> list[Any]:
    if value and not isinstance(value, list):
        raise InputError(f"{what} must be a list")
    return value or []


def _rows(document: dict[str, Any], name: str, draft: Draft) -> Iterator[tuple[Square, Any]]:
    rows = document.get(name)
    width, height, _ = draft.size
    if (
        not isinstance(rows, list)
        or len(rows) != height
        or not all(isinstance(r, list) for r in rows)
    ):
        raise InputError(f'the ipuz "{name}" must be a list of {height} rows')
    for y, row in enumerate(rows):
        if len(row) > width:
            raise InputError(f'row {y + 1} of the ipuz "{name}" has more than {width} squares')
        yield from (((x, y, 0), row[x] if x < len(row) else None) for x in range(width))


def _read_style(draft: Draft, square: Square, style: Any) -> None:
    if not isinstance(style, dict):
        return
    colour = style.get("color")
    shade = GREY if style.get("highlight") or colour else ""
    if re.fullmatch("#?[0-9a-fA-F]{6}", _text(colour)):
        shade = "#" + _text(colour).lstrip("#").lower()
    draft.mark(square, circle=style.get("shapebg") == "circle", shade=shade)
    for side, axis, distance in zip("LRTB", (Axis.X, Axis.X, Axis.Y, Axis.Y), (-1, 0, -1, 0)):
        if side in _text(style.get("barred")).upper():
            draft.bar_after(step(square, axis, distance), axis)


def _read_grid(document: dict[str, Any], draft: Draft) -> None:
    block, empty = _text(document.get("block", "#")), _text(document.get("empty", 0))
    for square, item in _rows(document, "puzzle", draft):
        cell = item if isinstance(item, dict) else {"cell": item}
        label, style = cell.get("cell", empty), cell.get("style")
        if label is None or _text(label) == block:
            draft.mark(square, void=label is None)
        else:
            draft.letters[square] = _text(cell.get("value"))
            draft.mark(square, given=bool(draft.letters[square]))
            if _text(label) not in (empty, "", "0"):
                draft.labels[square] = _text(label)
        named = style
        if isinstance(style, str):
            named = _object(document.get("styles"), 'the ipuz "styles"').get(style)
        _read_style(draft, square, named)
    solution = {}
    for square, item in _rows(document, "solution", draft) if document.get("solution") else ():
        value = item.get("value") if isinstance(item, dict) else item
        value = value[0] if isinstance(value, list) and value else value
        if isinstance(value, str) and value != block and square in draft.letters:
            solution[square] = value.strip()
    # A nought is a letter only in a grid that has others.
    blank = "" if empty == "0" and set(solution.values()) - {empty} else empty
    draft.letters.update({at: text for at, text in solution.items() if text not in ("", blank)})


def _heading(direction: Any) -> str:
    name, _, shown = _text(direction).partition(":")
    return name if name in ("Across", "Down") else shown or name


def _square(cell: Any) -> Square:
    if not isinstance(cell, list) or len(cell) != 2:
        raise InputError("a cell must be two whole numbers, [x, y]")
    return whole_number(cell[0], "a cell"), whole_number(cell[1], "a cell"), 0


def _read_clue(direction: str, item: Any) -> Clue:
    if isinstance(item, list):
        item = dict(zip(("number", "clue"), item))
    elif not isinstance(item, dict):
        item = {"clue": item}
    numbers = _list(item.get("numbers"), 'a clue\'s "numbers"') or [item.get("number")]
    parts = (_text(number).partition(" ") for number in numbers[1:])
    links = [(way or direction, number) for number, _, way in parts]
    for record in _list(item.get("continued"), 'a clue\'s "continued"'):
        link = _object(record, 'each part of a clue\'s "continued"')
        links.append((link.get("direction", direction), _text(link.get("number"))))
    return Clue(
        _heading(direction),
        _text(numbers[0]) or _text(item.get("label")),
        _text(item.get("clue")),
        re.sub("[ ,]+", ",", _text(item.get("enumeration")).strip()),
        tuple(map(_square, _list(item.get("cells"), 'a clue\'s "cells"'))),
        tuple((_heading(heading), _text(number)) for heading, number in links),
    )


def _from_zero(clues: list[Clue], draft: Draft) -> list[Clue]:
    """Programs disagree on whether cells count from 0 or 1. The one that fits the grid is right."""

    def shifted(by: int) -> list[Clue]:
        return [c._replace(cells=tuple((x - by, y - by, 0) for x, y, _ in c.cells)) for c in clues]

    def fit(candidate: list[Clue]) -> tuple[int, int]:
        listed = [clue for clue in candidate if clue.cells]
        return (
            sum(cell in draft.letters for clue in listed for cell in clue.cells),
            sum(draft.labels.get(clue.cells[0]) == clue.label for clue in listed),
        )

    return max(shifted(1), shifted(0), key=fit)


def read(document: dict[str, Any]) -> Puzzle:
    if not re.search("crossword|acrostic", str(document.get("kind", "crossword"))):
        raise InputError("this ipuz file is not a crossword")
    sides = _object(document.get("dimensions"), 'the ipuz "dimensions"')
    draft = Draft(
        *(whole_number(sides.get(side), f"the ipuz {side}") for side in ("width", "height"))
    )
    _read_grid(document, draft)
    lists = _object(document.get("clues"), 'the ipuz "clues"').items()
    clues = [
        _read_clue(direction, item)
        for direction, items in lists
        for item in _list(items, "each direction's clues")
    ]
    texts = {name: plain_text(_text(document.get(name))) for name in _TEXTS}
    if (intro := plain_text(_text(document.get("intro")))) not in texts["notes"]:
        texts["notes"] = f"{intro}\n\n{texts['notes']}".strip()
    if date := re.fullmatch(r"(\d\d)/(\d\d)/(\d{4})", _text(document.get("date"))):
        texts["date"] = f"{date[3]}-{date[1]}-{date[2]}"
    return draft.puzzle(_from_zero(clues, draft), **texts)


def _cell(puzzle: Puzzle, square: Square) -> Any:
    marks = puzzle.marks_at(square)
    label = "#" if square in puzzle.blocks else puzzle.labels.get(square, "0")
    cell = None if marks.void else int(label) if re.fullmatch("0|[1-9][0-9]{0,5}", label) else label
    style = {
        "shapebg": "circle" * marks.circle,
        "color": marks.shade[1:],
        "barred": "R" * ("x" in marks.bars) + "B" * ("y" in marks.bars),
    }
    more = {
        "style": {name: value for name, value in style.items() if value},
        "value": marks.given and puzzle.letters.get(square),
    }
    return {"cell": cell, **{k: v for k, v in more.items() if v}} if any(more.values()) else cell


def _direction(entry: Entry) -> str:
    return f"Clues:{entry.heading}" if entry.heading else entry.axis.direction


def _clue(puzzle: Puzzle, entry: Entry, runs: set[tuple[Square, ...]]) -> Any:
    number = entry.label or entry.number or ""
    usual = entry.cells in runs and not entry.heading
    usual &= puzzle.labels.get(entry.cells[0]) == entry.shown_number
    # Many readers reject "continued", so links are "numbers", with a direction where it differs.
    links = [
        e.shown_number + f" {e.axis.direction}" * (e.axis != entry.axis)
        for e in map(puzzle.entries.__getitem__, entry.continues)
    ]
    more: dict[str, Any] = {
        "enumeration": entry.enumeration.replace(",", " "),
        "cells": None if usual else [[x + 1, y + 1] for x, y, _ in entry.cells],
        "numbers": links and [number, *links],
    }
    if not any(more.values()):
        return [number, clue_html(entry)]
    return {"number": number, "clue": clue_html(entry), **{k: v for k, v in more.items() if v}}


def write(puzzle: Puzzle) -> tuple[bytes, list[str]]:
    exporting.require_flat(puzzle, ".ipuz")
    rows = exporting.rows_of(puzzle)
    runs = {run.cells for run in exporting.plain_runs(puzzle, bars=True)}
    clues: dict[str, list[Any]] = {"Across": [], "Down": []}
    for entry in puzzle.entries:
        clues.setdefault(_direction(entry), []).append(_clue(puzzle, entry, runs))
    document = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        **{name: escape(getattr(puzzle, name)) for name in _TEXTS if getattr(puzzle, name)},
        "dimensions": {"width": puzzle.size[0], "height": puzzle.size[1]},
        "showenumerations": any(entry.enumeration for entry in puzzle.entries),
        "puzzle": [[_cell(puzzle, square) for square in row] for row in rows],
        "clues": clues,
    }
    if date := re.fullmatch(r"(\d{4})-(\d\d)-(\d\d)", puzzle.date):
        document["date"] = f"{date[2]}/{date[3]}/{date[1]}"
    if puzzle.letters:
        document["solution"] = [
            ["#" if at in puzzle.blocks else puzzle.letters.get(at) for at in row] for row in rows
        ]
    lost = [name for name in exporting.losses(puzzle, ()) if name in _LOST]
    return encode(json.dumps(document, ensure_ascii=False) + "\n"), lost
