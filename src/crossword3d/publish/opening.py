"""For the commands that take a crossword or a sudoku alike."""

from __future__ import annotations

from typing import Union

from crossword3d.files import PathName, decode, encode, read_bytes
from crossword3d.formats import reading
from crossword3d.model.enumerations import enumerated
from crossword3d.model.puzzle import Puzzle
from crossword3d.sudoku import file as sudoku_file
from crossword3d.sudoku.file import Sudoku

Playable = Union[Puzzle, Sudoku]


def _text(data: bytes) -> str:
    text = decode(data)
    return reading.embedded_json(text) or text


def parse_any(data: bytes) -> Playable:
    text = decode(data)
    if embedded := reading.embedded_json(text):
        text, data = embedded, encode(embedded)
    return sudoku_file.parse(text) if sudoku_file.looks_like_sudoku(text) else reading.parse(data)


def read_any(path: PathName, enumerations: bool | None = None) -> Playable:
    data = read_bytes(path, reading.LARGEST_FILE)
    with reading.naming(path):
        item = parse_any(data)
    return enumerated(item, enumerations) if isinstance(item, Puzzle) else item


def read_sudoku(path: PathName) -> Sudoku:
    data = read_bytes(path, reading.LARGEST_FILE)
    with reading.naming(path):
        return sudoku_file.parse(_text(data))
