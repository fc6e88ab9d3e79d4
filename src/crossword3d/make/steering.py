"""The words that one search may use: the list, with what this puzzle adds to it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from crossword3d.errors import InputError, shorten
from crossword3d.interface import XW
from crossword3d.lexicon.bank import bank_of
from crossword3d.lexicon.loading import roots_of
from crossword3d.lexicon.notes import BANKED, note, traits_of
from crossword3d.lexicon.wordlist import PREFERRED, WordList, is_banked, revised, with_notes
from crossword3d.make.clues.sources import OwnBank
from crossword3d.model.letters import language_of
from crossword3d.model.numbering import SHORTEST_ENTRY
from crossword3d.model.puzzle import Puzzle

_OWN_SCORE = 75
"""An answer that the setter has troubled to clue is as welcome as an everyday word."""


def _noted(words: WordList, answers: Mapping[str, tuple[str, str]], traits: int = 0) -> WordList:
    """`answers` gives each one's spelling and clue. A banked one keeps its kind and level."""
    if not (answers and is_banked(words)):
        return words
    roots, bank = roots_of(words.language), bank_of(words.language)
    notes = {}
    for answer, (spelling, clue) in answers.items():
        banked = bank.find(answer)
        if clue or not banked:
            own_traits = traits | (traits_of(banked) if banked else 0)
            notes[answer] = note(
                roots, answer, spelling or words.spelling(answer), clue, own_traits
            )
    return with_notes(words, notes)


def with_own_bank(words: WordList, own: OwnBank) -> WordList:
    """The shipped list gains the answers that a setter has clued. Their own list stays as it is."""
    usable = {
        answer: (spelling, clues[0].text)
        for answer, (spelling, clues) in own.items()
        if answer.isalpha() and len(answer) >= SHORTEST_ENTRY
    }
    if not (usable and is_banked(words)):
        return words
    scores = {answer: max(_OWN_SCORE, words.score(answer) or 0) for answer in usable}
    spellings = {answer: text for answer, (text, _) in usable.items() if text.upper() != answer}
    return _noted(revised(words, scores, spellings), usable, BANKED)


def with_preferred(words: WordList, prefer: Sequence[str]) -> WordList:
    if not prefer:
        return words
    spellings = {language_of(words.language).symbols(word): word for word in prefer}
    for symbols, word in spellings.items():
        if not symbols.isalpha():
            raise InputError(f"cannot prefer '{shorten(word)}': it may hold only letters")
    written = {symbols: word for symbols, word in spellings.items() if word.upper() != symbols}
    words = revised(words, dict.fromkeys(spellings, PREFERRED), written)
    return _noted(words, {symbols: (word, "") for symbols, word in spellings.items()})


def with_answers(words: WordList, answers: Mapping[str, tuple[str, str]]) -> WordList:
    """So that the filler keeps clear of their kin, and of what their clues mention.

    `answers` gives each one's spelling and clue. Those that no list has are taken for names.
    """
    if not (answers and is_banked(words)):
        return words
    strange = {
        word: wording for word, wording in answers.items() if word not in words and word.isalpha()
    }
    names = {word: wording for word, wording in strange.items() if " " not in wording[0]}
    others = {word: answers[word] for word in answers if word not in names and word.isalpha()}
    return _noted(_noted(revised(words, dict.fromkeys(strange, 0)), others), names, XW["NAME"])


def with_givens(words: WordList, grid: Puzzle) -> WordList:
    symbols = language_of(words.language).symbols
    return with_answers(
        words, {symbols(e.answer): (e.spelling, e.clue) for e in grid.entries if e.answer}
    )
