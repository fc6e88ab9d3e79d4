"""A title for a puzzle that its setter did not name. It tells puzzles apart, and spoils none."""

from __future__ import annotations

import json

from crossword3d.files import package_bytes
from crossword3d.make.chance import Chance
from crossword3d.model.letters import language_of
from crossword3d.model.puzzle import Puzzle


def title_for(puzzle: Puzzle) -> str:
    """Empty for a language that has no titles."""
    language, chance = language_of(puzzle.language), Chance("title", puzzle.id)
    table = json.loads(package_bytes("data", "titles.json")).get(language.code.partition("-")[0])
    if table is None:
        return ""
    words = table["words"].split() if "words" in table else [1 + chance.below(9999)]
    forms = table["flat" if puzzle.flat else "cube"]
    titles = chance.shuffled(form.format(word) for form in forms for word in words)
    answers = {entry.answer for entry in puzzle.entries}
    fair = (text for text in titles if answers.isdisjoint(map(language.symbols, text.split()[1:])))
    return str(next(fair, titles[0]))
