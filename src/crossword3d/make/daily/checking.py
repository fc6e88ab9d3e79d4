"""The daily's rules that concern its file, and the days before it."""

from __future__ import annotations

import os
from typing import Callable

from crossword3d.make.daily.archive import as_date, recent_words
from crossword3d.make.daily.rules import daily_faults
from crossword3d.model.checks import Fault
from crossword3d.model.puzzle import Puzzle


def file_faults(
    path: str, puzzle: Puzzle, stored_answers: list[str], read: Callable[[str], Puzzle | None]
) -> list[Fault]:
    folder, name = os.path.split(path)
    date = as_date(os.path.splitext(name)[0])
    faults = daily_faults(puzzle, recent_words(folder, date, read) if date else {})
    for entry, stored in zip(puzzle.entries, stored_answers):
        if stored != entry.answer:
            message = f"{entry.name} is not stored as plain capitals, {entry.answer}"
            faults.append(Fault("daily", message, entry.cells))
    return faults
