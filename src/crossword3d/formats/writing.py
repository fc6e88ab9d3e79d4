"""Saving a puzzle in the format its file name asks for, without losing anyone's work."""

from __future__ import annotations

import os
import re
from importlib import import_module

from crossword3d.disk import write_whole
from crossword3d.errors import InputError, plural
from crossword3d.files import PathName, decode, encode, read_bytes
from crossword3d.formats import grid_text, native
from crossword3d.formats.reading import LARGEST_FILE, parse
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


def existing_content(path: PathName) -> bytes:
    return read_bytes(path, LARGEST_FILE) if os.path.isfile(path) else b""


def would_replace(path: PathName, what: str) -> InputError:
    return InputError(f"{os.fspath(path)} holds {what}; give --force to replace it")


def _persons_words(puzzle: Puzzle) -> set[str]:
    clues = {entry.clue for entry in puzzle.entries if not entry.clue_source}
    return clues - {""}


def protect(path: PathName, replacement: Puzzle | None = None) -> None:
    """Refuses to replace a file that has something a person wrote and `replacement` lacks."""
    try:
        data = existing_content(path)
        old = parse(data) if data.strip() else None
    except InputError:
        raise would_replace(path, "something that is not a puzzle") from None
    if old is None:
        return
    kept = {entry.clue for entry in replacement.entries} if replacement else set()
    if lost := _persons_words(old) - kept:
        raise would_replace(path, plural(len(lost), "written clue"))
    if old.notes and not (replacement and replacement.notes):
        raise would_replace(path, "a puzzle with notes")
    # Nothing says that a program drew a text grid, or put the letters in an unfinished one.
    drawn = format_for(path) == "grid" or (old.letters and not old.filled)
    same_blocks = replacement and (replacement.size, replacement.blocks) == (old.size, old.blocks)
    if drawn and not (
        replacement and same_blocks and old.letters.items() <= replacement.letters.items()
    ):
        raise would_replace(path, "another grid")


def write_puzzle(
    puzzle: Puzzle,
    path: PathName,
    name: str | None = None,
    plain: bool = False,
    force: bool = False,
) -> list[str]:
    data, lost = serialise(puzzle, name or format_for(path), plain)
    if not force and not (
        os.path.isfile(path)
        and os.path.getsize(path) == len(data)
        and existing_content(path) == data
    ):
        protect(path, puzzle)
    write_whole(path, data)
    return lost


class Editor:
    """Saves a puzzle again and again as its clues are written, in the form it came in."""

    def __init__(self, source: PathName, target: PathName | None, plain: bool, force: bool) -> None:
        self._path = target or source
        self._seen = existing_content(self._path)
        self._trusted = force or os.path.realpath(self._path) == os.path.realpath(source)
        self._force = force
        self._plain = plain or bool(re.search(rb'"encoding":\s*"plain"', existing_content(source)))
        self._foreign = not target and not re.search(r'"size"\s*:', decode(self._seen))
        self._foreign |= self._seen.startswith(b"<!doctype") or format_for(self._path) == "grid"

    def save(self, puzzle: Puzzle) -> None:
        name = os.fspath(self._path)
        if self._foreign:
            raise InputError(f"{name} is not a crossword3d file: give -o FILE.json for the result")
        if not self._force and existing_content(self._path) != self._seen:
            rescue = f"{os.path.splitext(name)[0]}.{os.getpid()}.json"
            write_puzzle(puzzle, rescue, plain=self._plain)
            raise InputError(
                f"something else changed {name} meanwhile, so these clues are in {rescue}"
            )
        write_puzzle(puzzle, self._path, plain=self._plain, force=self._trusted)
        self._seen, self._trusted = existing_content(self._path), True
