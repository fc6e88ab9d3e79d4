"""A sudoku and its file. The page reads the same, and refuses a bad one in the same words."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from crossword3d.errors import InputError
from crossword3d.files import check_version, encode, looks_like_json, parse_json

FORMAT = "sudoku3d"
VERSION = 1
FLAT_CELLS, CUBE_CELLS = 81, 729


@dataclass(frozen=True)
class Sudoku:
    givens: str
    """81 or 729 digits with "." for an empty cell: x fastest, then y, then z."""
    level: str = ""
    extra: Mapping[str, Any] = field(default_factory=dict, repr=False, hash=False)

    @property
    def flat(self) -> bool:
        return len(self.givens) == FLAT_CELLS

    @property
    def title(self) -> str:
        return ("Sudoku" if self.flat else "3-D sudoku") + f" ({self.level})" * bool(self.level)

    @property
    def given_count(self) -> int:
        return len(self.givens) - self.givens.count(".")


def _givens(text: str) -> str:
    digits = re.sub(r"[\s,;|+-]", "", text).replace("0", ".").replace("…", "...")
    if stray := re.search("[^1-9.]", digits):
        raise InputError(f"a sudoku holds digits, with 0 or . for an empty cell, not '{stray[0]}'")
    if len(digits) not in (FLAT_CELLS, CUBE_CELLS):
        raise InputError(f"a sudoku has 81 or 729 cells, not {len(digits)}")
    return digits


def looks_like_sudoku(text: str) -> bool:
    if looks_like_json(text):
        return bool(re.search(rf'"format"\s*:\s*"{FORMAT}"', text))
    return bool(re.search("[0-9]", text)) and not re.search(r"[^0-9.…\s,;|+-]", text)


def parse(text: str) -> Sudoku:
    if not looks_like_json(text):
        return Sudoku(_givens(text))
    document = parse_json(text)
    if document.get("format", FORMAT) != FORMAT:
        raise InputError("this is not a sudoku")
    check_version(document.get("version"), VERSION)
    givens, level = document.get("givens"), document.get("level") or ""
    for name, value in (("givens", givens), ("level", level)):
        if not isinstance(value, str):
            raise InputError(f'"{name}" must be text')
    known = ("format", "version", "size", "level", "givens")
    sudoku = Sudoku(_givens(givens), level, {k: v for k, v in document.items() if k not in known})
    sizes = ([9, 9, 1], [9, 9]) if sudoku.flat else ([9, 9, 9],)
    if document.get("size") not in (None, 9, *sizes):
        raise InputError(f'"size" does not match the {len(sudoku.givens)} cells of "givens"')
    return sudoku


def to_document(sudoku: Sudoku) -> dict[str, Any]:
    size = [9, 9, 1 if sudoku.flat else 9]
    head = {"format": FORMAT, "version": VERSION, "size": size, "level": sudoku.level}
    return {**head, "givens": sudoku.givens, **sudoku.extra}


def dump(sudoku: Sudoku) -> bytes:
    return encode(json.dumps(to_document(sudoku), ensure_ascii=False) + "\n")
