"""The rules for a clue that a program can test."""

from __future__ import annotations

import re

from crossword3d.model.letters import language_of

CLUE_TYPES = (
    "definition",
    "synonym",
    "fill in the blank",
    "double meaning",
    "association",
    "wordplay",
)
LONGEST_CLUE = 79


def clue_type_named(name: str) -> str | None:
    """Takes "fill_in_the_blank" and "Fill-in-the-blank" as well."""
    spaced = " ".join(re.split(r"[\s_-]+", name.strip().lower()))
    return spaced if spaced in CLUE_TYPES else None


def gives_away(clue: str, answer: str, language_code: str) -> bool:
    """Whether the clue holds the answer or a word with its stem."""
    language = language_of(language_code)
    words = [language.symbols(word) for word in re.findall(r"[^\W\d_]+", clue)]
    target = language.symbols(answer)
    stem = language.stem(target)
    phrases = ("".join(words[i:j]) for i in range(len(words)) for j in range(i + 2, i + 6))
    return bool(target) and (
        any(language.stem(word) == stem or (len(target) > 3 and target in word) for word in words)
        or target in phrases
    )


def clue_problem(clue: str, answer: str, language: str) -> str | None:
    if not re.search(r"\w", clue):
        return "has no clue"
    if len(clue) > LONGEST_CLUE:
        return f"has a clue of {len(clue)} characters, over the limit of {LONGEST_CLUE}"
    if not clue.replace("\u00a0", " ").replace("\u202f", " ").isprintable():
        return "has a clue with characters that cannot be printed"
    if gives_away(clue, answer, language):
        return "has a clue that holds its answer or its stem"
    return None
