"""Laying a teacher's own words out as one compact, connected grid."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from crossword3d.errors import InputError
from crossword3d.make.chance import Chance
from crossword3d.make.pins import spelled
from crossword3d.model.geometry import LONGEST_SIDE, MOST_SQUARES, Size, Square, all_squares
from crossword3d.model.letters import language_of
from crossword3d.model.numbering import SHORTEST_ENTRY, grid_of
from crossword3d.model.puzzle import Puzzle

MOST_WORDS = 500
_WORK = 18_000
"""Divided by the square of the number of words, this is how many layouts are tried."""
_RELAYINGS = 10

# A square is one number, so that a step is an addition.
_SPAN = 256
_STRIDES = (1, _SPAN, _SPAN * _SPAN)
_ORIGIN = _SPAN // 2 * sum(_STRIDES)


class Layout(NamedTuple):
    puzzle: Puzzle
    unplaced: list[str]
    reasons: list[str]
    """Why each of those was left out."""


def _coordinates(square: int) -> Square:
    return square % _SPAN, square // _SPAN % _SPAN, square // _SPAN**2


class _Board:
    def __init__(self, bounds: Size) -> None:
        self.bounds = bounds
        self.letters: dict[int, str] = {}
        self.placed: dict[str, tuple[int, int]] = {}
        """The first square and axis of each word."""
        self.crossings = 0
        self.low = self.high = _coordinates(_ORIGIN)
        self._holding: dict[str, list[int]] = {}
        self._used: set[tuple[int, int]] = set()

    def _box(self, start: int, axis: int, length: int) -> tuple[Square, Square]:
        (a, b, c), (d, e, f) = (
            _coordinates(start),
            _coordinates(start + (length - 1) * _STRIDES[axis]),
        )
        (x, y, z), (u, v, w) = self.low, self.high
        return (min(a, x), min(b, y), min(c, z)), (max(d, u), max(e, v), max(f, w))

    def sprawl(self, low: Square, high: Square) -> float:
        """Grows with the box, and faster as it gets lopsided. Infinite beyond the bounds."""
        width, height, depth = high[0] - low[0] + 1, high[1] - low[1] + 1, high[2] - low[2] + 1
        fits = width <= self.bounds[0] and height <= self.bounds[1] and depth <= self.bounds[2]
        if not fits or width * height * depth > MOST_SQUARES:
            return float("inf")
        return (width * width + height * height) / 2

    def _crossings_made(self, word: str, start: int, axis: int) -> int:
        """0 if the word would clash with a letter, or touch one so as to form a stray word."""
        letters, stride = self.letters, _STRIDES[axis]
        one, other = _STRIDES[axis - 1], _STRIDES[axis - 2]
        if start - stride in letters or start + len(word) * stride in letters:
            return 0
        made = 0
        for at, letter in zip(range(start, start + len(word) * stride, stride), word):
            if at in letters:
                if letters[at] != letter or (at, axis) in self._used:
                    return 0
                made += 1
            elif (
                at - one in letters
                or at + one in letters
                or at - other in letters
                or at + other in letters
            ):
                return 0
        return made

    def places(self, word: str) -> Iterator[tuple[float, int, int, int]]:
        """Worth, first square, axis and crossings."""
        axes = [axis for axis in range(3) if len(word) <= self.bounds[axis]]
        starts = {
            (square - offset * _STRIDES[axis], axis): None
            for offset, letter in enumerate(word)
            for square in self._holding.get(letter, ())
            for axis in axes
            if (square, axis) not in self._used
        }
        if not self.letters and axes:
            yield 0, _ORIGIN, axes[0], 0
        for start, axis in starts:
            if made := self._crossings_made(word, start, axis):
                growth = self.sprawl(*self._box(start, axis, len(word))) - self.sprawl(
                    self.low, self.high
                )
                if growth < float("inf"):
                    yield made - growth / 25, start, axis, made

    def place(self, word: str, start: int, axis: int, made: int) -> None:
        if not self.placed:
            self.low = self.high = _coordinates(start)
        self.low, self.high = self._box(start, axis, len(word))
        for offset, letter in enumerate(word):
            square = start + offset * _STRIDES[axis]
            self.letters[square] = letter
            self._holding.setdefault(letter, []).append(square)
            self._used.add((square, axis))
        self.placed[word] = start, axis
        self.crossings += made

    def thinned(self, chance: Chance) -> _Board:
        """Without the words on one edge and a few more, nor any that hung from them."""
        side, edge = chance.pick([(0, self.low), (1, self.low), (0, self.high), (1, self.high)])
        waiting = [
            (word, start, axis)
            for word, (start, axis) in self.placed.items()
            if chance.unit() > 0.1
            and all(
                _coordinates(end)[side] != edge[side]
                for end in (start, start + (len(word) - 1) * _STRIDES[axis])
            )
        ]
        board = _Board(self.bounds)
        for word, start, axis in waiting * 2:
            made = word not in board.placed and board._crossings_made(word, start, axis)
            if made or not board.placed:
                board.place(word, start, axis, made)
        return board

    @property
    def merit(self) -> tuple[int, float]:
        return len(self.placed), 12 * self.crossings - self.sprawl(self.low, self.high)


def _completed(board: _Board, words: list[str], chance: Chance) -> _Board:
    """Long words first, give or take. One that does not fit is tried again after the others."""
    missing = (word for word in words if word not in board.placed)
    waiting = sorted(missing, key=lambda word: -len(word) - 5 * chance.unit())
    while waiting:
        for word in waiting:
            places = [(worth + chance.unit() / 3, *place) for worth, *place in board.places(word)]
            if places:
                _, start, axis, made = max(places)
                board.place(word, int(start), int(axis), int(made))
        left = [word for word in waiting if word not in board.placed]
        waiting = left if len(left) < len(waiting) else []
    return board


def _best_board(words: list[str], bounds: Size, chance: Chance) -> _Board:
    """The best of some fresh layouts, then improved by taking part of it up and laying it again."""
    tries = min(100, _WORK // max(1, len(words)) ** 2)
    fresh = (_completed(_Board(bounds), words, chance) for _ in range(tries + 1))
    best = max(fresh, key=lambda board: board.merit)
    for _ in range(_RELAYINGS * tries):
        other = _completed(best.thinned(chance), words, chance)
        best = max(other, best, key=lambda board: board.merit)
    return best


def _why_unplaced(word: str, board: _Board) -> str:
    if len(word) < SHORTEST_ENTRY:
        return f"it has fewer than {SHORTEST_ENTRY} letters"
    if not word.isalnum():
        return "it holds a sign that is no letter or digit"
    if len(word) > max(board.bounds):
        return f"it has {len(word)} letters, and the grid holds {max(board.bounds)}"
    if set(word).isdisjoint(board.letters.values()):
        return "it shares no letter with the words in the grid"
    return "there is no room for it to cross another word"


def lay_out(
    rows: Sequence[tuple[str, ...]],
    language_code: str,
    seed: int,
    depth: int | None = None,
    bounds: Size | None = None,
) -> Layout:
    """Each row is a word and its clue, which may be empty."""
    language = language_of(language_code)
    if len(rows) > MOST_WORDS:
        raise InputError(
            f"{len(rows):,} words is over the limit of {MOST_WORDS} for a freeform grid"
        )
    if depth is not None and not 1 <= depth <= LONGEST_SIDE:
        raise InputError(f"the depth must be from 1 to {LONGEST_SIDE}, not {depth}")
    width, height, usual_depth = bounds or (LONGEST_SIDE, LONGEST_SIDE, 1)
    given: dict[str, tuple[str, ...]] = {}
    for row in sorted(rows, key=lambda row: not row[1]):
        given.setdefault(language.symbols(row[0]), row)
    words = sorted(word for word in given if len(word) >= SHORTEST_ENTRY and word.isalnum())
    board = _best_board(words, (width, height, depth or usual_depth), Chance(seed))
    if not board.placed:
        raise InputError("no word of 3 or more letters fits the grid")
    corner = sum(at * stride for at, stride in zip(board.low, _STRIDES))
    letters = {
        _coordinates(at - corner): language.letters(sign) for at, sign in board.letters.items()
    }
    size = _coordinates(
        sum(at * stride for at, stride in zip(board.high, _STRIDES)) - corner + sum(_STRIDES)
    )
    puzzle = replace(
        grid_of(size, set(all_squares(size)) - set(letters), letters), language=language.code
    )
    entries = []
    for entry in puzzle.entries:
        word, clue, *_ = given[language.symbols(entry.answer)]
        entries.append(spelled(entry, word, language.code).with_clue(clue))
    left = [word for word in given if word not in board.placed]
    reasons = [_why_unplaced(word, board) for word in left]
    return Layout(puzzle.with_entries(entries), [given[word][0] for word in left], reasons)
