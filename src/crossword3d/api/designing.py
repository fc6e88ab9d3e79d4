"""Designing an empty grid."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from crossword3d.api.listening import QUIET, Listener
from crossword3d.api.requests import Output, WordChoice, Wording
from crossword3d.api.results import Made, delivered, targets_of, worded
from crossword3d.api.vocabulary import vocabulary
from crossword3d.make.designing import Design
from crossword3d.make.filling import Settings
from crossword3d.make.making import fillable_grid
from crossword3d.model.authorship import Origin, stamped
from crossword3d.model.geometry import Size, parse_size

_USUAL_SIZE = 5
PATTERN_FIELDS = (
    "symmetric",
    "min_checks",
    "breaks",
    "words_per_letter",
    "blocks",
    "min_length",
    "max_length",
    "max_entries",
)


@dataclass(repr=False, eq=False)
class Shape:
    size: int | str | Sequence[int] | None = None
    style: str | None = None
    symmetric: bool = True
    min_checks: int = 1
    breaks: float | None = None
    words_per_letter: float | None = None
    blocks: float | None = None
    min_length: int | None = None
    max_length: int | None = None
    max_entries: int | None = None


@dataclass
class GridRequest(Output, WordChoice, Wording, Shape):
    seed: int | None = None


def design_of(shape: Shape, usual_size: int | Size = _USUAL_SIZE) -> Design:
    size = parse_size(usual_size if shape.size is None else shape.size)
    return Design(size, shape.style, **{name: getattr(shape, name) for name in PATTERN_FIELDS})


def make_grid(request: GridRequest, listener: Listener = QUIET) -> Made:
    design, words = design_of(request), vocabulary(request, listener).words
    settings = Settings(request.seed, min_score=request.min_score, level=request.level).seeded()
    grid = fillable_grid(design, words, settings).grid
    for text in design.warnings(grid):
        listener.warn(text)
    grid = stamped(worded(grid, request), None if request.title or request.author else Origin())
    saved = delivered(grid, targets_of(request, "grid.json"), listener)
    return Made(grid, settings.seed or 0, saved, varies=design.varies)
