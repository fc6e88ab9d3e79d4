"""Steering a fill toward the words that can be clued."""

from __future__ import annotations

from crossword3d.lexicon.cache import cached
from crossword3d.lexicon.wordlist import WordList, pack, revised
from crossword3d.make.clues.sources import BANK, WORDNET, has_clues, source_bytes, words_in
from crossword3d.make.filling import Pins, prepared
from crossword3d.make.making import fills_readily
from crossword3d.model.puzzle import Puzzle

_BANK_BONUS = 10


def cluable_first(words: WordList, min_score: int) -> WordList | None:
    """Only the words that have a clue, with those in the bank scored a little higher."""
    if not has_clues(words.language):
        return None

    def make() -> WordList:
        top = max((score for _, score in words), default=0)
        changes: dict[str, int | None] = {}
        for word, score in words:
            if score >= min_score and word in words_in(BANK):
                changes[word] = min(top, score + _BANK_BONUS)
            elif score < min_score or word not in words_in(WORDNET):
                changes[word] = None
        return revised(words, changes)

    return cached([pack(words), source_bytes(BANK), source_bytes(WORDNET), b"%d" % min_score], make)


def steering_list(
    grid: Puzzle, words: WordList, cluable: WordList | None, pins: Pins
) -> WordList | None:
    """`cluable`, unless the grid is too tight to be filled from it."""
    return cluable if cluable and fills_readily(prepared(grid, words, pins), cluable) else None
