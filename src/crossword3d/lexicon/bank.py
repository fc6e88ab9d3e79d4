"""The model-written bank: answers with their kinds, levels, scores and clues.

A language's bank is a folder with a file for each first letter, and a line for each answer.
docs/words.md gives the columns.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from crossword3d.files import PACKAGE, line_after, package_bytes
from crossword3d.model.letters import language_of

KINDS = ("word", "name", "short", "phrase")
LEVELS = ("easy", "medium", "hard")
BANKED_SCORE = 50
"""The least that a banked answer scores. A word that cannot be fairly clued scores less."""

STRAIGHT_STYLES = {
    "definition": "definition",
    "synonym": "synonym",
    "association": "association",
    "blank": "fill in the blank",
}
TRICKY_STYLES = {
    "oblique": "association",
    "double": "double meaning",
    **dict.fromkeys(("wordplay", "anagram", "hidden", "reversal"), "wordplay"),
}
CLUE_TYPE_OF = {**STRAIGHT_STYLES, **TRICKY_STYLES}
"""For each style of clue in the bank, the `clue_type` that a puzzle records."""


class BankedClue(NamedTuple):
    text: str
    style: str
    region: str
    """Such as "GB", if only that country's puzzles may use it."""


class Banked(NamedTuple):
    answer: str
    spelling: str
    kind: str
    region: str
    level: str
    score: int
    clues: tuple[BankedClue, ...]


def parse_line(line: str) -> Banked:
    answer, spelling, label, level, score, *written = line.split("\t")
    kind, _, region = label.partition(" ")
    clues = []
    for cell in written:
        head, _, text = cell.partition(": ")
        style, _, clue_region = head.partition(" ")
        clues.append(BankedClue(text, style, clue_region))
    return Banked(answer, spelling or answer.lower(), kind, region, level, int(score), tuple(clues))


class Bank:
    """The answers and clues that suit one language and region. It may be empty."""

    def __init__(self, code: str) -> None:
        self._folder, _, self._region = code.partition("-")
        path = os.path.join(PACKAGE, "data", "clues", self._folder)
        shipped = self._folder.isalpha() and os.path.isdir(path)
        self._contents: dict[str, bytes | None] = dict.fromkeys(
            sorted(os.listdir(path)) if shipped else ()
        )

    def __bool__(self) -> bool:
        return bool(self._contents)

    def _content(self, name: str) -> bytes:
        if name in self._contents and self._contents[name] is None:
            self._contents[name] = package_bytes("data", "clues", self._folder, name)
        return self._contents.get(name) or b""

    def files(self) -> list[bytes]:
        return [self._content(name) for name in self._contents]

    def listed(self, name: str) -> list[str]:
        """The words of one of the folder's plain lists."""
        return re.sub("(?m)^#.*", "", self._content(f"{name}.txt").decode()).split()

    def _local(self, banked: Banked) -> Banked:
        suited = [clue for clue in banked.clues if clue.region in ("", self._region)]
        return banked._replace(clues=tuple(sorted(suited, key=lambda clue: not clue.region)))

    def find(self, answer: str) -> Banked | None:
        """Even one that belongs to another region, since a setter may have chosen it."""
        if not (rest := line_after(self._content(f"{answer[:1].lower()}.tsv"), answer)):
            return None
        banked = parse_line(f"{answer}\t{rest}")
        return banked if banked.region else self._local(banked)

    def __iter__(self) -> Iterator[Banked]:
        for name in self._contents:
            lines = self._content(name).decode().split("\n") if name.endswith(".tsv") else []
            for banked in map(parse_line, filter(None, lines)):
                if banked.region in ("", self._region):
                    yield self._local(banked)


@cache
def bank_of(language: str) -> Bank:
    return Bank(language_of(language).code)
