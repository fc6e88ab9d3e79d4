"""A fill problem with the geometry taken out: numbered squares, and words as bytes."""

from __future__ import annotations

import hashlib
from typing import NamedTuple

from crossword3d.errors import InputError
from crossword3d.lexicon.bank import LEVELS
from crossword3d.lexicon.wordlist import (
    Bucket,
    WordList,
    alphabet_of,
    bucket_of,
    is_banked,
    notes_of,
    with_symbols,
)
from crossword3d.model.geometry import Square, square_name
from crossword3d.model.letters import language_of
from crossword3d.model.puzzle import Puzzle

NO_LETTER = 255
_ENDING_BYTES = 16


class Problem(NamedTuple):
    """Plain data, so that it can be sent to another machine."""

    paths: tuple[tuple[int, ...], ...]
    allowed: tuple[int, ...]
    """For each square, a bit for each letter it may hold."""
    symbols: int
    buckets: dict[int, Bucket]
    endings: bytes
    notes: dict[int, bytes]
    audience: int
    """XwAudience."""
    min_score: int

    def fingerprint(self) -> str:
        digest = hashlib.sha256(
            repr((self.paths, self.allowed, self.endings, self.audience, self.min_score)).encode()
        )
        for length in sorted(self.buckets):
            digest.update(b"".join(self.buckets[length]) + self.notes[length])
        return digest.hexdigest()


class Translation(NamedTuple):
    """A puzzle's problem, and the way back from the kernel's letters to the puzzle's."""

    problem: Problem
    squares: tuple[Square, ...]
    letters: tuple[str, ...]

    def read(self, codes: bytes) -> dict[Square, str]:
        pairs = zip(self.squares, codes)
        return {square: self.letters[code] for square, code in pairs if code != NO_LETTER}


def _packed_endings(words: WordList) -> bytes:
    alphabet = alphabet_of(words)
    return b"".join(
        bytes(
            [plural, len(ending), len(replacement), *map(alphabet.index, ending + replacement)]
        ).ljust(_ENDING_BYTES, b"\0")
        for ending, replacement, plural in language_of(words.language).endings
        if set(ending + replacement).issubset(alphabet)
    )


def translate(
    puzzle: Puzzle, words: WordList, min_score: int = 0, level: str | None = None
) -> Translation:
    """With a `level`, a list that has a bank is ranked to suit it."""
    language = language_of(words.language)
    squares = tuple(square for square, through in puzzle.entries_at.items() if through)
    fixed = {}
    for square, letters in puzzle.letters.items():
        symbols = language.symbols(letters)
        if len(symbols) != 1 and len(letters) != 1:
            raise InputError(f"cannot fill round the rebus {letters} at {square_name(square)}")
        fixed[square] = symbols if len(symbols) == 1 else letters
    words = with_symbols(words, fixed.values())
    alphabet = alphabet_of(words)
    numbers = {square: number for number, square in enumerate(squares)}
    every_letter = (1 << len(alphabet)) - 1
    lengths = {len(entry.cells) for entry in puzzle.entries}
    problem = Problem(
        tuple(tuple(numbers[cell] for cell in entry.cells) for entry in puzzle.entries),
        tuple(1 << alphabet.index(fixed[at]) if at in fixed else every_letter for at in squares),
        len(alphabet),
        {length: bucket_of(words, length) for length in lengths},
        _packed_endings(words),
        {length: notes_of(words, length) if level else b"" for length in lengths},
        1 + LEVELS.index(level) if level and is_banked(words) else 0,
        min_score,
    )
    return Translation(problem, squares, tuple(map(language.letters, alphabet)))
