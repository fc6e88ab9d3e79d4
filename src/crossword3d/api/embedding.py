"""Putting a puzzle on someone else's page."""

from __future__ import annotations

import os
from dataclasses import dataclass

from crossword3d.api.listening import QUIET, Listener
from crossword3d.api.requests import Withholding, announced, name_from, withheld
from crossword3d.disk import STANDARD_OUTPUT
from crossword3d.errors import InputError
from crossword3d.files import PathName
from crossword3d.formats import native
from crossword3d.model.enumerations import enumerated
from crossword3d.model.puzzle import Puzzle
from crossword3d.publish.embedding import Embedded, as_element, as_frame
from crossword3d.publish.opening import Playable, read_any
from crossword3d.publish.saving import named_format


@dataclass
class EmbedRequest(Withholding):
    output: PathName = "."
    force: bool = False
    iframe: bool = False
    enumerations: bool | None = None


def embed_puzzle(
    puzzle: Playable | PathName, request: EmbedRequest, listener: Listener = QUIET
) -> Embedded:
    """Writes a crossword's or a sudoku's files into a folder, and gives the HTML that shows it."""
    folder = os.fspath(request.output)
    is_file = os.path.isfile(folder) or (named_format(folder) and not os.path.isdir(folder))
    if folder == STANDARD_OUTPUT or is_file:
        raise InputError(
            f"embed writes to the folder that your page is in, and {folder} is not one"
        )
    if isinstance(puzzle, (str, os.PathLike)):
        item, name = read_any(puzzle, request.enumerations), os.path.basename(name_from(puzzle, ""))
    else:
        item, name = puzzle, puzzle.title
        if isinstance(item, Puzzle):
            native.validated(item)
            item = enumerated(item, request.enumerations)
    write = as_frame if request.iframe else as_element
    embedded = write(item, name or "puzzle", folder, withheld(request), request.force)
    announced(embedded.saved, listener)
    return embedded
