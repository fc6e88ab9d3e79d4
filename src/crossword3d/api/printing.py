"""Laying puzzles out for paper."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass

from crossword3d.api.listening import QUIET, Listener
from crossword3d.api.requests import Output, announced, name_from, paths_among
from crossword3d.disk import STANDARD_OUTPUT, Saved
from crossword3d.errors import InputError
from crossword3d.files import PathName
from crossword3d.model.enumerations import enumerated
from crossword3d.model.puzzle import Puzzle
from crossword3d.publish.booklet import Paper
from crossword3d.publish.opening import Playable, read_any
from crossword3d.publish.printing import booklet
from crossword3d.publish.saving import named_format, save_bytes, target_for
from crossword3d.sudoku.file import Sudoku


@dataclass
class PrintRequest(Output):
    solution: bool = False
    paper: str = "a4"
    large: bool = False
    enumerations: bool | None = None


def _opened(source: Playable | PathName, enumerations: bool | None) -> Playable:
    if isinstance(source, Puzzle):
        return enumerated(source, enumerations)
    return source if isinstance(source, Sudoku) else read_any(source, enumerations)


def print_puzzles(
    puzzles: Sequence[Playable | PathName] | Playable | PathName,
    request: PrintRequest,
    listener: Listener = QUIET,
) -> Saved:
    """One booklet of crosswords and sudokus, as a PDF or as HTML."""
    sources = [puzzles] if isinstance(puzzles, (str, os.PathLike, Puzzle, Sudoku)) else puzzles
    if not sources:
        raise InputError("there is no puzzle to print")
    items = [_opened(source, request.enumerations) for source in sources]
    name, inputs = name_from(sources[0], ".pdf"), paths_among(*sources)
    target = target_for(
        request.output or name, os.path.basename(name), request.force, False, inputs
    )
    if not (target.path == STANDARD_OUTPUT or (target.published and named_format(target.path))):
        raise InputError(f"a booklet is .pdf or .html, not {target.path}")
    if target.is_input and not request.force:
        raise InputError(f"{target.path} is the puzzle being printed: give -o another name")
    paper = Paper(request.paper, request.large)
    data, warnings = booklet(items, target.format, paper, request.solution)
    return announced(Saved(warnings=tuple(warnings)).plus(save_bytes(target, data)), listener)
