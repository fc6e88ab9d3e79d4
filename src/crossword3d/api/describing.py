"""A crossword in a line, or as rows of signs."""

from __future__ import annotations

from crossword3d.errors import plural
from crossword3d.formats import grid_text
from crossword3d.model.geometry import size_name
from crossword3d.model.puzzle import Puzzle
from crossword3d.model.statistics import statistics


def headline(puzzle: Puzzle) -> str:
    figures = statistics(puzzle)
    text = f"{size_name(puzzle.size)}: {plural(figures['entries'], 'entry', 'entries')}"
    text += f", {figures['words_per_letter']:.2f} words per letter"
    return text if puzzle.flat else f"{text}, {figures['summary']}"


def layers_of(puzzle: Puzzle) -> list[list[list[str]]]:
    """The sign of each square, by layer and row."""
    return [grid_text.layer_rows(puzzle, z) for z in range(puzzle.size[2])]
