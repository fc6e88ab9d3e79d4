"""For the commands that take a crossword or a sudoku alike."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any, Union

from crossword3d.disk import write_whole
from crossword3d.files import PathName, decode, read_bytes
from crossword3d.formats import reading, writing
from crossword3d.model.enumerations import enumerated
from crossword3d.model.puzzle import Puzzle
from crossword3d.sudoku import file as sudoku_file
from crossword3d.sudoku.file import Sudoku

Playable = Union[Puzzle, Sudoku]


def _text(data: bytes) -> str:
    text = decode(data)
    return reading.embedded_json(text) or text


def read_any(path: PathName, enumerations: bool | None = None) -> Playable:
    data = read_bytes(path, reading.LARGEST_FILE)
    with reading.naming(path):
        text = _text(data)
        if sudoku_file.looks_like_sudoku(text):
            return sudoku_file.parse(text)
        return enumerated(reading.parse(data), enumerations)


def read_sudoku(path: PathName) -> Sudoku:
    data = read_bytes(path, reading.LARGEST_FILE)
    with reading.naming(path):
        return sudoku_file.parse(_text(data))


def write_sudoku(sudoku: Sudoku, path: PathName, force: bool = False) -> None:
    """Unasked, it replaces only a sudoku that came from a seed and has not been played."""
    if not force and os.path.isfile(path):
        old = decode(writing.existing_content(path))
        if not sudoku_file.looks_like_sudoku(old):
            writing.protect(path)
        elif '"progress"' in old or ('"seed"' not in old and sudoku.givens not in old):
            raise writing.would_replace(path, "a sudoku that could not be made again")
    write_whole(path, sudoku_file.dump(sudoku))


def page_for(item: Playable | None, settings: Mapping[str, Any] | None = None) -> str:
    """With no item, the sudoku page opens at its menu."""
    from crossword3d.publish.page import assemble, puzzle_page

    if isinstance(item, Puzzle):
        return puzzle_page(item, settings)
    document = sudoku_file.to_document(item) if item else None
    return assemble("sudoku", item.title if item else "Sudoku", "en", document, settings or {})
