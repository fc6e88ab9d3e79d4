"""Looking words up, and saving lists of them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from crossword3d.api.listening import QUIET, Listener
from crossword3d.api.requests import Output, WordChoice, warn_of_unused
from crossword3d.api.vocabulary import vocabulary
from crossword3d.disk import Saved
from crossword3d.errors import InputError
from crossword3d.files import PathName, encode
from crossword3d.lexicon.lookup import look_up
from crossword3d.publish.saving import save_table, target_for

_SOURCES = ("enable", "popular", "common")
_QUERY = ("pattern", "anagram", "contains", "limit")


@dataclass
class WordsRequest(Output, WordChoice):
    pattern: str = ""
    anagram: str = ""
    contains: str = ""
    limit: int | None = None
    fetch: bool = False
    enable: str | None = None
    popular: str | None = None
    common: str | None = None


class Found(NamedTuple):
    language: str
    total: int
    matches: list[tuple[str, int]] | None = None
    """Best first. None if nothing was asked."""
    saved: Saved = Saved()


def _save(text: str, output: PathName, force: bool) -> Saved:
    return save_table(target_for(output, "words.txt", force), encode(text), "another list")


def _fetch(request: WordsRequest, listener: Listener) -> Found:
    # Imported late: it brings in the whole of urllib.
    from crossword3d.lexicon.fetching import fetch_english

    if not request.output:
        raise InputError("--fetch needs -o, such as -o words/english.txt")
    unused = (*_QUERY, "language", "words", "exclude", "min_score")
    warn_of_unused(request, unused, "--fetch", listener)
    text = fetch_english(**{name: at for name in _SOURCES if (at := getattr(request, name))})
    return Found("en-US", text.count("\n"), saved=_save(text, request.output, request.force))


def find_words(request: WordsRequest, listener: Listener = QUIET) -> Found:
    if request.fetch:
        return _fetch(request, listener)
    if request.limit is not None and request.limit < 1:
        raise InputError(f"--limit must be at least 1, not {request.limit}")
    warn_of_unused(request, _SOURCES, "without --fetch, words", listener)
    words = vocabulary(request, listener).words
    if not (request.output or any(getattr(request, name) for name in _QUERY)):
        return Found(words.language, len(words))
    query = request.pattern, request.anagram, request.contains, request.min_score
    matches = look_up(words, *query)[: request.limit]
    found = Found(words.language, len(matches), matches)
    if not request.output:
        return found
    text = "".join(f"{word};{score}\n" for word, score in matches)
    return found._replace(saved=_save(text, request.output, request.force))
