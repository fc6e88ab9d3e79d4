"""Making one day's puzzle. The date and the words to avoid decide everything."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from crossword3d.engine.problem import translate
from crossword3d.engine.solver import SECOND, Goal, Options, Solver, Status
from crossword3d.errors import InputError, NoFillError
from crossword3d.lexicon.bank import bank_of
from crossword3d.lexicon.loading import load_words
from crossword3d.lexicon.wordlist import PREFERRED, WordList, build, revised
from crossword3d.make.chance import Chance
from crossword3d.make.clues.drafting import draft_clues
from crossword3d.make.clues.fairness import CLUE_TYPES, clue_problem, clue_type_named
from crossword3d.make.clues.sources import Clue, suggestions
from crossword3d.make.daily.patterns import Pattern, patterns
from crossword3d.make.daily.rules import (
    THEME_WORDS,
    daily_faults,
    listed,
    shape_faults,
    word_problem,
)
from crossword3d.make.daily.themes import Theme
from crossword3d.make.designing import Design
from crossword3d.make.filling import Settings, fill_grid
from crossword3d.make.review import review
from crossword3d.model.checks import grid_faults
from crossword3d.model.letters import DEFAULT_LANGUAGE, language_of
from crossword3d.model.puzzle import Puzzle

Recent = Mapping[str, datetime.date]
OwnClues = Mapping[str, Clue]

_MOST_CROSSINGS = 18
_WALKS = 6
_TRIES_PER_CROSSING_COUNT = 14
_ROUNDS = 6
_PLAIN_SCORE = 70
_EFFORT = SECOND * 0.003


def own_theme(title: str, rows: Sequence[tuple[str, str, str]]) -> tuple[Theme, OwnClues]:
    """A theme from rows of a word, its clue and the clue's type."""
    clues = {}
    words = []
    for written, clue, kind in rows:
        word = language_of(DEFAULT_LANGUAGE).symbols(written)
        problem = word_problem(word)
        if not problem and (clue or not suggestions(word, DEFAULT_LANGUAGE)):
            problem = clue_problem(clue, word, DEFAULT_LANGUAGE)
        if kind and not clue_type_named(kind):
            problem = f"needs a type from: {', '.join(CLUE_TYPES)}"
        if problem:
            raise InputError(f"{word or written} {problem}")
        words.append(word)
        if clue:
            clues[word] = Clue(clue, clue_type_named(kind) or "definition", "")
    return Theme(title, (), tuple(words)), clues


@cache
def _plain_words() -> frozenset[str]:
    """Ordinary words that nearly everyone knows."""
    bank = bank_of(DEFAULT_LANGUAGE)
    return frozenset(b.answer for b in bank if b.kind == "word" and b.score >= _PLAIN_SCORE)


def _dressed(puzzle: Puzzle, date: datetime.date, theme: Theme, clues: OwnClues) -> Puzzle:
    entries = (replace(entry, theme=entry.answer in theme.words) for entry in puzzle.entries)
    clued = puzzle.with_entries(
        e.with_clue(*clues[e.answer][:3]) if e.answer in clues else e for e in entries
    )
    return replace(draft_clues(clued), title=theme.title, date=date.isoformat())


def _most_crossed_first(chance: Chance, most_crossings: int) -> Iterator[Puzzle]:
    by_crossings: dict[int, list[Pattern]] = {}
    for _ in range(_WALKS):
        for pattern in patterns(chance, most_crossings):
            by_crossings.setdefault(pattern.crossings, []).append(pattern)
    for crossings in sorted(by_crossings, reverse=True):
        grids = (pattern.grid() for pattern in chance.shuffled(by_crossings[crossings]))
        sound = (grid for grid in grids if not any(shape_faults(grid)) and not grid_faults(grid))
        yield from (grid for _, grid in zip(range(_TRIES_PER_CROSSING_COUNT), sound))


def _themed_fill(grid: Puzzle, words: WordList, chance: Chance) -> Puzzle | None:
    translation = translate(grid, words)
    solver = Solver(translation.problem, spare_bytes=4 << 20)
    solver.start(Options(Goal.BEST, chance.below(2**40), 0, 3, _EFFORT / 3, _EFFORT, polish=0.9))
    while solver.run() == Status.RUNNING:
        pass
    return (
        grid.with_letters(translation.read(solver.letters())) if solver.report().has_fill else None
    )


def compose_flat(
    date: datetime.date, theme: Theme, recent: Recent, clues: OwnClues
) -> Puzzle | None:
    """The most crossed pattern found that takes the theme and passes every rule."""
    shunned = listed("crosswordese") | listed("abbreviations") | set(recent)
    scores = dict.fromkeys(_plain_words() - shunned, 70)
    usable = [word for word in theme.words if word not in shunned]
    if len(usable) < THEME_WORDS[0]:
        return None
    words = build(DEFAULT_LANGUAGE, {**scores, **dict.fromkeys(usable, PREFERRED)}, {})
    chance = Chance(date, theme.title)
    for round_number in range(_ROUNDS):
        for grid in _most_crossed_first(chance, _MOST_CROSSINGS - round_number):
            filled = _themed_fill(grid, words, chance)
            if filled and sum(entry.answer in usable for entry in filled.entries) in THEME_WORDS:
                puzzle = _dressed(filled, date, theme, clues)
                if not daily_faults(puzzle, recent) and not review(puzzle):
                    return puzzle
    return None


def compose_cube(
    date: datetime.date, theme: Theme, recent: Recent, clues: OwnClues
) -> Puzzle | None:
    shunned = listed("crosswordese") | listed("abbreviations") | set(recent)
    words = revised(load_words(), dict.fromkeys(shunned))
    settings = Settings(
        date.toordinal(), prefer=[word for word in theme.words if word not in shunned]
    )
    fill = fill_grid(Design((5, 5, 5)).draw(0), words, settings)
    if fill.interrupted:
        raise KeyboardInterrupt
    return _dressed(fill.puzzle, date, theme, clues) if fill.preferred else None


def compose(
    date: datetime.date,
    themes: Sequence[Theme],
    recent: Recent,
    clues: OwnClues,
    cube: bool = False,
) -> Puzzle:
    """With the first of `themes` that works."""
    for theme in themes:
        if puzzle := (compose_cube if cube else compose_flat)(date, theme, recent, clues):
            return puzzle
    raise NoFillError(
        f"found no puzzle for {date} with the theme {themes[0].title}: it needs more words of 4 to 7 "
        "letters that the last seven days have not used"
    )
