"""A word list in the form that the kernel takes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from crossword3d.interface import XW
from crossword3d.lexicon.bank import LEVELS
from crossword3d.lexicon.wordlist import (
    Bucket,
    WordList,
    alphabet_of,
    bucket_of,
    is_banked,
    notes_of,
)
from crossword3d.model.letters import language_of

_AUDIENCES = dict(zip(LEVELS, ("FOR_BEGINNERS", "FOR_ANYONE", "FOR_EXPERTS")))


class Lexicon(NamedTuple):
    symbols: int
    buckets: dict[int, Bucket]
    notes: dict[int, bytes]
    endings: bytes
    audience: int
    min_score: int

    @property
    def ending_count(self) -> int:
        return len(self.endings) // XW["ENDING_BYTES"]


def _packed_endings(words: WordList) -> bytes:
    alphabet = alphabet_of(words)
    return b"".join(
        bytes(
            [plural, len(ending), len(replacement), *map(alphabet.index, ending + replacement)]
        ).ljust(XW["ENDING_BYTES"], b"\0")
        for ending, replacement, plural in language_of(words.language).endings
        if set(ending + replacement).issubset(alphabet)
    )


def lexicon_of(
    words: WordList, lengths: Iterable[int], min_score: int, level: str | None
) -> Lexicon:
    """With a `level`, a list that has a bank is ranked to suit it."""
    buckets = {length: bucket_of(words, length) for length in lengths}
    return Lexicon(
        len(alphabet_of(words)),
        buckets,
        {length: notes_of(words, length) if level else b"" for length in buckets},
        _packed_endings(words),
        XW[_AUDIENCES[level] if level and is_banked(words) else "AS_SCORED"],
        min_score,
    )
