"""A board from a list of clues, for people who build their own interface. It counts from 1."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from crossword3d.errors import InputError
from crossword3d.model.geometry import Axis, Square, all_squares, checked_size, step
from crossword3d.model.puzzle import Entry, Marks, Puzzle

_EXTENTS = (("horizontal", "width"), ("vertical", "height"), ("depth", "depth"))


class DefinitionError(InputError):
    """The clues do not make a board."""


@dataclass(eq=False)
class Cell:
    x: int
    y: int
    z: int
    letter: str | None = None
    """As the first clue through it wrote it. None for a block."""
    hint: bool = False
    number: int | None = None
    clues: dict[str, Clue] = field(default_factory=dict, repr=False)
    """By direction: "across", "down" or "away"."""
    positions: dict[str, int] = field(default_factory=dict)
    """Its place in each of those answers."""


@dataclass(eq=False)
class Clue:
    direction: str
    number: int
    x: int
    y: int
    z: int
    answer: str
    clue: str
    hints: list[int]
    cells: list[Cell] = field(default_factory=list, repr=False)


def _is_whole(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def _name(clue: Clue) -> str:
    return f"{clue.number} {clue.direction.title()}"


def _bracketed(clue: Clue, position: int) -> str:
    return f"{clue.answer[: position - 1]}[{clue.answer[position - 1]}]{clue.answer[position:]}"


def _read_clue(record: Any, axis: Axis, place: int) -> Clue:
    owner = f"{axis.direction} clue {place} in the list"
    if not isinstance(record, Mapping):
        raise DefinitionError(f"{owner} must be a mapping.")
    fields = {"z": 1, "hints": [], **{k: v for k, v in record.items() if v is not None}}
    for name in ("number", "x", "y", "z", "answer", "clue"):
        if name not in fields or (name == "answer" and fields[name] == ""):
            raise DefinitionError(f"{owner} is missing '{name}'.")
        is_text = name in ("answer", "clue")
        if not (isinstance(fields[name], str) if is_text else _is_whole(fields[name])):
            raise DefinitionError(
                f"{owner}: '{name}' must be {'text' if is_text else 'a whole number'}."
            )
    if not isinstance(fields["hints"], (list, tuple)):
        raise DefinitionError(f"{owner}: 'hints' must be a list of positions.")
    values = (fields[name] for name in ("number", "x", "y", "z", "answer", "clue"))
    clue = Clue(axis.direction.lower(), *values, hints=list(fields["hints"]))  # type: ignore[misc]
    for hint in clue.hints:
        if not _is_whole(hint) or not 1 <= hint <= len(clue.answer):
            raise DefinitionError(
                f"Clue {_name(clue)} '{clue.answer}' has a hint at {hint!r}, outside its answer "
                f"of {len(clue.answer)} letters."
            )
    return clue


class Definition:
    """`matrix[y - 1][x - 1]` is a Cell. With depth, `layers[z - 1]` is each such matrix."""

    def __init__(
        self,
        *,
        width: int,
        height: int,
        across_clues: Iterable[Mapping[str, Any]] = (),
        down_clues: Iterable[Mapping[str, Any]] = (),
        depth: int = 1,
        away_clues: Iterable[Mapping[str, Any]] = (),
    ) -> None:
        for name, side in (("width", width), ("height", height), ("depth", depth)):
            if not _is_whole(side):
                raise DefinitionError(f"The {name} is missing, or is not a whole number.")
        try:
            self._size = self.width, self.height, self.depth = checked_size([width, height, depth])
        except InputError as error:
            raise DefinitionError(str(error)) from None
        self.layers = [
            [[Cell(x + 1, y + 1, z + 1) for x in range(width)] for y in range(height)]
            for z in range(depth)
        ]
        self.matrix = self.layers[0]
        self.across_clues = self._place_all(across_clues, Axis.X)
        self.down_clues = self._place_all(down_clues, Axis.Y)
        self.away_clues = self._place_all(away_clues, Axis.Z)

    @classmethod
    def from_dict(cls, options: Mapping[str, Any]) -> Definition:
        """Takes `acrossClues` or `across_clues`, and so on."""
        if not isinstance(options, Mapping):
            raise DefinitionError("The options must be a mapping.")
        given: dict[str, Any] = {side: options.get(side) for side in ("width", "height")}
        for name in ("across", "down", "away"):
            given[f"{name}_clues"] = (
                options.get(f"{name}Clues") or options.get(f"{name}_clues") or ()
            )
        return cls(**given, depth=options.get("depth", 1))

    def _where(self, at: Clue | Cell) -> str:
        return f"({at.x},{at.y})" if self.depth == 1 and at.z == 1 else f"({at.x},{at.y},{at.z})"

    def _place_all(self, records: Iterable[Mapping[str, Any]], axis: Axis) -> list[Clue]:
        if not isinstance(records, Iterable) or isinstance(records, (str, Mapping)):
            raise DefinitionError(f"The {axis.direction} clues must be a list.")
        clues: dict[int, Clue] = {}
        for place, record in enumerate(records, 1):
            clue = _read_clue(record, axis, place)
            if (other := clues.setdefault(clue.number, clue)) is not clue:
                raise DefinitionError(
                    f"The number {_name(clue)} is used twice: for '{other.answer}' and '{clue.answer}'."
                )
            self._place(clue, axis)
        return list(clues.values())

    def _place(self, clue: Clue, axis: Axis) -> None:
        start = clue.x - 1, clue.y - 1, clue.z - 1
        end = step(start, axis, len(clue.answer) - 1)
        for along in (axis, *Axis):
            if start[along] < 0 or end[along] >= self._size[along]:
                raise DefinitionError(
                    f"Clue at {self._where(clue)} '{clue.answer}' exceeds {_EXTENTS[along][0]} "
                    f"bounds, {_EXTENTS[along][1]} of {self._size[along]}."
                )
        for position, letter in enumerate(clue.answer, 1):
            cell = self._cell(step(start, axis, position - 1))
            self._check_crossing(clue, position, cell)
            cell.letter = cell.letter or letter
            cell.hint |= position in clue.hints
            cell.number = clue.number if position == 1 else cell.number
            cell.clues[clue.direction], cell.positions[clue.direction] = clue, position
            clue.cells.append(cell)

    def _check_crossing(self, clue: Clue, position: int, cell: Cell) -> None:
        for direction, other in cell.clues.items():
            both = f"Clues {_name(other)} and {_name(clue)}"
            theirs = cell.positions[direction]
            if direction == clue.direction:
                raise DefinitionError(f"{both} overlap at {self._where(cell)}.")
            if other.answer[theirs - 1].casefold() != clue.answer[position - 1].casefold():
                raise DefinitionError(
                    f"{both} disagree at {self._where(cell)}: {_bracketed(other, theirs)} "
                    f"doesn't match with {_bracketed(clue, position)}."
                )
            if position == theirs == 1 and other.number != clue.number:
                raise DefinitionError(
                    f"{both} both start at {self._where(cell)}, so '{clue.answer}' should be "
                    f"number {other.number}."
                )

    def _cell(self, square: Square) -> Cell:
        return self.layers[square[2]][square[1]][square[0]]

    def _lists(self) -> Iterable[tuple[Axis, list[Clue]]]:
        return zip(Axis, (self.across_clues, self.down_clues, self.away_clues))

    def __str__(self) -> str:
        return "\n\n".join(
            "\n".join("".join(cell.letter or "#" for cell in row) for row in layer)
            for layer in self.layers
        )

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON, which `from_dict` and the npm package both read."""
        deep = self.depth > 1 or bool(self.away_clues)
        names = ("number", "x", "y", *"z" * deep, "answer", "clue")
        options: dict[str, Any] = {"width": self.width, "height": self.height}
        options.update({"depth": self.depth} if deep else {})
        for axis, clues in list(self._lists())[: 2 + deep]:
            options[f"{axis.direction.lower()}Clues"] = [
                {**{name: getattr(clue, name) for name in names}, "hints": list(clue.hints)}
                for clue in clues
            ]
        return options

    def to_puzzle(self) -> Puzzle:
        """Hints become given letters."""
        cells = {square: self._cell(square) for square in all_squares(self._size)}
        entries = (
            Entry(
                clue.number,
                axis,
                tuple((c.x - 1, c.y - 1, c.z - 1) for c in clue.cells),
                clue=clue.clue,
            )
            for axis, clues in self._lists()
            for clue in clues
        )
        return Puzzle(
            self._size,
            frozenset(square for square, cell in cells.items() if not cell.letter),
            tuple(sorted(entries, key=lambda entry: (entry.number, entry.axis))),
            {square: cell.letter.upper() for square, cell in cells.items() if cell.letter},
            {square: Marks(given=True) for square, cell in cells.items() if cell.hint},
        )
