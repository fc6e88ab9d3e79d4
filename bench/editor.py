"""Judges a made puzzle's words and clues as an editor would. It shares no code with the package."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

BANK = Path(__file__).resolve().parent.parent / "src" / "crossword3d" / "data" / "clues" / "en"
Entries = Sequence[Mapping[str, Any]]


@cache
def bank() -> dict[str, list[str]]:
    """The columns after each answer."""
    lines = (line for path in BANK.glob("*.tsv") for line in path.read_text("utf-8").splitlines())
    return {answer: rest for answer, *rest in (line.split("\t") for line in lines)}


def is_banked(entry: Mapping[str, Any]) -> bool:
    cells = bank().get(entry["answer"], [])[4:]
    return entry["clue"] in (cell.partition(": ")[2] for cell in cells)


def _words(text: str) -> list[str]:
    return re.findall("[A-Z]+", re.sub(r"'S\b|'", "", text.upper()))


def _is_name(word: str) -> bool:
    return bank().get(word, ["", ""])[1].startswith("name")


def _forms(word: str) -> set[str]:
    """With its regular inflections."""
    if word.endswith("E"):
        return {word, word + "S", word + "D", word[:-1] + "ING"}
    if re.search("[^AEIOU]Y$", word):
        return {word, word[:-1] + "IES", word[:-1] + "IED", word + "ING"}
    stem = word + word[-1] if re.fullmatch("[^AEIOU]*[AEIOU][^AEIOUWXY]", word) else word
    if _is_name(word):
        return {word, word + "S"}  # LOSES is no plural of LOS.
    plural = word + ("ES" if re.search("([SXZO]|CH|SH)$", word) else "S")
    return {word, plural, stem + "ED", stem + "ING"}


def _parts(entry: Mapping[str, Any]) -> set[str]:
    parts = {entry["answer"], *_words(entry.get("spelling", ""))} - {"THE", "AND", "FOR"}
    return {part for part in parts if len(part) > 2}


def dupes(entries: Entries) -> Iterator[tuple[str, str]]:
    for first, second in itertools.permutations(entries, 2):
        # ARES is no plural of ARE.
        inflected = (
            _forms
            if _is_name(first["answer"]) or not _is_name(second["answer"])
            else lambda word: {word}
        )
        related = any(inflected(part) & _parts(second) for part in _parts(first))
        if related and not (first.get("theme") and second.get("theme")):
            yield first["answer"], second["answer"]


def leaks(entries: Entries) -> Iterator[tuple[str, str]]:
    answers = {entry["answer"] for entry in entries}
    for entry in entries:
        words = _words(entry["clue"])
        held = {"".join(words[i : i + count]) for i in range(len(words)) for count in (1, 2, 3)}
        # Words run together, as "a long" and ALONG, give away only a phrase.
        phrases = {other["answer"] for other in entries if other.get("spelling")}
        for answer in (answers & set(words)) | (phrases & held):
            yield entry["clue"], answer


def crossed_names(entries: Entries) -> Iterator[tuple[str, str]]:
    kinds = {answer: cells[1].split()[0] for answer, cells in bank().items()}
    names = [
        e for e in entries if kinds.get(e["answer"]) in ("name", "short") and not e.get("theme")
    ]
    for first, second in itertools.combinations(names, 2):
        if any(cell in second["cells"] for cell in first["cells"]):
            yield first["answer"], second["answer"]
