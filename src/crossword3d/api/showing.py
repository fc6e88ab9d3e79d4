"""A puzzle or a sudoku, laid open."""

from __future__ import annotations

from typing import Any, NamedTuple

from crossword3d.api.describing import layers_of
from crossword3d.files import PathName
from crossword3d.formats import native
from crossword3d.model.puzzle import Puzzle
from crossword3d.model.statistics import statistics
from crossword3d.publish.opening import Playable, read_any
from crossword3d.sudoku import file as sudoku_file


class Shown(NamedTuple):
    puzzle: Puzzle | None
    """None for a sudoku."""
    caption: str
    layers: list[list[str]]
    document: dict[str, Any]


def show(source: Playable | PathName) -> Shown:
    item = source if isinstance(source, (Puzzle, sudoku_file.Sudoku)) else read_any(source)
    if isinstance(item, Puzzle):
        layers = [[" ".join(row) for row in layer] for layer in layers_of(item)]
        document = {**native.to_document(item, plain=True), "statistics": statistics(item)}
        return Shown(item, " by ".join(filter(None, [item.title, item.author])), layers, document)
    rows = [" ".join(item.givens[at : at + 9]) for at in range(0, len(item.givens), 9)]
    layers = [rows[at : at + 9] for at in range(0, len(rows), 9)]
    caption = f"{item.title}: {item.given_count} digits"
    return Shown(None, caption, layers, sudoku_file.to_document(item))
