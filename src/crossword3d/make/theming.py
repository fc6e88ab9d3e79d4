"""A setter's theme: its words, the size that suits them, and why one cannot go in."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from crossword3d.errors import shorten
from crossword3d.interface import XW
from crossword3d.lexicon.wordlist import WordList, alphabet_of
from crossword3d.make.designing import NEWSPAPER_STYLES, Design
from crossword3d.make.pins import spelled
from crossword3d.model.geometry import LONGEST_SIDE, Size, size_name
from crossword3d.model.letters import language_of
from crossword3d.model.numbering import SHORTEST_ENTRY
from crossword3d.model.puzzle import Entry, Puzzle

_THEME_SHARE = {"american": 0.25, "british": 0.29}
"""Of a flat grid's squares, the most that theme letters can take and leave it easy to fill."""
_ENTRIES_PER_WORD = 4.5
"""In a lattice cube, likewise."""


class ThemeWord(NamedTuple):
    answer: str
    """In symbols."""
    spelling: str
    clue: str = ""
    clue_type: str = ""


class LeftOut(NamedTuple):
    word: str
    reason: str

    def __str__(self) -> str:
        return f"could not place {shorten(self.word)}: {self.reason}"


def theme_of(
    rows: Iterable[tuple[str, str, str]], language: str
) -> tuple[list[ThemeWord], list[LeftOut]]:
    """From rows of a word, its clue and the clue's type. Of a word's repeats, a clued one counts."""
    words: dict[str, ThemeWord] = {}
    left_out = []
    for spelling, clue, clue_type in rows:
        answer = language_of(language).symbols(spelling)
        if not answer.isalpha():
            left_out.append(LeftOut(spelling, "it may hold only letters, so spell its signs out"))
        elif not SHORTEST_ENTRY <= len(answer) <= LONGEST_SIDE:
            left_out.append(
                LeftOut(spelling, f"an entry has {SHORTEST_ENTRY} to {LONGEST_SIDE} letters")
            )
        elif answer not in words and len(words) == XW["MOST_WISHES"]:
            left_out.append(LeftOut(spelling, f"a theme holds at most {len(words)} words"))
        elif answer not in words or (clue and not words[answer].clue):
            words[answer] = ThemeWord(answer, spelling.strip(), clue, clue_type)
    return list(words.values()), left_out


def _odd(length: int) -> int:
    return min(length | 1, LONGEST_SIDE)


def _lattice_entries(size: Sequence[int]) -> int:
    x, y, z = ((side + 1) // 2 for side in size)
    return x * y + y * z + z * x


def larger(size: Size) -> Size:
    """The next size up: a flat grid grows both ways, and a box along its shortest side."""
    if size[2] == 1:
        return _odd(size[0] + 2), _odd(size[1] + 2), 1
    grown = size.index(min(size))
    x, y, z = (_odd(side + 2) if axis == grown else side for axis, side in enumerate(size))
    return x, y, z


def suitable_size(theme: Sequence[ThemeWord], style: str | None) -> Size:
    """The smallest that should hold the words. A box has room for a third of them each way."""
    lengths = sorted((len(word.answer) for word in theme), reverse=True)
    if style in NEWSPAPER_STYLES:
        side = max(5, lengths[0], math.ceil(math.sqrt(sum(lengths) / _THEME_SHARE[style])))
        if style == "american":
            # Each word wants a row of its own, two from the next and clear of the edges.
            side = max(side, 2 * len(lengths) + 3)
        return _odd(side), _odd(side), 1
    least = 5 if len(lengths) < 6 else 7
    x, y, z = (_odd(max(least, lengths[len(lengths) * axis // 3])) for axis in range(3))
    size = x, min(y, 11), min(z, 9)
    while _lattice_entries(size) < _ENTRIES_PER_WORD * len(lengths):
        size = larger(size)
    return size


def widened(design: Design, lengths: Sequence[int]) -> Design:
    """A newspaper's usual limits on length give way to the setter's words. Limits they gave do not."""
    if design.chosen_style not in NEWSPAPER_STYLES or not lengths:
        return design
    shortest = max(SHORTEST_ENTRY, min(int(design.plan["min_length"]), *lengths))
    longest = min(LONGEST_SIDE, max(int(design.plan["max_length"]), *lengths))
    return replace(
        design, min_length=design.min_length or shortest, max_length=design.max_length or longest
    )


def misfit(word: ThemeWord, design: Design, words: WordList) -> str | None:
    """Why this word could never go in such a grid."""
    length = len(word.answer)
    if 2 * sum(sign not in alphabet_of(words) for sign in word.answer) > length:
        return f"no {words.language} word has its letters; give --words, a list in its alphabet"
    room = design.size[0] if design.chosen_style == "american" else max(design.size)
    if length > room:
        side, (_, height, depth) = _odd(length), design.size
        helpful = size_name((side, side, 1) if depth == 1 else (side, height, depth))
        return f"at {length} letters it is too long for this grid; --size {helpful} would hold it"
    if length > (design.max_length or length):
        return f"at {length} letters it is too long for --max-length {design.max_length}"
    if length < (design.min_length or length):
        return f"at {length} letters it is too short for --min-length {design.min_length}"
    return None


def unpartnered(theme: Sequence[ThemeWord], design: Design) -> list[ThemeWord]:
    """In an American grid, those with no word of their length to face, nor the middle row to take."""
    if design.chosen_style != "american":
        return []
    counts = Counter(len(word.answer) for word in theme)
    odd = sorted((length for length, count in counts.items() if count % 2), reverse=True)
    central = [
        length for length in odd if design.size[1] % 2 and (design.size[0] - length) % 2 == 0
    ]
    by_length = {len(word.answer): word for word in theme}
    return [by_length[length] for length in odd if length not in central[:1]]


def lack_of_partner(length: int) -> str:
    return f"it has no symmetric partner; another theme answer of {length} letters would face it"


def hardest_first(theme: Sequence[ThemeWord], design: Design) -> Iterator[tuple[ThemeWord, str]]:
    """The order in which to give words up, each with the reason to give."""
    lone = unpartnered(theme, design)
    yield from ((word, lack_of_partner(len(word.answer))) for word in lone)
    crowded = (
        f"no fill was found with it in; --size {size_name(larger(design.size))}, "
        "fewer words or more --time would help"
    )
    rest = sorted((word for word in theme if word not in lone), key=lambda word: -len(word.answer))
    yield from ((word, crowded) for word in rest)


def themed(grid: Puzzle, theme: Sequence[ThemeWord]) -> Puzzle:
    """With the theme's entries marked, spelt and clued."""
    language = language_of(grid.language)
    by_answer = {language.letters(word.answer): word for word in theme}

    def dressed(entry: Entry) -> Entry:
        if not (word := by_answer.get(entry.answer)):
            return entry
        entry = spelled(replace(entry, theme=True), word.spelling, grid.language)
        return entry.with_clue(word.clue, word.clue_type) if word.clue else entry

    return grid.with_entries(map(dressed, grid.entries))
