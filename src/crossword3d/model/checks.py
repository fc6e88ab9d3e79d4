"""What makes a grid sound, whichever style drew it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from crossword3d.errors import plural
from crossword3d.model.drawn import joins
from crossword3d.model.geometry import Square, neighbours, reading_order, square_names
from crossword3d.model.numbering import SHORTEST_ENTRY, runs
from crossword3d.model.puzzle import Entry, Puzzle


class Fault(NamedTuple):
    kind: str
    message: str
    squares: tuple[Square, ...]


def _fault(kind: str, what: str, squares: list[Square]) -> list[Fault]:
    ordered = tuple(sorted(set(squares), key=reading_order))
    return [Fault(kind, f"{what}: {square_names(ordered)}", ordered)] if ordered else []


def cut_off_squares(open_squares: tuple[Square, ...], paths: Iterable[Entry] = ()) -> list[Square]:
    """Those outside the largest region that touching squares, and the steps of `paths`, connect."""
    leaps: defaultdict[Square, list[Square]] = defaultdict(list)
    for path in paths:
        for first, second in zip(path.cells, path.cells[1:]):
            leaps[first].append(second)
            leaps[second].append(first)
    unvisited = set(open_squares)
    largest: list[Square] = []
    for start in open_squares:
        if start not in unvisited:
            continue
        unvisited.remove(start)
        region = [start]
        for square in region:
            touching = unvisited.intersection([*neighbours(square), *leaps.get(square, ())])
            unvisited -= touching
            region.extend(touching)
        largest = max(largest, region, key=len)
    return list(set(open_squares).difference(largest))


def grid_faults(puzzle: Puzzle, min_checks: int = 1) -> list[Fault]:
    if not puzzle.open_squares:
        return [Fault("empty", "the grid has no open squares", ())]
    words = [entry for entry in puzzle.entries if len(entry.cells) >= SHORTEST_ENTRY]
    straight = {cells for _, cells in runs(puzzle.size, puzzle.blocks, puzzle.marks)}
    bent = [entry for entry in words if entry.cells not in straight and entry.steps != {entry.axis}]
    # Squares that touch should be a step of some word, but a word that winds may brush past one.
    joined = {join for entry in words for join in joins(entry.cells)}
    winding = {cell for entry in bent for cell in entry.cells}
    loose = [
        cells
        for cells in straight.difference(entry.cells for entry in words)
        if not all(join in joined or join <= winding for join in joins(cells))
    ]
    pairs = [cell for cells in loose if len(cells) == 2 for cell in cells]
    strays = [cell for cells in loose if len(cells) > 2 for cell in cells]
    cut_off = cut_off_squares(puzzle.open_squares, bent)
    lonely = [square for square, through in puzzle.entries_at.items() if len(through) < min_checks]
    too_few = "no word" if min_checks == 1 else f"fewer than {plural(min_checks, 'word')}"
    return [
        *_fault("two", "squares in a run of only two", pairs),
        *_fault("stray", "squares in a run that is not an entry", strays),
        *_fault("unchecked", f"squares in {too_few}", lonely),
        *_fault("cut-off", "squares cut off from the rest", cut_off),
    ]


def repeated_answers(puzzle: Puzzle) -> list[Fault]:
    groups: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in puzzle.entries:
        groups[entry.answer].append(entry)
    faults = []
    for answer, entries in groups.items():
        if answer and len(entries) > 1:
            names = " and ".join(entry.name for entry in entries)
            squares = tuple(cell for entry in entries for cell in entry.cells)
            faults.append(Fault("repeat", f"{answer} is used more than once: {names}", squares))
    return faults
