"""From a request's lists and banks to the words that a job may use."""

from __future__ import annotations

from typing import NamedTuple

from crossword3d.api.listening import Listener
from crossword3d.api.requests import Paths, WordChoice, listed
from crossword3d.lexicon.loading import load_words, read_spellings
from crossword3d.lexicon.wordlist import WordList, revised
from crossword3d.make.clues.sources import OwnBank, own_bank
from crossword3d.make.steering import with_own_bank
from crossword3d.model.letters import DEFAULT_LANGUAGE, language_of


class Vocabulary(NamedTuple):
    words: WordList
    own: OwnBank


def read_own_bank(paths: Paths, language: str) -> OwnBank:
    if not paths:
        return {}
    # Imported late: most fills read no sheet.
    from crossword3d.formats.word_sheet import read_word_sheet

    return own_bank([row for path in listed(paths) for row in read_word_sheet(path)], language)


def _word_list(choice: WordChoice, language: str) -> WordList:
    if not isinstance(words := choice.words, WordList):
        return load_words(words or (), language=choice.language or language, exclude=choice.exclude)
    for path in listed(choice.exclude):
        excluded = map(language_of(words.language).symbols, read_spellings(path, words.language))
        words = revised(words, dict.fromkeys(excluded))
    return words


def vocabulary(
    choice: WordChoice, listener: Listener, language: str = DEFAULT_LANGUAGE
) -> Vocabulary:
    """`language` is the one to use if the request names none."""
    words = _word_list(choice, language)
    for text in words.notes:
        listener.note(text)
    own = read_own_bank(choice.own_clues, words.language)
    return Vocabulary(with_own_bank(words, own), own)
