"""What an editor would query in a filled puzzle. None of it makes the puzzle invalid."""

from __future__ import annotations

from collections.abc import Iterator

from crossword3d.errors import first_few
from crossword3d.lexicon.bank import bank_of
from crossword3d.lexicon.loading import roots_of, shipped_words
from crossword3d.make.clues.sources import WORDNET
from crossword3d.model.checks import Fault
from crossword3d.model.letters import language_of
from crossword3d.model.puzzle import Entry, Puzzle


def _named(entry: Entry) -> str:
    return f"{entry.answer} ({entry.name})"


def _fault(kind: str, message: str, entries: list[Entry]) -> Fault:
    return Fault(kind, message, tuple(cell for entry in entries for cell in entry.cells))


def dupes(puzzle: Puzzle) -> Iterator[Fault]:
    """Different answers with a root in common."""
    roots, words = roots_of(puzzle.language), shipped_words(puzzle.language)
    symbols = language_of(puzzle.language).symbols
    families: dict[str, list[Entry]] = {}
    for answer, entry in {entry.answer: entry for entry in puzzle.entries if entry.answer}.items():
        for root in roots.of_answer(symbols(answer), entry.spelling or words.spelling(answer)):
            families.setdefault(root, []).append(entry)
    # A theme's answers often share a word on purpose.
    groups = {
        tuple(map(_named, family)): family
        for family in families.values()
        if len(family) > 1 and not all(entry.theme for entry in family)
    }
    for names, family in groups.items():
        yield _fault("dupe", f"dupes: {first_few(names)}", family)


def leaks(puzzle: Puzzle) -> Iterator[Fault]:
    """Clues that hold an answer of the puzzle."""
    roots, symbols = roots_of(puzzle.language), language_of(puzzle.language).symbols
    answers = {roots.root(symbols(e.answer)): e for e in puzzle.entries if e.answer}
    written = {symbols(entry.answer) for entry in puzzle.entries}
    for entry in puzzle.entries:
        for other in filter(None, map(answers.get, roots.of_clue(entry.clue, written))):
            held = "its own answer" if other is entry else _named(other)
            yield _fault("leak", f"the clue of {entry.name} holds {held}", [entry, other])


def crossed_names(puzzle: Puzzle) -> Iterator[Fault]:
    """Two names that cross, where neither is one that everybody can spell."""
    bank = bank_of(puzzle.language)
    found = filter(None, map(bank.find, {entry.answer for entry in puzzle.entries}))
    names = {b.answer for b in found if b.kind in ("name", "short") and b.level == "hard"}
    for through in puzzle.entries_at.values():
        crossed = [entry for entry in through if entry.answer in names]
        if len(crossed) > 1:
            yield _fault("names", f"names cross: {first_few([*map(_named, crossed)])}", crossed)


def weak_clues(puzzle: Puzzle) -> Iterator[Fault]:
    if glossed := [entry for entry in puzzle.entries if entry.clue_source == WORDNET]:
        listed = first_few([*map(_named, glossed)], 40)
        yield _fault("gloss", f"look at these clues, which are WordNet's: {listed}", glossed)
    if (missing := puzzle.unclued) and len(missing) < len(puzzle.entries):
        listed = first_few([_named(entry) if entry.answer else entry.name for entry in missing], 40)
        yield _fault("unclued", f"these have no clue yet: {listed}", missing)


def hard_words(puzzle: Puzzle) -> Iterator[Fault]:
    bank = bank_of(puzzle.language)
    found = ((entry, bank.find(entry.answer)) for entry in puzzle.entries if not entry.theme)
    if bank and (
        hard := [entry for entry, banked in found if not banked or banked.level != "easy"]
    ):
        listed = first_few([entry.answer for entry in hard], 12)
        yield _fault("level", f"this grid needs words that a child may not know: {listed}", hard)


def review(puzzle: Puzzle, level: str = "medium") -> list[Fault]:
    if not any(entry.answer for entry in puzzle.entries):
        return []
    beyond = hard_words(puzzle) if level == "easy" else ()
    return [*weak_clues(puzzle), *beyond, *dupes(puzzle), *leaks(puzzle), *crossed_names(puzzle)]
