"""Choosing a pattern that the word list can fill, before any long search begins."""

from __future__ import annotations

from dataclasses import replace

from crossword3d.engine.checkpoint import Checkpoint
from crossword3d.engine.designer import WISH, Brief
from crossword3d.engine.hunting import hunt
from crossword3d.engine.lexicon import lexicon_of
from crossword3d.engine.pools import open_pool
from crossword3d.engine.solver import Goal
from crossword3d.interface import XW
from crossword3d.lexicon.wordlist import WordList, alphabet_of, with_symbols
from crossword3d.make.designing import Design
from crossword3d.make.filling import Pins, Settings
from crossword3d.make.steering import with_preferred
from crossword3d.model.enumerations import enumerated
from crossword3d.model.letters import language_of
from crossword3d.model.naming import number_and_axis
from crossword3d.model.numbering import SHORTEST_ENTRY
from crossword3d.model.puzzle import Puzzle


def _brief(design: Design, words: WordList, settings: Settings, pins: Pins) -> Brief:
    """A pin that makes no sense is left for the fill to complain of."""
    symbols = language_of(words.language).symbols
    wanted = [(place, symbols(word)) for name, word in pins if (place := number_and_axis(name))]
    words = with_symbols(with_preferred(words, settings.prefer), "".join(w for _, w in wanted))
    code = alphabet_of(words).index
    wishes = b"".join(
        WISH.pack(number=number, axis=axis, length=len(word), letters=[*map(code, word)])
        for (number, axis), word in wanted
    )
    lengths = range(SHORTEST_ENTRY, int(design.plan["max_length"]) + 1)
    return Brief(
        design.plan, lexicon_of(words, lengths, settings.min_score, settings.level), wishes
    )


def _pattern(design: Design, words: WordList, settings: Settings, pins: Pins) -> Puzzle:
    seed = settings.seed or 0
    if not design.varies and settings.level != "easy":
        return design.draw(seed)
    options = settings.options(0)._replace(goal=Goal.FIRST)
    with open_pool(_brief(design, words, settings, pins), settings.jobs, None) as pool:
        parts = XW["MOST_DESIGN_PARTS"]
        hunted = hunt(pool, options, Checkpoint(None, None, options), most_parts=parts)
    if hunted.interrupted:
        raise KeyboardInterrupt
    best = hunted.best or max(hunted.parts, key=lambda part: part.report.merit)
    return (
        design.grid(best.letters) if best.report.merit > 2 * XW["LOG_ZERO"] else design.draw(seed)
    )


def fillable_grid(design: Design, words: WordList, settings: Settings, pins: Pins = ()) -> Puzzle:
    """The first pattern that fills from the bank, or else at all, or else the most promising."""
    grid = replace(_pattern(design, words, settings, pins), language=words.language)
    return enumerated(grid, design.chosen_style == "british" or None)
