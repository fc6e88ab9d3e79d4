"""Where drafted clues come from: the setter's own bank, then ours, and WordNet as a last resort."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from crossword3d.files import line_after, package_bytes
from crossword3d.lexicon.bank import CLUE_TYPE_OF, TRICKY_STYLES, bank_of
from crossword3d.model.letters import language_of

OWN = "setter's bank"
BANK = "model-written bank"
WORDNET = "WordNet"
SOURCES = (OWN, BANK, WORDNET)
"""Best first."""


class Clue(NamedTuple):
    text: str
    type: str
    source: str
    tricky: bool = False


class OwnAnswer(NamedTuple):
    spelling: str
    clues: list[Clue]


OwnBank = Mapping[str, OwnAnswer]
"""By the answer's symbols."""


def own_bank(rows: Sequence[tuple[str, str, str]], language: str) -> OwnBank:
    """From rows of a word, a clue and the clue's type. A word may have several rows."""
    answers: dict[str, OwnAnswer] = {}
    for spelling, text, kind in rows:
        if text:
            own = answers.setdefault(
                language_of(language).symbols(spelling), OwnAnswer(spelling, [])
            )
            own.clues.append(Clue(text, kind, OWN))
    return answers


def has_clues(language: str) -> bool:
    return bool(bank_of(language))


def _glosses(language: str) -> bytes:
    return _wordnet() if language_of(language).code.startswith("en-") else b""


@cache
def _wordnet() -> bytes:
    """A heading, then lines of `WORD<tab>type<tab>clue`."""
    return package_bytes("data", "clues", "wordnet.tsv")


def suggestions(answer: str, language: str, own: OwnBank | None = None) -> list[Clue]:
    """Best source first."""
    symbols = language_of(language).symbols(answer)
    clues = [*own[symbols].clues] if own and symbols in own else []
    if banked := bank_of(language).find(symbols):
        return clues + [
            Clue(text, CLUE_TYPE_OF[style], BANK, style in TRICKY_STYLES)
            for text, style, _ in banked.clues
        ]
    if gloss := line_after(_glosses(language), symbols):
        kind, text = gloss.split("\t")
        clues.append(Clue(text, kind, WORDNET))
    return clues


def suggestion_lines(language: str, own: OwnBank | None = None) -> str:
    """Every clue for the workshop: each source's name on a line that starts with #, then its lines."""
    bank = bank_of(language)
    lines = {
        OWN: [
            f"{answer}\t{clue.type}\t{clue.text}"
            for answer, (_, clues) in (own or {}).items()
            for clue in clues
        ],
        BANK: [
            f"{banked.answer}\t{CLUE_TYPE_OF[clue.style]}\t{clue.text}"
            for banked in bank
            for clue in banked.clues
        ],
        WORDNET: _glosses(language).decode().splitlines()[1:],
    }
    return "".join("\n".join([f"#{name}", *rows, ""]) for name, rows in lines.items() if rows)
