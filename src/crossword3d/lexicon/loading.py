"""Getting the word list for a job: the shipped one, or the user's own files."""

from __future__ import annotations

import os
from collections.abc import Sequence

from crossword3d.errors import InputError
from crossword3d.files import MEGABYTE, PathName, decode, package_bytes, read_bytes
from crossword3d.lexicon.cache import cached
from crossword3d.lexicon.wordlist import WordList, build
from crossword3d.model.letters import DEFAULT_LANGUAGE, language_of, shipped_language

LARGEST_LIST = 256 * MEGABYTE

_Source = tuple[str, bytes]


def _sources(paths: PathName | Sequence[PathName]) -> list[_Source]:
    listed = [paths] if isinstance(paths, (str, os.PathLike)) else paths
    return [(os.path.basename(path), read_bytes(path, LARGEST_LIST)) for path in listed]


def _merge(language: str, lists: list[_Source], exclusions: list[_Source]) -> WordList:
    from crossword3d.lexicon.parsing import parse_named

    scores: dict[str, int] = {}
    spellings: dict[str, str] = {}
    notes = []
    for name, data in lists:
        parsed = parse_named(decode(data), language_of(language), name)
        if not parsed.scores:
            raise InputError(f"{name} holds no words of 3 or more letters")
        scores.update(parsed.scores)
        spellings.update(parsed.spellings)
        if parsed.skipped:
            notes.append(parsed.note(name))
    for name, data in exclusions:
        for word in parse_named(decode(data), language_of(language), name).scores:
            scores.pop(word, None)
    return build(language, scores, spellings, notes)


def load_words(
    files: PathName | Sequence[PathName] = (),
    *,
    language: str = DEFAULT_LANGUAGE,
    exclude: PathName | Sequence[PathName] = (),
) -> WordList:
    """The shipped list for `language`, or else `files`, of which later ones override scores."""
    lists, exclusions = _sources(files), _sources(exclude)
    if not lists:
        language = shipped_language(language)
        lists = [(language, package_bytes("data", "words", language, "words.txt"))]
    ingredients = [f"{language} {len(lists)}".encode()]
    for name, data in lists + exclusions:
        ingredients += [os.fsencode(name), data]
    return cached(ingredients, lambda: _merge(language, lists, exclusions))


def read_spellings(path: PathName, language: str) -> list[str]:
    """The words of a short list, such as a theme's, as they are written there."""
    from crossword3d.lexicon.parsing import parse_named

    ((name, data),) = _sources(path)
    parsed = parse_named(decode(data), language_of(language), name)
    return [parsed.spellings.get(word, word) for word in parsed.scores]
