"""Reading and writing one puzzle."""

from __future__ import annotations

import warnings

from crossword3d.api.requests import Withholding, withheld
from crossword3d.files import PathName
from crossword3d.formats import native
from crossword3d.formats.reading import read_puzzle
from crossword3d.model.puzzle import Puzzle
from crossword3d.publish.opening import Playable
from crossword3d.publish.saving import Target, save, target_for


def read(path: PathName) -> Puzzle:
    """A crossword in any format, which is told by its content."""
    return read_puzzle(path)


def _save(item: Playable, target: Target) -> list[str]:
    if isinstance(item, Puzzle):
        # A program can build a puzzle that no reader would take back.
        native.validated(item)
    saved = save(item, target)
    for copy in saved.kept:
        warnings.warn(f"kept the old {target.path} as {copy}", stacklevel=3)
    return list(saved.lost)


def write(
    puzzle: Playable,
    path: PathName,
    *,
    format: str | None = None,
    plain: bool = False,
    force: bool = False,
) -> list[str]:
    """Saves in the format that the name asks for, and gives what that format could not hold."""
    target = target_for(path, "puzzle.json", force, plain)
    return _save(puzzle, target._replace(format=format or target.format))


def export(
    puzzle: Playable,
    path: PathName,
    *,
    force: bool = False,
    no_reveal: bool = False,
    no_design: bool = False,
) -> None:
    """Writes the playable page, or for a name that ends in .pdf, the puzzle for paper."""
    settings = withheld(Withholding(no_reveal, no_design))
    _save(puzzle, target_for(path, "puzzle.html", force)._replace(settings=settings))
