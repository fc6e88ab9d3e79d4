"""Getting the word list for a job: the shipped one, or the user's own files."""

from __future__ import annotations

import os
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache

from crossword3d.errors import InputError
from crossword3d.files import MEGABYTE, PathName, package_bytes, read_bytes
from crossword3d.lexicon.bank import BANKED_SCORE, bank_of
from crossword3d.lexicon.cache import cached
from crossword3d.lexicon.notes import banked_note
from crossword3d.lexicon.roots import Roots
from crossword3d.lexicon.wordlist import WordList, build, revised, with_notes
from crossword3d.model.letters import (
    DEFAULT_LANGUAGE,
    language_codes,
    language_of,
    shipped_language,
)

LARGEST_LIST = 256 * MEGABYTE
_READING = 2
"""Goes up whenever the same file would be read as other words."""

_Source = tuple[str, bytes]


def _sources(paths: PathName | Sequence[PathName]) -> list[_Source]:
    listed = [paths] if isinstance(paths, (str, os.PathLike)) else paths
    return [(os.path.basename(path), read_bytes(path, LARGEST_LIST)) for path in listed]


def _merge(language: str, lists: list[_Source]) -> WordList:
    from crossword3d.lexicon.parsing import parse_file

    scores: dict[str, int] = {}
    spellings: dict[str, str] = {}
    notes = []
    for name, data in lists:
        parsed = parse_file(data, language_of(language), name)
        if not parsed.scores:
            raise InputError(f"{name} holds no words of 3 or more letters")
        scores.update(parsed.scores)
        spellings.update(parsed.spellings)
        notes += parsed.notes(name)
    return build(language, scores, spellings, notes)


def _with_bank(language: str, dictionary: bytes) -> WordList:
    """The bank adds its answers, and its scores and spellings outrank the dictionary's."""
    from crossword3d.lexicon.parsing import parse_words

    scores, spellings, *_ = parse_words(dictionary.decode(), language_of(language))
    bank = bank_of(language)
    for word in scores.keys() & bank.listed("unfit"):
        scores[word] = min(scores[word], BANKED_SCORE - 5)
    answers = list(bank)
    for banked in answers:
        scores[banked.answer] = banked.score
        spellings.pop(banked.answer, None)
        if banked.spelling.upper() != banked.answer:
            spellings[banked.answer] = banked.spelling
    roots = Roots(language, scores.get)
    notes = {banked.answer: banked_note(roots, banked) for banked in answers}
    return with_notes(build(language, scores, spellings), notes)


@cache
def shipped_words(language: str) -> WordList:
    """Empty for a language that has no list."""
    code = language_of(language).code
    if code not in language_codes():
        return build(language, {}, {})
    dictionary = package_bytes("data", "words", code, "words.txt")
    # Checksums are far quicker than the cache's own digest, and enough for files that we ship.
    sums = [zlib.crc32(data) for data in (dictionary, *bank_of(code).files())]
    ingredients = [f"{code} {sums}".encode()]
    return cached(ingredients, lambda: _with_bank(code, dictionary))


@cache
def roots_of(language: str) -> Roots:
    return Roots(language, lru_cache(maxsize=None)(shipped_words(language).score))


def _own_words(language: str, lists: list[_Source]) -> WordList:
    ingredients = [f"{language} {_READING}".encode()]
    for name, data in lists:
        ingredients += [os.fsencode(name), data]
    return cached(ingredients, lambda: _merge(language, lists))


def load_words(
    files: PathName | Sequence[PathName] = (),
    *,
    language: str = DEFAULT_LANGUAGE,
    exclude: PathName | Sequence[PathName] = (),
) -> WordList:
    """The shipped list for `language`, or else `files`, of which later ones override scores."""
    lists, exclusions = _sources(files), _sources(exclude)
    words = _own_words(language, lists) if lists else shipped_words(shipped_language(language))
    for name, data in exclusions:
        from crossword3d.lexicon.parsing import parse_file

        excluded = parse_file(data, language_of(language), name, scored=False).scores
        words = revised(words, dict.fromkeys(excluded))
    return words


def read_spellings(path: PathName, language: str) -> list[str]:
    """The words of a short list, such as a theme's, as they are written there."""
    from crossword3d.lexicon.parsing import parse_file

    ((name, data),) = _sources(path)
    parsed = parse_file(data, language_of(language), name, scored=False)
    return [parsed.spellings.get(word, word) for word in parsed.scores]
