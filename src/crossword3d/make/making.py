"""Finding a pattern that the word list can fill, round whatever the setter has given."""

from __future__ import annotations

import math
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Callable, NamedTuple

from crossword3d.engine import designer
from crossword3d.engine.checkpoint import Checkpoint
from crossword3d.engine.hunting import Hunted, hunt
from crossword3d.engine.lexicon import lexicon_of
from crossword3d.engine.parts import Outcome
from crossword3d.engine.pools import open_pool
from crossword3d.engine.problem import NO_LETTER, symbols_of
from crossword3d.engine.solver import Goal
from crossword3d.errors import InputError, NoFillError
from crossword3d.lexicon.wordlist import WordList, alphabet_of, with_symbols
from crossword3d.make import theming
from crossword3d.make.around import drawn_words
from crossword3d.make.designing import NEWSPAPER_STYLES, Design
from crossword3d.make.filling import Drawn, Pins, Settings
from crossword3d.make.steering import with_answers, with_preferred
from crossword3d.make.theming import LeftOut, ThemeWord
from crossword3d.model.enumerations import enumerated
from crossword3d.model.geometry import Square, all_squares
from crossword3d.model.letters import language_of
from crossword3d.model.naming import number_and_axis
from crossword3d.model.numbering import SHORTEST_ENTRY
from crossword3d.model.puzzle import Puzzle

_BRIEFLY = 24
"""Parts for a try that has another to fall back on."""
_LARGER_SIZES = 3
_TIME_FOR_A_TRY = 0.7
"""Of a time limit, the share that one try may take. The rest is for what must follow if it fails."""

Sight = Callable[[int, Callable[[], Puzzle]], None]
"""Told which pattern is being tried, and how to get it as it stands."""


class Givens(NamedTuple):
    pins: Pins = ()
    theme: Sequence[ThemeWord] = ()
    around: Puzzle | None = None
    """Its letters and blocks stay."""


class _Search:
    """One run of the kernel's designer."""

    def __init__(self, design: Design, words: WordList, settings: Settings, givens: Givens) -> None:
        symbols = language_of(words.language).symbols
        self.squares = list(all_squares(design.size))
        self.settings, self.givens = settings, givens
        self.drawn = list(drawn_words(givens.around, words)) if givens.around else []
        self.theme = [*givens.theme, *(word for _, _, word in self.drawn)]
        # A pin that makes no sense is left for the fill to complain of.
        self.pins = [
            (place, ThemeWord(symbols(word), word))
            for name, word in givens.pins
            if (place := number_and_axis(name)) and len(symbols(word)) >= SHORTEST_ENTRY
        ]
        wanted = [*self.theme, *(word for _, word in self.pins)]
        self.design = theming.widened(design, [len(word.answer) for word in wanted])
        self.letters = symbols_of(givens.around, words.language) if givens.around else {}
        answers = {word.answer: (word.spelling, word.clue) for word in wanted}
        words = with_answers(with_preferred(words, settings.prefer), answers)
        self.words = with_symbols(words, [*self.letters.values(), *"".join(answers)])

    def _brief(self) -> designer.Brief:
        code, around, plan = alphabet_of(self.words).index, self.givens.around, self.design.plan

        def wish(word: ThemeWord, square: int = 0, number: int = 0, axis: int = 0) -> bytes:
            letters = [*map(code, word.answer)]
            return designer.WISH.pack(
                square=square, number=number, axis=axis, length=len(letters), letters=letters
            )

        wishes = [
            *map(wish, self.givens.theme),
            *(
                wish(word, self.squares.index(start) + 1, 0, axis)
                for start, axis, word in self.drawn
            ),
            *(wish(word, 0, number, axis) for (number, axis), word in self.pins),
        ]
        squares = (
            None
            if around is None
            else bytes(
                designer.BLOCK
                if at in around.blocks
                else code(self.letters[at])
                if at in self.letters
                else NO_LETTER
                for at in self.squares
            )
        )
        lengths = range(SHORTEST_ENTRY, int(plan["max_length"]) + 1)
        lexicon = lexicon_of(self.words, lengths, self.settings.min_score, self.settings.level)
        return designer.Brief(plan, lexicon, b"".join(wishes), squares)

    def _letters(self, codes: bytes) -> dict[Square, str]:
        letters = [*map(language_of(self.words.language).letters, alphabet_of(self.words))]
        return {at: letters[code] for at, code in zip(self.squares, codes) if code < designer.BLOCK}

    def run(self, seconds: float | None, briefly: bool, sight: Sight | None) -> Hunted:
        brief, options = self._brief(), self.settings.options(0)._replace(goal=Goal.FIRST)
        patient = seconds and (brief.has_wishes or self.design.chosen_style in NEWSPAPER_STYLES)
        parts = _BRIEFLY if briefly else math.inf if patient else brief.most_parts
        if self.pins and not (self.theme or seconds):
            parts = 2 * _BRIEFLY  # Pins that take longer are mostly pins that cannot both be right.

        def tell(_: float, __: Outcome | None, news: Outcome | None) -> None:
            if sight and news:
                sight(
                    news.number,
                    lambda: self.design.grid(news.letters).with_letters(
                        self._letters(news.letters)
                    ),
                )

        with open_pool(brief, self.settings.jobs, None) as pool:
            hunted = hunt(pool, options, Checkpoint(None, None, options), seconds, tell, parts)
        if hunted.interrupted:
            raise KeyboardInterrupt
        return hunted

    def result(self, part: Outcome) -> Drawn:
        letters = self._letters(part.letters)
        grid = replace(
            self.design.grid(part.letters), letters=letters, language=self.words.language
        )
        ours = {language_of(grid.language).letters(word.answer) for word in self.theme}
        kept = {cell for entry in grid.entries if entry.answer in ours for cell in entry.cells}
        given = grid.with_letters({at: letters[at] for at in (*kept, *self.letters)})
        known: Mapping[Square, str] = letters if grid.filled else {}
        return Drawn(theming.themed(given, self.theme), known)


def _without_theme(
    design: Design, words: WordList, settings: Settings, givens: Givens, sight: Sight | None
) -> Drawn:
    """Failing a pattern that fills readily, the most promising is given, for a longer search."""
    seed, search = settings.seed or 0, _Search(design, words, settings, givens)
    first_letters = {(number, word.answer[0]) for (number, _), word in search.pins}
    clashing = len(first_letters) > len(dict(first_letters))
    if clashing or not (design.varies or search.pins or givens.around or settings.level == "easy"):
        return Drawn(design.draw(seed))
    hunted = search.run(settings.time and settings.time * _TIME_FOR_A_TRY, False, sight)
    best = hunted.best or max(hunted.parts, key=lambda part: part.report.merit, default=None)
    if best and best.report.merit > designer.NO_PATTERN:
        return search.result(best)
    if givens.around:
        raise NoFillError(
            f"found no {design.chosen_style} pattern round these letters and blocks: "
            "try another --style, or move the words apart"
        )
    if settings.time and design.chosen_style in NEWSPAPER_STYLES and not search.pins:
        raise NoFillError(f"found no {design.chosen_style} pattern with these limits in the time")
    return Drawn(search.design.draw(seed))


def _with_theme(
    design: Design,
    words: WordList,
    settings: Settings,
    givens: Givens,
    resize: bool,
    sight: Sight | None,
) -> Drawn:
    """Tries larger sizes if it may, and then gives up the hardest words until the rest go in."""
    deadline = settings.time and time.monotonic() + settings.time
    misfits = {
        word: reason for word in givens.theme if (reason := theming.misfit(word, design, words))
    }
    theme = [word for word in givens.theme if word not in misfits]
    left_out = [LeftOut(word.spelling, reason) for word, reason in misfits.items()]
    resizings, briefly = _LARGER_SIZES * resize, resize
    if not theme:
        raise InputError(str(left_out[0]))
    while theme and not (deadline and time.monotonic() > deadline):
        search = _Search(design, words, settings, givens._replace(theme=theme))
        hunted = search.run(
            deadline and (deadline - time.monotonic()) * _TIME_FOR_A_TRY, briefly, sight
        )
        if hunted.best:
            return search.result(hunted.best)._replace(left_out=left_out)
        if resizings:
            design, resizings = replace(design, size=theming.larger(design.size)), resizings - 1
            continue
        others = len(search.pins) + len(search.drawn)
        placed = max((int(part.report.fills) for part in hunted.parts), default=0) - others
        fewer = min(placed if placed > 0 else len(theme), len(theme) * 5 // 6)
        given_up = list(theming.hardest_first(theme, design))[: len(theme) - fewer]
        left_out += [LeftOut(word.spelling, reason) for word, reason in given_up]
        theme, briefly = [word for word in theme if word not in dict(given_up)], True
    raise NoFillError(
        "found no grid that holds any of the theme: a larger --size or more --time would help"
    )


def fillable_grid(
    design: Design,
    words: WordList,
    settings: Settings,
    givens: Givens | None = None,
    resize: bool = False,
    sight: Sight | None = None,
) -> Drawn:
    """`settings.time` bounds the search. With `resize`, a theme may have a larger grid."""
    givens = givens or Givens()
    if givens.theme:
        drawn = _with_theme(design, words, settings, givens, resize, sight)
    else:
        drawn = _without_theme(design, words, settings, givens, sight)
    grid = replace(drawn.grid, language=words.language)
    return drawn._replace(grid=enumerated(grid, design.chosen_style == "british" or None))
