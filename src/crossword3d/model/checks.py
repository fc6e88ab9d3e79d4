"""What makes a grid sound, whichever style drew it."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from crossword3d.errors import plural
from crossword3d.model.geometry import Square, neighbours, reading_order, square_names
from crossword3d.model.numbering import runs
from crossword3d.model.puzzle import Puzzle


class Fault(NamedTuple):
    kind: str
    message: str
    squares: tuple[Square, ...]


def _fault(kind: str, what: str, squares: list[Square]) -> list[Fault]:
    ordered = tuple(sorted(set(squares), key=reading_order))
    return [Fault(kind, f"{what}: {square_names(ordered)}", ordered)] if ordered else []


def cut_off_squares(open_squares: tuple[Square, ...]) -> list[Square]:
    """Those outside the largest connected region."""
    unvisited = set(open_squares)
    largest: list[Square] = []
    for start in open_squares:
        if start not in unvisited:
            continue
        unvisited.remove(start)
        region = [start]
        for square in region:
            touching = unvisited.intersection(neighbours(square))
            unvisited -= touching
            region.extend(touching)
        largest = max(largest, region, key=len)
    return list(set(open_squares).difference(largest))


def grid_faults(puzzle: Puzzle, min_checks: int = 1) -> list[Fault]:
    if not puzzle.open_squares:
        return [Fault("empty", "the grid has no open squares", ())]
    joined = {frozenset(pair) for e in puzzle.entries for pair in zip(e.cells, e.cells[1:])}
    pairs: list[Square] = []
    strays: list[Square] = []
    for _, cells in runs(puzzle.size, puzzle.blocks, puzzle.marks):
        if len(cells) == 2:
            pairs += cells
        elif not joined.issuperset(map(frozenset, zip(cells, cells[1:]))):
            strays += cells
    lonely = [square for square, through in puzzle.entries_at.items() if len(through) < min_checks]
    too_few = "no word" if min_checks == 1 else f"fewer than {plural(min_checks, 'word')}"
    return [
        *_fault("two", "squares in a run of only two", pairs),
        *_fault("stray", "squares in a run that is not an entry", strays),
        *_fault("unchecked", f"squares in {too_few}", lonely),
        *_fault("cut-off", "squares cut off from the rest", cut_off_squares(puzzle.open_squares)),
    ]


def repeated_answers(puzzle: Puzzle) -> list[Fault]:
    faults = []
    for answer, count in Counter(entry.answer for entry in puzzle.entries).items():
        if answer and count > 1:
            entries = [entry for entry in puzzle.entries if entry.answer == answer]
            names = " and ".join(entry.name for entry in entries)
            squares = tuple(cell for entry in entries for cell in entry.cells)
            faults.append(Fault("repeat", f"{answer} is used more than once: {names}", squares))
    return faults
