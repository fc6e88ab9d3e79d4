"""Checks the form of the clue banks, and whatever else about a clue a program can.

usage: python tools/check_bank.py
"""

from __future__ import annotations

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from crossword3d.lexicon.bank import (
    BANKED_SCORE,
    CLUE_TYPE_OF,
    KINDS,
    LEVELS,
    STRAIGHT_STYLES,
    Banked,
    BankedClue,
    parse_line,
)
from crossword3d.make.clues.fairness import clue_problem
from crossword3d.model.letters import language_of
from sources import DATA

REGIONS = ("", "US", "GB")
SAYS_IT_IS_SHORT = re.compile(
    r"\b(brief(ly)?|short|abbr|initials|initially|letters|inits|org|acronym|shorthand|"
    r"familiarly|informally|casually|in a text|texter's|texting|slang|monogram|prefix)\b",
    re.I,
)


def _stretches(words: list[str]) -> Iterator[str]:
    for start in range(len(words)):
        yield from ("".join(words[start:end]) for end in range(start + 1, len(words) + 1))


def wordplay_works(answer: str, clue: BankedClue, language: str) -> bool:
    words = [language_of(language).symbols(word) for word in re.findall(r"[\w']+", clue.text)]
    if clue.style == "anagram":
        return any(sorted(text) == sorted(answer) and text != answer for text in _stretches(words))
    if clue.style == "reversal":
        return answer[::-1] in "".join(words)
    return clue.style != "hidden" or (answer in "".join(words) and answer not in words)


def _is_vague(blank: str) -> bool:
    """A blank beside one word, like "Common ___", has many answers unless it is a quotation."""
    return len(re.findall(r"[^\W_]+", blank)) < 2 and '"' not in blank


def clue_fault(banked: Banked, clue: BankedClue, language: str) -> str | None:
    if clue.style not in CLUE_TYPE_OF or clue.region not in REGIONS:
        return f"needs a style from: {', '.join(CLUE_TYPE_OF)}"
    if not wordplay_works(banked.answer, clue, language):
        return f"has a false {clue.style}"
    if clue.text[:1].islower() or re.search(r"  |\(\d[\d,-]*\)$|^\s|\s$", clue.text):
        return "has a clue that is not tidy"
    if clue.style == "blank" and ("___" not in clue.text or _is_vague(clue.text)):
        return "has a blank that is missing or vague"
    if banked.kind == "short" and language == "en" and not SAYS_IT_IS_SHORT.search(clue.text):
        return "has a clue that does not say it is a short form"
    problem = clue_problem(clue.text, banked.answer, language)
    return None if problem and clue.style == "hidden" and "holds" in problem else problem


def answer_faults(banked: Banked, language: str) -> Iterator[str]:
    if language_of(language).symbols(banked.spelling) != banked.answer or len(banked.answer) < 3:
        yield "is not what its spelling gives"
    if banked.kind not in KINDS or banked.region not in REGIONS or banked.level not in LEVELS:
        yield f"needs a kind from {', '.join(KINDS)}, and a level from {', '.join(LEVELS)}"
    if banked.kind == "phrase" and not language_of(language).enumeration(banked.spelling):
        yield "is a phrase, but is spelt as one word"
    if not BANKED_SCORE <= banked.score <= 90:
        yield f"must score from {BANKED_SCORE} to 90"
    straight = {clue.region for clue in banked.clues if clue.style in STRAIGHT_STYLES}
    if "" not in straight and straight != {"US", "GB"}:
        yield "needs a straight clue that suits every region"
    if len({clue.text for clue in banked.clues}) < len(banked.clues):
        yield "has a clue twice"
    for clue in banked.clues:
        if fault := clue_fault(banked, clue, language):
            yield f"{fault}: {clue.text}"


def faults_in(folder: Path) -> Iterator[str]:
    for path in sorted(folder.glob("*.tsv")):
        lines = path.read_text("utf-8").splitlines(keepends=True)
        counts = Counter(line.partition("\t")[0] for line in lines)
        for number, line in enumerate(lines, 1):
            where = f"{folder.name}/{path.name}, line {number}"
            if not re.fullmatch(r"([^\t]*\t){4}[0-9]+(\t[^\t]+)+\n", line):
                yield f"{where} needs an answer, spelling, kind, level, score and clues, between tabs"
                continue
            banked = parse_line(line[:-1])
            faults = list(answer_faults(banked, folder.name))
            faults += ["is in the wrong file"] * (banked.answer[:1].lower() != path.stem)
            faults += ["is out of alphabetical order"] * (number > 1 and line < lines[number - 2])
            faults += ["has more than one line"] * (counts[banked.answer] > 1)
            yield from (f"{where}: {banked.answer} {fault}" for fault in faults)


def faults() -> list[str]:
    folders = sorted(path for path in (DATA / "clues").iterdir() if path.is_dir())
    return [fault for folder in folders for fault in faults_in(folder)]


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
