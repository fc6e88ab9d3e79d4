"""From a request's theme to its words, its grid's design, and what to say of the outcome."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from crossword3d.api.designing import Shape, design_of
from crossword3d.api.listening import Listener
from crossword3d.api.requests import Paths, listed
from crossword3d.errors import InputError
from crossword3d.formats.word_sheet import read_sheet
from crossword3d.make import theming
from crossword3d.make.designing import Design
from crossword3d.make.theming import LeftOut, ThemeWord
from crossword3d.model.geometry import mirror, size_name
from crossword3d.model.puzzle import Puzzle


class Theme(NamedTuple):
    title: str
    words: list[ThemeWord]
    left_out: list[LeftOut]


def read_theme(sheets: Paths, typed: str | Sequence[str], language: str) -> Theme:
    read = [read_sheet(path) for path in listed(sheets)]
    texts = [typed] if isinstance(typed, str) else typed
    if not all(isinstance(text, str) for text in texts):
        raise InputError("theme words must be text")
    rows = [row for sheet in read for row in sheet.rows]
    rows += [(word, "", "") for text in texts for word in re.split("[,;\n]", text) if word.strip()]
    words, left_out = theming.theme_of(rows, language)
    if (read or texts) and not words:
        raise InputError(str(left_out[0]) if left_out else "the theme holds no words")
    return Theme(next((sheet.title for sheet in read if sheet.title), ""), words, left_out)


def design_for(shape: Shape, theme: Sequence[ThemeWord], around: Puzzle | None) -> Design:
    if not around:
        return (
            design_of(shape, theming.suitable_size(theme, shape.style))
            if theme
            else design_of(shape)
        )
    design = design_of(shape, around.size)
    if design.size != around.size:
        raise InputError(f"the grid to build around is {size_name(around.size)}, so give no --size")
    return design


def warn_about_theme(
    puzzle: Puzzle,
    theme: Sequence[ThemeWord],
    left_out: Sequence[LeftOut],
    design: Design,
    listener: Listener,
) -> None:
    for item in left_out:
        listener.warn(str(item))
    if not theme or design.chosen_style != "american":
        return
    entries = [entry for entry in puzzle.entries if entry.theme]
    starts = {entry.cells[0] for entry in entries}
    for entry in entries:
        if mirror(entry.cells[-1], puzzle.size) not in starts:
            listener.warn(
                f"{entry.answer} is placed, but {theming.lack_of_partner(len(entry.cells))}"
            )
