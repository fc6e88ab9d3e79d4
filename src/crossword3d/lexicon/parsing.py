"""Word lists as people keep them: `WORD;score`, bare words, or columns from a spreadsheet."""

from __future__ import annotations

import csv
import re
import unicodedata
from typing import NamedTuple

from crossword3d.errors import InputError, plural, shorten
from crossword3d.files import decode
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
_QUOTED = re.compile(r'"[^"]*"')
_NO_VALUE = re.compile(r"#?N/A|NA|NaN|NULL|#[A-Z/0]+[!?]", re.I)
_TOTALS = frozenset(
    (
        "TOTAL",
        "TOTALS",
        "SUBTOTAL",
        "GRANDTOTAL",
        "SUM",
        "SUMME",
        "SOMME",
        "SUMA",
        "TOTALE",
        "TOTAAL",
    )
)
_HEAD_LINES = 20


class ParsedList(NamedTuple):
    scores: dict[str, int]
    """By the word's symbols."""
    spellings: dict[str, str]
    skipped: list[int]
    """The numbers of the lines with no usable word."""
    misscored: list[int]
    """Those whose score is no number, or is the total of the column."""

    def notes(self, name: str) -> list[str]:
        reasons = (
            (self.skipped, f"with no usable word of {SHORTEST_ENTRY} or more letters"),
            (self.misscored, "whose score is a total or not a number"),
        )
        return [
            f"{name}: skipped {plural(len(lines), 'line')} {reason} (first at line {lines[0]})"
            for lines, reason in reasons
            if lines
        ]


class _Column:
    """The scores so far, to tell a spreadsheet's row of totals from the word TOTAL."""

    def __init__(self) -> None:
        self.scores: list[float] = []
        self._subtotal = self._total = 0.0
        self._rows = 0

    def ends_in(self, score: float) -> bool:
        """Whether this is the sum of all the rows, or of those since the last total."""
        self._rows += len(self.scores)
        self._subtotal += sum(self.scores)
        self._total += sum(self.scores)
        self.scores.clear()
        if self._rows < 2 or min(abs(score - self._subtotal), abs(score - self._total)) >= 1:
            return False
        self._subtotal = 0
        return True


def _fields(line: str) -> list[str]:
    unquoted = _QUOTED.sub("", line) if '"' in line else line
    separator = next((sign for sign in "\t;|," if sign in unquoted), None)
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


def _value(written: str, is_score: bool) -> float | None:
    """Without a heading to say that it `is_score`, text after a word may be a clue or a remark."""
    written = unicodedata.normalize("NFKC", written)  # Full-width digits.
    if _NUMBER.fullmatch(written):
        return float(written.replace(",", "."))
    return None if written and (is_score or _NO_VALUE.fullmatch(written)) else UNSCORED


def parse_words(text: str, language: Language, scored: bool = True) -> ParsedList:
    """Of a word's repeats, the best score counts. Unless `scored`, no word goes for a bad one."""
    if text.count("\n") > MOST_LINES:
        raise InputError(f"the list is longer than the limit of {MOST_LINES:,} lines")
    lines = text.split("\n")
    first, word_at, score_at = _find_header(lines)
    parsed = ParsedList({}, {}, [], [])
    column = _Column()
    scores, symbols_of = parsed.scores, language.symbols
    for number, line in enumerate(lines[first:], first + 1):
        word, _, written = line.partition(";")
        if (
            not first
            and word.isalpha()
            and (not written or (written.isascii() and written.isdigit()))
        ):
            value: float | None = int(written[:9]) if written else UNSCORED
        elif not line.strip(' \t,;"') or line.lstrip().startswith(_COMMENTS):
            continue
        else:
            word, written = _word_and_score(_fields(line.rstrip(" ")), word_at, score_at)
            value = _value(written, score_at is not None) if scored else UNSCORED
        symbols = symbols_of(word)
        if not (SHORTEST_ENTRY <= len(symbols) <= LONGEST_SIDE and symbols.isalpha()):
            parsed.skipped.append(number)
            continue
        if value is None or (symbols in _TOTALS and scored and written and column.ends_in(value)):
            parsed.misscored.append(number)
            continue
        if written:
            column.scores.append(value)
        score = max(0, min(int(value + 0.5), HIGHEST_SCORE))
        if score > scores.get(symbols, -1):
            scores[symbols] = score
            if word.upper() != symbols and word.upper() != language.letters(symbols):
                parsed.spellings[symbols] = " ".join(word.split())
            else:
                parsed.spellings.pop(symbols, None)
    return parsed


def parse_file(data: bytes, language: Language, name: str, scored: bool = True) -> ParsedList:
    try:
        return parse_words(decode(data), language, scored)
    except InputError as error:
        raise InputError(f"{shorten(name, 200)}: {error}") from None
