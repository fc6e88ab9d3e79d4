"""Entries that the blocks imply are *derived*. Any other, such as one that turns, is *drawn*.

A drawn entry cannot be worked out again, so it must outlive a change of blocks. The page has the
same rules, and tests/cases/paths.json holds the two together.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from crossword3d.model.geometry import Square, reading_order
from crossword3d.model.numbering import find_entries
from crossword3d.model.puzzle import PLAIN, Entry, Puzzle


def joins(cells: Sequence[Square]) -> Iterator[frozenset[Square]]:
    """The steps of a path, which are the same in either direction."""
    return map(frozenset, zip(cells, cells[1:]))


def _derived_paths(puzzle: Puzzle) -> set[tuple[Square, ...]]:
    return {entry.cells for entry in find_entries(puzzle.size, puzzle.blocks, puzzle.marks)}


def drawn_entries(puzzle: Puzzle) -> list[Entry]:
    """Those that are not a whole straight run, read forwards."""
    derived = _derived_paths(puzzle)
    return [entry for entry in puzzle.entries if entry.cells not in derived]


def _renumbered(entries: list[Entry], drawn: set[tuple[Square, ...]]) -> Iterator[Entry]:
    """A drawn entry keeps its label, or its lack of a number."""
    numbers: dict[Square, int] = {}
    names: set[tuple[str, str]] = set()
    for entry in entries:
        if entry.number or entry.cells not in drawn:
            number = numbers.setdefault(entry.cells[0], len(numbers) + 1)
            entry = replace(entry, number=number, label=entry.label if entry.cells in drawn else "")
            # Two entries may set off the same way from one square: 1 Across and 1b Across.
            twin = ""
            while (entry.heading, entry.name) in names:
                twin += "b"
                entry = replace(entry, label=f"{number}{twin}")
            names.add((entry.heading, entry.name))
        yield entry


def with_blocks(puzzle: Puzzle, blocks: Iterable[Square]) -> Puzzle:
    """The puzzle with other blocks. Entries that are still there keep their clues and links.

    A run becomes an entry unless a drawn one already follows it, or the setter had left it out.
    """
    blocked = frozenset(blocks)
    toggled = blocked ^ puzzle.blocks
    unlabelled = ((at, replace(old, label="")) for at, old in puzzle.marks.items())
    marks = {at: new for at, new in unlabelled if at not in toggled and new != PLAIN}
    runs = find_entries(puzzle.size, blocked, marks)
    drawn = {entry.cells for entry in drawn_entries(puzzle) if blocked.isdisjoint(entry.cells)}
    standing = drawn.union(run.cells for run in runs)
    kept = [(place, entry) for place, entry in enumerate(puzzle.entries) if entry.cells in standing]
    settled = _derived_paths(puzzle) if drawn else {entry.cells for _, entry in kept}
    followed = {join for cells in drawn for join in joins(cells)}
    added = [
        (-1, run)
        for run in runs
        if run.cells not in settled and not followed.issuperset(joins(run.cells))
    ]
    ordered = sorted(
        kept + added,
        key=lambda item: (
            reading_order(item[1].cells[0]),
            item[1].axis,
            item[1].cells not in drawn,
        ),
    )
    places = {old: new for new, (old, _) in enumerate(ordered)}
    entries = tuple(
        replace(entry, continues=tuple(places[old] for old in entry.continues if old in places))
        for entry in _renumbered([entry for _, entry in ordered], drawn)
    )
    letters = {at: text for at, text in puzzle.letters.items() if at not in blocked}
    return replace(puzzle, blocks=blocked, entries=entries, letters=letters, marks=marks, id="")
