"""The .xd text format: headers, the grid, clues and notes, parted by two blank lines or by ##."""

from __future__ import annotations

import re

from crossword3d.errors import InputError
from crossword3d.files import encode
from crossword3d.formats import exporting
from crossword3d.formats.importing import GREY, Clue, Draft
from crossword3d.formats.markup import (
    clue_html,
    escape,
    plain_text,
    split_enumeration,
    with_enumeration,
)
from crossword3d.model.geometry import Square
from crossword3d.model.puzzle import Entry, Puzzle

_HEADERS = ("title", "author", "copyright", "date", "language")
_HEADER = re.compile(r"([A-Za-z][\w -]{0,30}):(?: (.*))?")
_CLUE = re.compile(r"([AD])([0-9]+)\.(?: (.*))?")
_REBUS_SIGNS = "123456789@$%&*+!?<>^"
_HELD = (
    "title and author",
    "copyright",
    "notes",
    "the date",
    "the language",
    "voids",
    "enumerations",
)


def _sections(text: str) -> tuple[dict[str, str], list[str], list[str], list[str]]:
    """Told by their content, since real files are careless with their blank lines."""
    lines = [line.strip() for line in text.split("\n") if not line.startswith("## ")]
    headers, start = {}, 0
    while start < len(lines) and (not lines[start] or _HEADER.fullmatch(lines[start])):
        name, _, value = lines[start].partition(":")
        headers[name.lower()] = value.strip()
        start += 1
    end = start
    while end < len(lines) and lines[end] and not _CLUE.fullmatch(lines[end]):
        end += 1
    clues = [line for line in lines[end:] if _CLUE.fullmatch(line)]
    notes = [line for line in lines[end:] if not re.match(r"[AD][0-9]+(\.| \^)", line)]
    return headers, lines[start:end], clues, notes


def _read_clue(line: str, lengths: dict[str, int]) -> Clue:
    name, _, rest = line.partition(".")
    text = (rest.rpartition(" ~")[0] if " ~" in rest else rest).strip()
    text, enumeration = split_enumeration(text, lengths.get(name, 0))
    text = escape(text)
    for sign, tag in (("/", "i"), ("*", "b")):
        text = text.replace("{" + sign, f"<{tag}>").replace(sign + "}", f"</{tag}>")
    return Clue("Across" if name[0] == "A" else "Down", name[1:], text, enumeration)


def read(text: str) -> Puzzle:
    headers, rows, clues, notes = _sections(text)
    if not rows:
        raise InputError("the .xd file has no grid")
    draft = Draft(len(rows[0]), len(rows))
    rebus = dict(re.findall(r"(\S)=([^\s,]+)", headers.get("rebus", "")))
    shaded = headers.get("special") == "shaded"
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise InputError(f"row {y + 1} of the grid has {len(row)} squares, not {len(rows[0])}")
        for x, sign in enumerate(row):
            special = sign.islower() and sign not in rebus
            draft.mark(
                (x, y, 0),
                void=sign == "_",
                circle=special and not shaded,
                shade=GREY * (special and shaded),
            )
            if sign not in "#_■":
                draft.letters[x, y, 0] = rebus.get(sign, sign.strip("."))
    runs = draft.runs()
    draft.number(cells[0] for _, cells in runs)
    lengths = {axis.direction[0] + draft.labels[cells[0]]: len(cells) for axis, cells in runs}
    texts = {name: headers[name] for name in _HEADERS if headers.get(name)}
    remarks = "\n".join([headers.get("notes", ""), *notes]).strip()
    return draft.puzzle([_read_clue(line, lengths) for line in clues], notes=remarks, **texts)


def _clue_line(run: Entry, entry: Entry) -> str:
    text = clue_html(entry)
    for sign, tag in (("/", "i"), ("*", "b")):
        text = text.replace(f"<{tag}>", "{" + sign).replace(f"</{tag}>", sign + "}")
    text = " ".join(with_enumeration(plain_text(text), entry).split())
    return f"{run.direction[0]}{run.number}. {text} ~ {entry.answer or '.' * len(run.cells)}"


def write(puzzle: Puzzle) -> tuple[bytes, list[str]]:
    exporting.require_flat(puzzle, ".xd")
    free = [sign for sign in _REBUS_SIGNS if sign not in puzzle.letters.values()]
    odd = sorted({text for text in puzzle.letters.values() if len(text) > 1 or text in "#_."})
    signs = dict(zip(odd, free))
    circles = any(marks.circle for marks in puzzle.marks.values())
    special = {
        at for at, marks in puzzle.marks.items() if (marks.circle if circles else marks.shade)
    }

    def sign(square: Square) -> str:
        if square in puzzle.blocks:
            return "_" if puzzle.marks_at(square).void else "#"
        letters = puzzle.letters.get(square, ".")
        return signs.get(letters) or (letters.lower() if square in special else letters)[0]

    headers = {name.title(): " ".join(getattr(puzzle, name).split()) for name in _HEADERS}
    headers["Rebus"] = " ".join(f"{sign}={text}" for text, sign in signs.items())
    headers["Special"] = "circle" if circles else "shaded" * bool(special)
    runs = exporting.plain_runs(puzzle, bars=False)
    pairs = exporting.clued_runs(puzzle, runs)
    sections = [
        "\n".join(f"{name}: {value}" for name, value in headers.items() if value),
        "\n".join("".join(map(sign, row)) for row in exporting.rows_of(puzzle)),
        "\n\n".join(
            "\n".join(_clue_line(*p) for p in pairs if p[0].axis == axis) for axis in (0, 1)
        ),
        puzzle.notes,
    ]
    held = [*_HELD, exporting.STYLED]
    if all(puzzle.letters.get(at, "").isalpha() and len(puzzle.letters[at]) == 1 for at in special):
        held.append("circles" if circles else "shading")
    lost = exporting.losses(puzzle, held, runs) + ["some rebus squares"] * (len(odd) > len(free))
    return encode("\n\n\n".join(sections).rstrip() + "\n"), lost
