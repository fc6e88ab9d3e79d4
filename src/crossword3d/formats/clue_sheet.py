"""Clues as a table that a spreadsheet can open, and as one saves it."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from crossword3d.errors import InputError, shorten
from crossword3d.model.letters import language_of
from crossword3d.model.naming import entry_names, plain_name
from crossword3d.model.puzzle import Puzzle

# A spreadsheet would take a cell that starts like this for a formula. An apostrophe makes it text.
_FORMULA = re.compile(r"'*[=+\-@]")
_CLUE_HEADINGS = ("clue", "clues", "hint", "definition", "question", "meaning")
_KEY_HEADINGS = ("entry", "key", "slot", "number", "no", "direction", "term", "answer", "word")
_HEAD_ROWS = 10
_Rows = list[tuple[int, list[str]]]


class Row(NamedTuple):
    line: int
    keys: tuple[str, ...]
    clue: str
    clue_type: str = ""

    def __str__(self) -> str:
        return f"line {self.line} ({shorten(' '.join(self.keys) or self.clue)})"


class Imported(NamedTuple):
    puzzle: Puzzle
    unmatched: list[Row]
    kept: list[str]
    """Entries whose own clue was left in place of the sheet's."""
    keyed: bool = False
    """Whether the sheet names entries, and not just words."""


def write(puzzle: Puzzle) -> bytes:
    sheet = io.StringIO()
    rows = [("entry", "answer", "clue"), *((e.key, e.answer, e.clue) for e in puzzle.entries)]
    csv.writer(sheet, delimiter="\t", lineterminator="\n").writerows(
        ["'" + cell if _FORMULA.match(cell.lstrip()) else cell for cell in row] for row in rows
    )
    # Without the byte-order mark, Excel misreads accents.
    return sheet.getvalue().encode("utf-8-sig", "replace")


def _separator(lines: list[str]) -> str:
    """The one that comes first on most lines. Keys are short and plain, and clues are not."""
    firsts = [found[0] for line in lines if (found := re.search("[\t;,|:]", line))]
    return max(
        "\t;,|:", key=lambda sign: firsts.count(sign) + 2 * (sign == "\t" and sign in firsts)
    )


def _split(text: str) -> tuple[str, _Rows]:
    lines = text.replace("\0", "").split("\n")
    separator = _separator(lines[:200])
    # A spreadsheet quotes whole cells. A person typing just begins a clue with a quotation mark.
    rows, number = [], 0
    while number < len(lines):
        reader = csv.reader(
            (line + "\n" for line in lines[number : number + 20]),
            delimiter=separator,
            strict=True,
            skipinitialspace='"' in lines[number],
        )
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:
            cells, taken = lines[number].split(separator), 1
        if "".join(cells).strip() and not lines[number].startswith(("#", "sep=")):
            rows.append((number + 1, cells))
        number += taken
    return separator, rows


def _as_typed(cell: str) -> str:
    cell = " ".join(cell.split())
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _under_header(header: list[str], rows: _Rows, separator: str) -> list[Row] | None:
    names = list(map(plain_name, header))
    clue_at = next((names.index(name) for name in _CLUE_HEADINGS if name in names), None)
    type_at = next((names.index(name) for name in ("type", "cluetype") if name in names), None)
    keys_at = [names.index(name) for name in _KEY_HEADINGS if name in names]
    if clue_at is None or not keys_at:
        return None
    # A clue typed by hand in the last column may hold the separator without quotes.
    clue_end = None if clue_at == len(names) - 1 and separator != "\t" else clue_at + 1
    found = []
    for line, cells in rows:
        if cells != header:
            padded = [*map(_as_typed, cells), *[""] * len(names)]
            keys = tuple(padded[at] for at in keys_at if padded[at])
            clue = _as_typed(separator.join(cells[clue_at:clue_end]).rstrip(separator))
            found.append(Row(line, keys, clue, "" if type_at is None else padded[type_at]))
    return found


def header_line(text: str) -> int:
    """The number of the line that names the columns, or 0."""
    separator, rows = _split("\n".join(text.split("\n", 200)[:200]))
    headers = (n for n, cells in rows[:_HEAD_ROWS] if _under_header(cells, [], separator) == [])
    return next(headers, 0)


def read_rows(text: str, is_key: re.Pattern[str] | None = None) -> list[Row]:
    """With no header, the first cell is a key, as are those after it that `is_key` matches."""
    separator, rows = _split(text)
    for place, (_, header) in enumerate(rows[:_HEAD_ROWS]):
        if (headed := _under_header(header, rows[place + 1 :], separator)) is not None:
            return headed
    found = []
    for line, cells in rows:
        while not cells[0].strip():
            cells = cells[1:]
        count = 1
        while is_key and count < len(cells) - 1 and is_key.fullmatch(plain_name(cells[count])):
            count += 1
        rest = cells[count : count + 1] if separator == "\t" else cells[count:]
        keys = tuple(filter(None, map(_as_typed, cells[:count])))
        found.append(Row(line, keys, _as_typed(separator.join(rest).rstrip(separator))))
    return found


def _find_entry(
    row: Row, puzzle: Puzzle, names: dict[str, int], answers: dict[str, int]
) -> int | None:
    """An answer outranks a name: a clue written for another word must not land on this one."""
    fold = language_of(puzzle.language).squares
    keys = list(row.keys)
    named = None
    for width in (2, 1):
        for start in range(len(keys) - width + 1):
            name = plain_name("".join(keys[start : start + width]))
            if named is None and name in names:
                named = names[name]
                del keys[start : start + width]
    words = ["".join(fold(key)) for key in keys]
    if named is not None and (not words or puzzle.entries[named].answer in ("", *words)):
        return named
    return next((answers[word] for word in words if word in answers), None)


def apply(text: str, puzzle: Puzzle, force: bool = False, by_word: Sequence[Row] = ()) -> Imported:
    """Drafted clues give way to the sheet's. A person's do so only with `force`.

    `by_word` is the same text read as a word sheet, which serves unless it is keyed by entry.
    """
    names = entry_names(puzzle)
    answers = {entry.answer: index for index, entry in enumerate(puzzle.entries) if entry.answer}
    known = [*map(re.escape, answers), "across", "down", "away", ""]
    rows = read_rows(text, re.compile("|".join(known), re.I))

    def matches(reading: Sequence[Row]) -> int:
        return sum(_find_entry(row, puzzle, names, answers) is not None for row in reading)

    keyed = any(plain_name("".join(row.keys[:width])) in names for row in rows for width in (1, 2))
    # A keyed sheet gives way only if it cannot be read as one, as with "3x - A clue".
    if by_word and matches(rows) <= (0 if keyed else matches(by_word)):
        rows = list(by_word)
    entries = list(puzzle.entries)
    result = Imported(puzzle, [], [], keyed)
    matched = 0
    for row in rows:
        index = _find_entry(row, puzzle, names, answers)
        if index is None:
            result.unmatched.append(row)
            continue
        matched += 1
        entry = entries[index]
        # In a sheet with no clue column, the last cell is the answer.
        if row.clue in ("", entry.answer, " ".join(entry.clue.split())):
            continue
        if entry.clue and not entry.clue_source and not force:
            result.kept.append(entry.name)
        else:
            entries[index] = entry.with_clue(row.clue)
    if not matched:
        first = f"; the first is {rows[0]}" if rows else ""
        raise InputError(f"no row names an entry (such as 3x) or an answer of this puzzle{first}")
    return result._replace(puzzle=puzzle.with_entries(entries))
