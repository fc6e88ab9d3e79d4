"""Word lists as people keep them: `WORD;score`, bare words, or columns from a spreadsheet."""

from __future__ import annotations

import csv
import re
from typing import NamedTuple

from crossword3d.errors import InputError, plural, shorten
from crossword3d.lexicon.wordlist import HIGHEST_SCORE
from crossword3d.model.geometry import LONGEST_SIDE
from crossword3d.model.letters import Language
from crossword3d.model.numbering import SHORTEST_ENTRY

MOST_LINES = 5_000_000
UNSCORED = 50

_COMMENTS = ("#", "//", ";;", "sep=")
_WORD_HEADINGS = ("word", "words", "entry", "entries", "answer", "answers", "term")
_SCORE_HEADINGS = ("score", "scores", "rating", "points", "weight", "value")
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}([.,][0-9]*)?([eE][-+]?[0-9]{1,2})?")
_SPACED_SCORE = re.compile(r"(.*\S) +([0-9]{1,3}(?:\.[0-9]*)?)")
_HEAD_LINES = 20


class ParsedList(NamedTuple):
    scores: dict[str, int]
    """By the word's symbols."""
    spellings: dict[str, str]
    skipped: list[int]
    """Line numbers."""

    def note(self, name: str) -> str:
        return (
            f"{name}: skipped {plural(len(self.skipped), 'line')} with no usable word of "
            f"{SHORTEST_ENTRY} or more letters (first at line {self.skipped[0]})"
        )


def _fields(line: str) -> list[str]:
    separator = next((sign for sign in "\t;|," if sign in line), None)
    if separator is None:
        spaced = _SPACED_SCORE.fullmatch(line) if line[-1].isdigit() else None
        return list(spaced.groups()) if spaced else [line.strip('"')]
    if '"' in line and "\0" not in line and len(line) < 10_000:
        fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    else:
        fields = line.split(separator)
    return [field.strip() for field in fields]


def _find_header(lines: list[str]) -> tuple[int, int | None, int | None]:
    """How many lines lead up to the words, and the columns of word and score if they are named."""
    for place, line in enumerate(lines[:_HEAD_LINES]):
        names = [field.lower() for field in _fields(line)] if line.strip() else []
        word = next((names.index(name) for name in _WORD_HEADINGS if name in names), None)
        score = next((names.index(name) for name in _SCORE_HEADINGS if name in names), None)
        if word is not None and score is not None:
            return place + 1, word, score
    return 0, None, None


def _word_and_score(
    fields: list[str], word_at: int | None, score_at: int | None
) -> tuple[str, str]:
    if word_at is not None and score_at is not None:
        padded = fields + [""] * max(word_at, score_at)
        return padded[word_at], padded[score_at]
    filled = [field for field in fields if field] or [""]
    word = next((field for field in filled if not _NUMBER.fullmatch(field)), "")
    numbers = (
        [field for field in filled[filled.index(word) :] if _NUMBER.fullmatch(field)]
        if word
        else []
    )
    return word, (numbers or [field for field in filled if field != word] or [""])[0]


def parse_words(text: str, language: Language) -> ParsedList:
    """Of a word's repeats, the best score counts."""
    if text.count("\n") > MOST_LINES:
        raise InputError(f"the list is longer than the limit of {MOST_LINES:,} lines")
    lines = text.split("\n")
    first, word_at, score_at = _find_header(lines)
    parsed = ParsedList({}, {}, [])
    scores, symbols_of = parsed.scores, language.symbols
    for number, line in enumerate(lines[first:], first + 1):
        word, _, written = line.partition(";")
        if (
            not first
            and word.isalpha()
            and (not written or (written.isascii() and written.isdigit()))
        ):
            score = int(written[:9]) if written else UNSCORED
        elif not line.strip(' \t,;"') or line.lstrip().startswith(_COMMENTS):
            continue
        else:
            word, written = _word_and_score(_fields(line.rstrip(" ")), word_at, score_at)
            is_number = _NUMBER.fullmatch(written)
            score = int(float(written.replace(",", ".")) + 0.5) if is_number else UNSCORED
        symbols = symbols_of(word)
        if not (SHORTEST_ENTRY <= len(symbols) <= LONGEST_SIDE and symbols.isalpha()):
            parsed.skipped.append(number)
            continue
        score = max(0, min(score, HIGHEST_SCORE))
        if score > scores.get(symbols, -1):
            scores[symbols] = score
            if word.upper() != symbols and word.upper() != language.letters(symbols):
                parsed.spellings[symbols] = " ".join(word.split())
            else:
                parsed.spellings.pop(symbols, None)
    return parsed


def parse_named(text: str, language: Language, name: str) -> ParsedList:
    try:
        return parse_words(text, language)
    except InputError as error:
        raise InputError(f"{shorten(name, 200)}: {error}") from None
