"""From a puzzle to a fill problem with the geometry taken out, and back."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from crossword3d.engine.lexicon import lexicon_of
from crossword3d.engine.solver import Problem
from crossword3d.errors import InputError
from crossword3d.interface import XW
from crossword3d.lexicon.wordlist import WordList, alphabet_of, with_symbols
from crossword3d.model.geometry import Square, square_name
from crossword3d.model.letters import language_of
from crossword3d.model.puzzle import Puzzle

NO_LETTER = XW["NO_LETTER"]


class Translation(NamedTuple):
    """A puzzle's problem, and the way back from the kernel's letters to the puzzle's."""

    problem: Problem
    squares: tuple[Square, ...]
    letters: tuple[str, ...]

    def read(self, codes: bytes) -> dict[Square, str]:
        pairs = zip(self.squares, codes)
        return {square: self.letters[code] for square, code in pairs if code != NO_LETTER}


def symbols_of(puzzle: Puzzle, language: str) -> dict[Square, str]:
    """Its letters, as one symbol a square."""
    fixed = {}
    for square, letters in puzzle.letters.items():
        symbols = language_of(language).symbols(letters)
        if len(symbols) != 1 and len(letters) != 1:
            raise InputError(f"cannot fill round the rebus {letters} at {square_name(square)}")
        fixed[square] = symbols if len(symbols) == 1 else letters
    return fixed


def translate(
    puzzle: Puzzle,
    words: WordList,
    min_score: int = 0,
    level: str | None = None,
    known_fill: Mapping[Square, str] | None = None,
) -> Translation:
    language = language_of(words.language)
    squares = tuple(square for square, through in puzzle.entries_at.items() if through)
    fixed = symbols_of(puzzle, words.language)
    words = with_symbols(words, fixed.values())
    alphabet = alphabet_of(words)
    numbers = {square: number for number, square in enumerate(squares)}
    every_letter = (1 << len(alphabet)) - 1
    lengths = {len(entry.cells) for entry in puzzle.entries}
    letters = tuple(map(language.letters, alphabet))
    problem = Problem(
        tuple(tuple(numbers[cell] for cell in entry.cells) for entry in puzzle.entries),
        tuple(1 << alphabet.index(fixed[at]) if at in fixed else every_letter for at in squares),
        lexicon_of(words, lengths, min_score, level),
        bytes(letters.index(known_fill[at]) for at in squares) if known_fill else None,
    )
    return Translation(problem, squares, letters)
