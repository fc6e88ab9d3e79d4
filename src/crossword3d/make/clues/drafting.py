"""Filling a puzzle's empty clues from the banks."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from crossword3d.errors import InputError
from crossword3d.lexicon.loading import roots_of
from crossword3d.make.chance import Chance
from crossword3d.make.clues.sources import SOURCES, WORDNET, Clue, OwnBank, has_clues, suggestions
from crossword3d.model.letters import language_of
from crossword3d.model.puzzle import Entry, Puzzle

_MIX = {"definition": 4, "association": 4, "wordplay": 2, "synonym": 1.5}
"""Parts of a medium puzzle's clues. Any other type has one part."""


def draft_clues(
    puzzle: Puzzle, level: str = "medium", own: OwnBank | None = None, insist: bool = False
) -> Puzzle:
    """`insist` refuses a language that has no clues."""
    if not (own or has_clues(puzzle.language)):
        if insist:
            raise InputError("clues can be drafted only in English: try --clues or --clue-command")
        return puzzle
    roots, symbols = roots_of(puzzle.language), language_of(puzzle.language).symbols
    written = {symbols(entry.answer) for entry in puzzle.entries if entry.answer}
    answers = set(map(roots.root, written))
    chance = Chance(puzzle.id)
    types = Counter(entry.clue_type for entry in puzzle.entries)
    used = {entry.clue for entry in puzzle.entries}

    def drawbacks(clue: Clue) -> tuple[float, ...]:
        return (
            clue.text in used,
            SOURCES.index(clue.source),
            {"easy": clue.tricky, "hard": not clue.tricky}.get(level, False),
            0 if level == "easy" else (types[clue.type] + 0.5) / _MIX.get(clue.type, 1),
        )

    def holds_no_answer(clue: Clue) -> bool:
        return answers.isdisjoint(roots.of_clue(clue.text, written))

    def drafted(entry: Entry) -> Entry:
        # A person's clue may mean another sense than the bank's, so it gets no second one.
        if entry.continues or not (id(entry) in unclued or entry.clue_source):
            return entry
        offered = suggestions(entry.answer, puzzle.language, own)
        fair = list(filter(holds_no_answer, offered)) if entry.clue or offered[1:] else offered
        if id(entry) in unclued and offered:
            # The bank puts an easy answer's plainest clue first.
            choices = fair or offered
            clue = min(choices if level == "easy" else chance.shuffled(choices), key=drawbacks)
            types[clue.type] += 1
            used.add(clue.text)
            entry = entry.with_clue(clue.text, clue.type, clue.source)
        others = [clue for clue in fair if clue.text != entry.clue and clue.source != WORDNET]
        if others and not entry.second_clue:
            return replace(entry, second_clue=min(others, key=lambda clue: clue.tricky).text)
        return entry

    unclued = set(map(id, puzzle.unclued))
    return puzzle.with_entries(map(drafted, puzzle.entries))
