"""From words as they are written to letters as they go in squares.

In German "Größe" is GROESSE, in Spanish "año" is AÑO, and in Dutch "ijs" takes two squares. Word
lists hold one character a square, so there the Dutch IJ is the ligature Ĳ: its *symbol*.
"""

from __future__ import annotations

import json
import unicodedata
from functools import cache
from typing import NamedTuple

from crossword3d.errors import InputError, shorten
from crossword3d.files import package_bytes

DEFAULT_LANGUAGE = "en-US"
_CYRILLIC_BEGINS = "\u0400"  # Accents come off Latin and Greek letters only: Й is not И.
_BETWEEN_LETTERS = " \t\u00a0-\u2010\u2011\u2013\u2014'\u2019\u2018.,!?_"


class Ending(NamedTuple):
    """One step toward a stem: SEEKING loses ING and gains E."""

    ending: str
    replacement: str
    plural: bool


class _Folds(dict[int, str]):
    """A table for str.translate that works out each character the first time it is met."""

    def __missing__(self, code: int) -> str:
        parts = unicodedata.normalize("NFD", chr(code))
        folded = chr(code)
        if unicodedata.combining(folded):
            folded = ""
        elif parts[0] < _CYRILLIC_BEGINS:
            folded = self.get(ord(parts[0]), parts[0])
        self[code] = folded
        return folded


class Language:
    def __init__(self, code: str) -> None:
        table = json.loads(package_bytes("data", "languages.json"))
        rules = table["languages"].get(code, {})
        self.code = code
        self.name: str = rules.get("name", code)
        self._pairs: dict[str, str] = rules.get("pairs", {})
        folds = {**dict.fromkeys(_BETWEEN_LETTERS, ""), **table["everywhere"]}
        self._folds = _Folds(str.maketrans({**folds, **rules.get("folds", {})}))
        self.small_words = frozenset(rules.get("small words", "").split())
        self.endings = tuple(
            Ending(ending, replacement.rstrip("+"), replacement.endswith("+"))
            for ending, replacement in (rule.split(">") for rule in rules.get("endings", []))
        )

    def symbols(self, text: str) -> str:
        """One character a square. Spaces and punctuation go; digits and other signs stay."""
        if not (text.isascii() and text.isalpha()):
            text = unicodedata.normalize("NFC", text.upper()).translate(self._folds)
        text = text.upper()
        for pair, symbol in self._pairs.items():
            text = text.replace(pair, symbol)
        return text

    def letters(self, symbols: str) -> str:
        """Symbols as a solver sees them."""
        for pair, symbol in self._pairs.items():
            symbols = symbols.replace(symbol, pair)
        return symbols

    def squares(self, text: str) -> list[str]:
        return [self.letters(symbol) for symbol in self.symbols(text)]

    def enumeration(self, spelling: str) -> str:
        """ "3,5" for "ice cream", "5-2" for "check-in", and nothing for a single word."""
        words = [
            "-".join(str(size) for part in word.split("-") if (size := len(self.symbols(part))))
            for word in spelling.split()
        ]
        text = ",".join(filter(None, words))
        return "" if text.isdigit() else text

    def stem(self, word: str) -> str:
        """What SEEK, SEEKS and SEEKING share. The kernel applies the same rules."""
        while rule := next((rule for rule in self.endings if _applies(rule, word)), None):
            if len(rule.replacement) >= len(rule.ending):
                break
            word = word[: -len(rule.ending)] + rule.replacement
        return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


def _applies(rule: Ending, word: str) -> bool:
    return word.endswith(rule.ending) and len(word) - len(rule.ending) + len(rule.replacement) >= 3


@cache
def language_codes() -> tuple[str, ...]:
    return tuple(json.loads(package_bytes("data", "languages.json"))["languages"])


def _shipped_code(code: str) -> str | None:
    wanted = code.replace("_", "-").lower()
    codes = {known.lower(): known for known in language_codes()}
    return codes.get(wanted) or {**codes, "en": DEFAULT_LANGUAGE}.get(wanted.partition("-")[0])


@cache
def language_of(code: str) -> Language:
    """A language that has no rules of its own folds letters as English does."""
    return Language(_shipped_code(code) or code)


def shipped_language(code: str) -> str:
    known = _shipped_code(code)
    if known is None:
        choices = ", ".join(language_codes())
        raise InputError(f"no word list for '{shorten(code)}': choose {choices}, or give your own")
    return known
