"""What would be lost if a file were replaced.

Plainly a person's work, such as a written clue in a puzzle file, is refused. Anything else that may
be theirs is named, so that the writer can keep a copy.
"""

from __future__ import annotations

import os
from typing import NamedTuple

from crossword3d.errors import InputError, plural
from crossword3d.files import read_bytes
from crossword3d.formats.reading import LARGEST_FILE
from crossword3d.formats.writing import format_for
from crossword3d.model.authorship import STAMP, Fact, contents, digest, persons_work
from crossword3d.model.puzzle import Puzzle
from crossword3d.publish.opening import Playable, parse_any
from crossword3d.sudoku.file import Sudoku

GENERATOR = '<meta name="generator" content="crossword3d">'


class Held(NamedTuple):
    """What a file holds."""

    item: Playable | None = None
    published: bool = False
    """Whether it is a page or a PDF that we made."""
    foreign: bool = False


def would_replace(path: str, what: str) -> InputError:
    return InputError(f"{path} holds {what}; give --force to replace it")


def existing_content(path: str) -> bytes:
    return read_bytes(path, LARGEST_FILE) if os.path.isfile(path) else b""


def is_published(path: str) -> bool:
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        head = file.read(4096)
        if head.startswith(b"%PDF"):
            return b"/Creator (crossword3d)" in head + file.read()
    return GENERATOR.encode() in head


def _item_in(data: bytes) -> Playable | None:
    try:
        return None if data.startswith(b"%PDF") else parse_any(data)
    except InputError:
        return None


def held_by(path: str) -> Held:
    if not os.path.isfile(path):
        return Held()
    published = is_published(path)
    try:
        data = existing_content(path)
    except InputError:
        return Held(None, published, not published)
    item = _item_in(data)
    return Held(item, published, bool(data.strip()) and item is None and not published)


def _plain_work_in_puzzle(path: str, old: Puzzle, new: Puzzle | None) -> str | None:
    written = {entry.clue for entry in old.entries if entry.clue and not entry.clue_source}
    if lost := written - {entry.clue for entry in (new.entries if new else ())}:
        return plural(len(lost), "written clue")
    if old.notes and not (new and new.notes):
        return "a puzzle with notes"
    # Nothing says that a program drew a text grid, or put the letters in an unfinished one.
    drawn = format_for(path) == "grid" or (old.letters and not old.filled)
    same_blocks = new and (new.size, new.blocks) == (old.size, old.blocks)
    carried = new and same_blocks and old.letters.items() <= new.letters.items()
    return "another grid" if drawn and not carried else None


def _plain_work_in_sudoku(old: Sudoku, new: Playable | None) -> str | None:
    if not isinstance(new, Sudoku):
        return "a sudoku"
    remade = "seed" in old.extra or old.givens == new.givens
    played = "progress" in old.extra and old != new
    return "a sudoku that could not be made again" if played or not remade else None


def refuse_loss(path: str, held: Held, new: Playable | None, publishing: bool) -> None:
    what = None
    if held.foreign:
        what = f"something that {'crossword3d did not make' if publishing else 'is not a puzzle'}"
    elif held.published or publishing:
        return
    elif isinstance(held.item, Puzzle):
        what = _plain_work_in_puzzle(path, held.item, new if isinstance(new, Puzzle) else None)
    elif held.item:
        what = _plain_work_in_sudoku(held.item, new)
    if what:
        raise would_replace(path, what)


def _contents(item: Playable | None) -> set[Fact]:
    if not isinstance(item, Sudoku):
        return contents(item) if item else set()
    added = (pair for pair in item.extra.items() if pair[0] not in (STAMP, "seed"))
    return {("digits", item.givens), *(("added fields", ascii(pair)) for pair in added)}


def _work(item: Playable) -> set[Fact]:
    if isinstance(item, Puzzle):
        return persons_work(item)
    made = item.extra.get(STAMP) == digest(item.givens)
    return {fact for fact in _contents(item) if not (made and fact[0] == "digits")}


def work_lost(held: Held, data: bytes, is_input: bool) -> list[str]:
    """The kinds of work that `data` lacks. All of a command's own input counts as work."""
    if held.foreign:
        return ["content"]
    work = set() if held.item is None else _contents(held.item) if is_input else _work(held.item)
    # The new bytes are read back, since their format may not hold all that it was given.
    return sorted({kind for kind, _ in work - _contents(_item_in(data))}) if work else []
