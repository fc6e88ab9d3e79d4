"""Making a puzzle a step at a time: each function gives a Puzzle, and touches no file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from crossword3d.api.designing import GridRequest, make_grid
from crossword3d.api.filling import FillRequest, fill_puzzle
from crossword3d.api.requests import Paths
from crossword3d.api.vocabulary import read_own_bank
from crossword3d.errors import InputError, shorten
from crossword3d.lexicon.wordlist import WordList
from crossword3d.make.clues.drafting import draft_clues
from crossword3d.model.authorship import origin_of, stamped
from crossword3d.model.enumerations import enumerated
from crossword3d.model.letters import DEFAULT_LANGUAGE, language_of
from crossword3d.model.naming import entry_names, plain_name
from crossword3d.model.puzzle import Puzzle


def design(
    size: int | str | Sequence[int] = 5,
    style: str | None = None,
    *,
    seed: int | None = None,
    language: str = DEFAULT_LANGUAGE,
    words: WordList | Paths | None = None,
    symmetric: bool = True,
    min_checks: int = 1,
    breaks: float | None = None,
    words_per_letter: float | None = None,
    blocks: float | None = None,
    min_length: int | None = None,
    max_length: int | None = None,
    max_entries: int | None = None,
    level: str = "medium",
) -> Puzzle:
    """An empty grid that the words can probably fill. The options are those of `grid`."""
    request = GridRequest(
        size=size,
        style=style,
        seed=seed,
        language=language,
        words=words,
        symmetric=symmetric,
        min_checks=min_checks,
        breaks=breaks,
        words_per_letter=words_per_letter,
        blocks=blocks,
        min_length=min_length,
        max_length=max_length,
        max_entries=max_entries,
        level=level,
    )
    return make_grid(request).puzzle


def fill(
    grid: Puzzle,
    words: WordList | Paths | None = None,
    *,
    seed: int | None = None,
    pins: Mapping[str, str] | None = None,
    prefer: Sequence[str] = (),
    quality: float = 3.0,
    min_score: int = 0,
    time: float | None = None,
    first: bool = False,
    jobs: int | None = None,
    level: str = "medium",
    own_clues: Paths = (),
    enumerations: bool | None = None,
) -> Puzzle:
    """The grid with words in it, or NoFillError. `pins` is such as {"3x": "LASER"}.

    With no `words`, it uses the shipped list and favours the words that `clue` can draft for.
    """
    request = FillRequest(
        words=words,
        seed=seed,
        pins=pins or (),
        prefer=prefer,
        quality=quality,
        min_score=min_score,
        time=time,
        first=first,
        jobs=jobs,
        level=level,
        own_clues=own_clues,
        enumerations=enumerations,
    )
    made = fill_puzzle(grid, request)
    if made.fill and made.fill.interrupted:
        raise KeyboardInterrupt
    return made.puzzle


def clue(
    puzzle: Puzzle,
    clues: Mapping[str, str] | None = None,
    *,
    auto: bool = True,
    level: str = "medium",
    own_clues: Paths = (),
    enumerations: bool | None = None,
) -> Puzzle:
    """Sets `clues`, keyed by entry ("3x") or by answer. `auto` then drafts the rest."""
    entries, fold = list(puzzle.entries), language_of(puzzle.language).squares
    names = entry_names(puzzle)
    answers = {entry.answer: place for place, entry in enumerate(entries)}
    for key, text in (clues or {}).items():
        if not (isinstance(key, str) and isinstance(text, str)):
            raise InputError(f"a clue and its key must be text, not {shorten(repr({key: text}))}")
        place = names.get(plain_name(key), answers.get("".join(fold(key))))
        if place is None:
            raise InputError(f"the puzzle has no entry or answer '{shorten(key)}'")
        entries[place] = entries[place].with_clue(text)
    clued = enumerated(puzzle.with_entries(entries), enumerations)
    if auto:
        clued = draft_clues(clued, level, read_own_bank(own_clues, puzzle.language))
    return stamped(clued, None if clues else origin_of(puzzle))
