"""Finding words by pattern, by anagram, or by what they contain."""

from __future__ import annotations

import re

from crossword3d.errors import InputError, shorten
from crossword3d.lexicon.wordlist import WordList, lengths_of, of_length
from crossword3d.model.letters import Language, language_of

_BLANK = "\0"


def _query(text: str, language: Language, wild: str = "") -> str:
    symbols = language.symbols(re.sub("[.?_]", _BLANK, text))
    if not symbols or not all(sign.isalpha() or sign in _BLANK + wild for sign in symbols):
        raise InputError(f"'{shorten(text)}' should hold only letters, with . or ? for a blank")
    return symbols


def _is_anagram(word: str, letters: str) -> bool:
    return all(word.count(sign) >= letters.count(sign) for sign in letters if sign != _BLANK)


def _matches(word: str, pieces: list[re.Pattern[str]]) -> bool:
    """Whether the pieces come in order. One regular expression could take exponential time."""
    position = 0
    for piece in pieces:
        found = piece.search(word, position)
        if found is None:
            return False
        position = found.end()
    return True


def look_up(
    words: WordList, pattern: str = "", anagram: str = "", contains: str = "", min_score: int = 0
) -> list[tuple[str, int]]:
    """The words that meet every condition given, best first. In a pattern, * is any run."""
    language = language_of(words.language)
    lengths = lengths_of(words)
    tests = []
    if pattern:
        pattern = _query(pattern, language, wild="*")
        lengths = [length for length in lengths if "*" in pattern or length == len(pattern)]
        tests.append(f"^{pattern}$".split("*"))
    if contains:
        tests.append([_query(contains, language)])
    if anagram:
        anagram = _query(anagram, language)
        lengths = [length for length in lengths if length == len(anagram)]
    compiled = [[re.compile(piece.replace(_BLANK, ".")) for piece in test] for test in tests]
    found = [
        (language.letters(word), score)
        for length in lengths
        for word, score in of_length(words, length)
        if score >= min_score
        and all(_matches(word, pieces) for pieces in compiled)
        and _is_anagram(word, anagram)
    ]
    return sorted(found, key=lambda item: (-item[1], item[0]))
