"""The last steps of every job that makes a crossword, and what such a job gives back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from crossword3d import publish
from crossword3d.api.listening import Listener
from crossword3d.api.requests import Output, Wording, announced, paths_among
from crossword3d.disk import STANDARD_OUTPUT, Saved
from crossword3d.errors import InputError
from crossword3d.formats import grid_text
from crossword3d.make.review import review
from crossword3d.model.checks import Fault
from crossword3d.model.enumerations import enumerated
from crossword3d.model.puzzle import Puzzle
from crossword3d.model.statistics import Statistics, statistics

if TYPE_CHECKING:
    from crossword3d.make.filling import Fill
    from crossword3d.publish.saving import Target

_MOST_WARNINGS = 8


class Made(NamedTuple):
    puzzle: Puzzle
    seed: int
    saved: Saved
    concerns: Sequence[Fault] = ()
    """What an editor would query."""
    fill: Fill | None = None
    """How the search went, if there was one."""
    preferred: Sequence[str] = ()
    """The words that it was asked to work in."""
    unplaced: Sequence[str] = ()
    """The words that a theme or a freeform grid had no room for."""
    varies: bool = True
    """Whether another seed could give another result."""

    @property
    def statistics(self) -> Statistics:
        return statistics(self.puzzle)

    @property
    def grid_text(self) -> str:
        return grid_text.write(self.puzzle)


def targets_of(
    request: Output, name: str, page: bool = False, source: object = None
) -> list[Target]:
    """`name` is the file's, if the output is a folder."""
    if page and request.output in (None, "", STANDARD_OUTPUT):
        raise InputError("--open needs -o, to say where the page goes")
    if not request.output:
        return []
    target = publish.target_for(
        publish.in_folder(request.output, name),
        "puzzle.json",
        request.force,
        request.plain,
        paths_among(source),
    )
    return publish.with_companions(target, page)


def delivered(puzzle: Puzzle, targets: Sequence[Target], listener: Listener) -> Saved:
    return announced(publish.save_new(puzzle, targets), listener) if targets else Saved()


def worded(puzzle: Puzzle, wording: Wording) -> Puzzle:
    puzzle = enumerated(puzzle, wording.enumerations)
    title, author = wording.title or puzzle.title, wording.author or puzzle.author
    return replace(puzzle, title=title, author=author)


def reviewed(puzzle: Puzzle, level: str, listener: Listener) -> list[Fault]:
    concerns = review(puzzle, level)
    for concern in concerns[:_MOST_WARNINGS]:
        listener.warn(concern.message)
    if len(concerns) > _MOST_WARNINGS:
        listener.warn(f"and {len(concerns) - _MOST_WARNINGS} more, which `check` lists")
    return concerns
