"""Telling the words from the loose letters in a grid that a setter has begun."""

from __future__ import annotations

from collections.abc import Iterator

from crossword3d.lexicon.lookup import look_up
from crossword3d.lexicon.wordlist import WordList
from crossword3d.make.theming import ThemeWord
from crossword3d.model.geometry import Axis, Square, all_squares, inside, step
from crossword3d.model.letters import language_of
from crossword3d.model.numbering import SHORTEST_ENTRY, find_entries
from crossword3d.model.puzzle import Entry, Puzzle


def _strings(grid: Puzzle) -> tuple[Entry, ...]:
    """Every straight run of three or more letters."""
    unlettered = frozenset(all_squares(grid.size)).difference(grid.letters)
    return Puzzle(
        grid.size, unlettered, find_entries(grid.size, unlettered, {}), grid.letters
    ).entries


def drawn_words(grid: Puzzle, words: WordList) -> Iterator[tuple[Square, Axis, ThemeWord]]:
    """The strings that are meant to be whole entries. Any other may grow into a longer word."""
    strings, symbols = _strings(grid), language_of(words.language).symbols
    known = {entry.cells: entry for entry in grid.entries}
    for string in strings:
        ends = step(string.cells[0], string.axis, -1), step(string.cells[-1], string.axis)
        closed = all(end in grid.blocks or not inside(end, grid.size) for end in ends)
        # The columns of stacked words are strings too, but nobody chose them.
        by_chance = all(
            any(cell in other.cells and len(other.cells) > len(string.cells) for other in strings)
            for cell in string.cells
        )
        if not closed and by_chance:
            continue
        unextendable = len(string.cells) > SHORTEST_ENTRY and not look_up(
            words, contains=string.answer
        )
        if closed or string.answer in words or unextendable:
            entry = known.get(string.cells, string)
            spelling = entry.spelling or words.spelling(string.answer) or string.answer
            word = ThemeWord(symbols(string.answer), spelling, entry.clue, entry.clue_type)
            yield string.cells[0], string.axis, word
