"""The shipped English clues: a model-written bank, and behind it drafts from WordNet.

Both are sorted lines of `WORD<tab>type<tab>clue`, searched where they lie.
"""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from crossword3d.files import package_bytes

BANK = "model-written bank"
WORDNET = "WordNet"
_FILES = {BANK: "bank.tsv", WORDNET: "wordnet.tsv"}


class Clue(NamedTuple):
    text: str
    type: str
    source: str


def has_clues(language: str) -> bool:
    return language.lower().replace("_", "-").partition("-")[0] == "en"


@cache
def source_bytes(source: str) -> bytes:
    return package_bytes("data", "clues", _FILES[source])


def clues_in(source: str, word: str) -> list[Clue]:
    data, key = source_bytes(source), word.encode(errors="replace") + b"\t"
    low, high = 0, len(data)
    while low < high:
        start = data.rfind(b"\n", 0, (low + high) // 2) + 1
        if data[start : start + len(key)] < key:
            low = data.index(b"\n", start) + 1
        else:
            high = start
    clues = []
    while data.startswith(key, low):
        end = data.index(b"\n", low)
        _, kind, text = data[low:end].decode().split("\t")
        clues.append(Clue(text, kind, source))
        low = end + 1
    return clues


def source_lines(source: str) -> list[str]:
    return [line for line in source_bytes(source).decode().splitlines() if line[0] != "#"]


@cache
def words_in(source: str) -> frozenset[str]:
    return frozenset(line.partition("\t")[0] for line in source_lines(source))
