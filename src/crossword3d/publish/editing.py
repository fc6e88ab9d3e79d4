"""Saving a puzzle again and again as its clues are written, while others may be writing too."""

from __future__ import annotations

import os
import re
from dataclasses import replace

from crossword3d.disk import STANDARD_OUTPUT, Saved, turn_at, unused_name
from crossword3d.errors import InputError
from crossword3d.files import decode
from crossword3d.model.authorship import STAMP
from crossword3d.model.puzzle import Entry, Puzzle
from crossword3d.publish.guarding import existing_content, held_by
from crossword3d.publish.saving import Target, check, save, target_for


def _is_written(entry: Entry) -> bool:
    return bool(entry.clue) and not entry.clue_source


def _merged(base: Puzzle, mine: Puzzle, theirs: Puzzle) -> Puzzle | None:
    """Theirs, with what changed from base to mine. None if both changed the same thing."""
    shapes = [[(entry.cells, entry.answer) for entry in p.entries] for p in (base, theirs)]
    if shapes[0] != shapes[1]:
        return None
    entries = []
    for old, own, other in zip(base.entries, mine.entries, theirs.entries):
        if other.clue == old.clue:
            entries.append(other if own == old else own)
        elif own.clue in (old.clue, other.clue) or not _is_written(own):
            entries.append(other)
        elif _is_written(other):
            return None
        else:
            entries.append(own)
    credits = []
    for name in ("title", "author"):
        before, own_text, other_text = (getattr(p, name) for p in (base, mine, theirs))
        if len({before, own_text, other_text}) == 3:
            return None
        credits.append(other_text if own_text == before else own_text)
    extra = {name: value for name, value in theirs.extra.items() if name != STAMP}
    return replace(theirs.with_entries(entries), title=credits[0], author=credits[1], extra=extra)


class Editor:
    def __init__(self, source: str, puzzle: Puzzle, target: Target, in_place: bool) -> None:
        """`puzzle` is what was read from `source`. `in_place` means that no output was named."""
        stored = decode(existing_content(source))
        plain = target.plain or bool(re.search(r'"encoding":\s*"plain"', stored))
        target = target._replace(plain=plain, format="crossword3d" if in_place else target.format)
        self._target = target
        self._foreign = in_place and not (
            stored.lstrip().startswith("{") and re.search(r'"size"\s*:', stored)
        )
        self._base = puzzle
        self._seen = puzzle if target.is_input else None
        self._trusted = target.is_input and target.format == "crossword3d"
        self.saved = Saved()

    def _check_form(self, typing: bool = False) -> None:
        target = self._target
        if self._foreign or target.format == "grid" or (typing and target.format == "pdf"):
            raise InputError(
                f"{target.path} is not a crossword3d file: give -o FILE.json for the result"
            )

    def check(self, typing: bool = False) -> None:
        """Refuses what saving would refuse. Clues that are typed must be able to be read back."""
        target = self._target
        self._check_form(typing)
        if typing and target.path == STANDARD_OUTPUT:
            raise InputError("typed clues are saved one by one: give -o FILE.json for them")
        if not self._trusted:
            check(target, self._base)

    def _reconciled(self, puzzle: Puzzle) -> Puzzle:
        path = self._target.path
        if self._seen is None or not os.path.isfile(path):
            return puzzle
        theirs = held_by(path).item
        if theirs == self._seen:
            return puzzle
        merged = _merged(self._base, puzzle, theirs) if isinstance(theirs, Puzzle) else None
        if merged or self._target.force:
            return merged or puzzle
        rescue = unused_name(os.path.splitext(path)[0] + ".json", "unsaved")
        save(puzzle, target_for(rescue, rescue, plain=self._target.plain))
        raise InputError(f"something else changed {path} meanwhile, so these clues are in {rescue}")

    def save(self, puzzle: Puzzle) -> Puzzle:
        """Gives the puzzle as saved, with any clues that others have saved meanwhile."""
        target = self._target
        self._check_form()
        if target.path == STANDARD_OUTPUT:
            self.saved = save(puzzle, target)
            return puzzle
        with turn_at(target.path):
            puzzle = self._reconciled(puzzle)
            saved = save(puzzle, target._replace(force=target.force or self._trusted))
            written = held_by(target.path).item
        self._seen = written if isinstance(written, Puzzle) else None
        self._base, self._trusted = puzzle, True
        self.saved = Saved(*(tuple(dict.fromkeys(part)) for part in self.saved.plus(saved)))
        return puzzle
