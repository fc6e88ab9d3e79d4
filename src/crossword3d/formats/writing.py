"""A puzzle as the bytes of a format. publish/saving.py puts them on the disk."""

from __future__ import annotations

import os
from importlib import import_module

from crossword3d.errors import InputError
from crossword3d.files import PathName, encode
from crossword3d.formats import grid_text, native
from crossword3d.model.puzzle import Puzzle

SUFFIXES = {
    ".json": "crossword3d",
    ".txt": "grid",
    ".puz": "puz",
    ".ipuz": "ipuz",
    ".jpz": "jpz",
    ".xd": "xd",
    ".exolve": "exolve",
}
FORMATS = (*SUFFIXES.values(), "definition")


def format_for(path: PathName) -> str:
    return SUFFIXES.get(os.path.splitext(path)[1].lower(), "crossword3d")


def serialise(puzzle: Puzzle, name: str, plain: bool = False) -> tuple[bytes, list[str]]:
    """The file's bytes, and the things that its format could not hold."""
    if name == "crossword3d":
        return native.dump(native.to_document(puzzle, plain)), []
    if name == "grid":
        lost = ["clues"] * any(entry.clue for entry in puzzle.entries)
        return encode(grid_text.write(puzzle)), lost + ["marked squares"] * bool(puzzle.marks)
    if name not in FORMATS:
        raise InputError(f"no format '{name}': choose {', '.join(FORMATS)}")
    written: tuple[bytes, list[str]] = import_module(f"crossword3d.formats.{name}").write(puzzle)
    return written
