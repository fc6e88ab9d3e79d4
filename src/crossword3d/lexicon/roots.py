"""What answers have in common: USES and USED have the root USE, and HOTPOTATOES holds POTATO.

An ending comes off only if what is left is a word, so RATED leads to RATE and never to RAT. The
bank's `roots.txt` holds what spelling cannot tell: ATE is EAT, and CORNER has no CORN in it.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from typing import Callable

from crossword3d.lexicon.bank import bank_of
from crossword3d.model.letters import language_of

_KNOWN, _FAMILIAR = 45, 55
_SHORTEST = 3
_LONGEST_PHRASE = 4
_GLUE = ("THE", "AND", "FOR")
"""Phrases may share these, as they may any word of one or two letters."""
_ENDING = re.compile("(.{2,}?)(IES|IED|IER|IEST|ILY|INESS|ED|ING|ER|EST|LY|NESS|FUL|LESS|S)")
_ONE_SHORT_SYLLABLE = re.compile("(QU|[^AEIOU])*[AEIOU][^AEIOUWXY]")
_TOKEN = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")


def _english_bases(word: str) -> Iterator[str]:
    """What the word might be formed from, likeliest first."""
    if not (found := _ENDING.fullmatch(word)) or word.endswith("SS") != found[2].endswith("SS"):
        return
    stem, ending = found.groups()
    if ending == "S":
        yield stem
        yield from re.findall("(.*(?:[SXZO]|CH|SH))E$", stem)
    elif ending[0] == "I" and ending != "ING":
        yield from (stem + "Y", stem + "IE", stem + "I")
    elif ending[0] not in "EI":
        yield from (stem, stem + "LE")
    else:
        if stem[-1] != stem[-2]:
            yield stem + "E"
        if not _ONE_SHORT_SYLLABLE.fullmatch(stem):
            yield stem
        if stem[-1] == stem[-2]:
            yield stem[:-1]


class Roots:
    def __init__(self, language: str, score_of: Callable[[str], int | None]) -> None:
        self._language = language_of(language)
        self._english = self._language.code.startswith("en-")
        self._score_of = score_of
        self._bank = bank_of(language)
        stated = (item.partition(">") for item in self._bank.listed("roots"))
        self._stated = {word: root or word for word, _, root in stated}
        self._found: dict[str, str] = {}

    def _scores(self, word: str, least: int) -> bool:
        return len(word) >= _SHORTEST and (self._score_of(word) or 0) >= least

    def _is_word(self, word: str, least: int) -> bool:
        """And no name: there is no OTT in OTTER."""
        if not self._scores(word, least):
            return False
        banked = self._bank.find(word)
        return banked is None or banked.kind == "word"

    def root(self, word: str) -> str:
        if word not in self._found:
            self._found[word] = self._stated.get(word) or self._derive(word)
        return self._found[word]

    def _derive(self, word: str) -> str:
        if not self._english:
            return self._language.stem(word)
        for base in _english_bases(word):
            if self._is_word(base, _KNOWN) or (word == base + "S" and self._scores(base, _KNOWN)):
                return self.root(base)
        return word

    def _compound(self, word: str) -> list[str]:
        """RAIN and BOW, or the TIE of UNTIE."""
        if word in self._stated or not self._english:
            return []
        if word[:2] in ("UN", "RE") and self._is_word(word[2:], _FAMILIAR):
            return [word[2:]]
        for cut in range(_SHORTEST, len(word) - _SHORTEST + 1):
            if self._is_word(word[:cut], _FAMILIAR) and self._is_word(word[cut:], _FAMILIAR):
                return [word[:cut], word[cut:]]
        return []

    def _run_together(self, answer: str) -> list[str]:
        """The fewest familiar words that spell an answer which no list has."""
        best: dict[int, list[str]] = {0: []}
        for end in range(1, len(answer) + 1):
            ways = [
                [*words, part]
                for start, words in best.items()
                if self._scores(part := answer[start:end], _FAMILIAR - 5)
                or part in self._language.small_words
            ]
            if ways:
                best[end] = min(ways, key=len)
        return best.get(len(answer), [])

    def of_answer(self, answer: str, spelling: str = "") -> list[str]:
        """The root of the whole, then those of the words in it."""
        whole = self.root(answer)
        parts = self.tokens(spelling)
        if len(parts) < 2:
            listed = self._score_of(answer) is not None
            parts = self._compound(whole) if listed else self._run_together(answer)
        telling = (part for part in parts if len(part) >= _SHORTEST and part not in _GLUE)
        return list(dict.fromkeys([whole, *map(self.root, telling)]))

    def tokens(self, text: str) -> list[str]:
        """CAT for "cat's", but WONT for "won't"."""
        return [
            self._language.symbols(token[:-2] if token[-2:] in ("'s", "’s") else token)
            for token in _TOKEN.findall(text)
        ]

    def of_clue(self, clue: str, answers: Container[str] | None = None) -> list[str]:
        """The roots of its words, and of the phrases they make that are listed, or among `answers`."""
        words = self.tokens(clue)
        phrases = (
            "".join(words[start:end])
            for start in range(len(words))
            for end in range(start + 2, min(len(words), start + _LONGEST_PHRASE) + 1)
        )
        plain = map(self._language.symbols, re.findall(r"\w+['’]\w+|\w+(?=['’])", clue))
        made = (text for text in (*phrases, *plain) if answers is None or text in answers)
        found = [*words, *(text for text in made if self._scores(text, _KNOWN))]
        return list(dict.fromkeys(self.root(word) for word in found if len(word) >= _SHORTEST))
