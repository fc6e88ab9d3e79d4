"""Filling a puzzle's empty clues from the shipped sources."""

from __future__ import annotations

from collections import Counter

from crossword3d.errors import InputError
from crossword3d.lexicon.wordlist import WordList
from crossword3d.make.chance import Chance
from crossword3d.make.clues.sources import BANK, WORDNET, Clue, clues_in, has_clues, source_lines
from crossword3d.model.puzzle import Puzzle


def suggestions(answer: str, language: str) -> list[Clue]:
    """The bank's first."""
    return clues_in(BANK, answer) + clues_in(WORDNET, answer) if has_clues(language) else []


def _is_vague(clue: Clue) -> bool:
    """A blank beside one word, like "Common ___", often has other answers."""
    return "___" in clue.text and len(clue.text.split()) <= 2


def draft_clues(puzzle: Puzzle, insist: bool = False) -> Puzzle:
    """Of a word's clues it takes the type used least so far. `insist` refuses other languages."""
    if insist and not has_clues(puzzle.language):
        raise InputError("clues can be drafted only in English: try --clue-command")
    chance = Chance(puzzle.id)
    types = Counter(entry.clue_type for entry in puzzle.entries)
    used = {entry.clue for entry in puzzle.entries}
    unclued = set(map(id, puzzle.unclued))
    entries = []
    for entry in puzzle.entries:
        offered = suggestions(entry.answer, puzzle.language) if id(entry) in unclued else []
        if offered and not entry.continues:
            clue = min(
                chance.shuffled(offered),
                key=lambda clue: (
                    clue.text in used,
                    clue.source != BANK,
                    _is_vague(clue),
                    types[clue.type],
                ),
            )
            types[clue.type] += 1
            used.add(clue.text)
            entry = entry.with_clue(*clue)
        entries.append(entry)
    return puzzle.with_entries(entries)


def suggestion_lines(words: WordList) -> str:
    """Every clue for the workshop: each source's name on a line that starts with #, then its lines."""
    sources = (BANK, WORDNET) if has_clues(words.language) else ()
    return "".join("\n".join([f"#{source}", *source_lines(source), ""]) for source in sources)
