"""Grid text: `.` open, `#` a block, a letter for a fixed letter, a blank line between layers."""

from __future__ import annotations

import re
import unicodedata

from crossword3d.errors import InputError
from crossword3d.model.geometry import Square, checked_size
from crossword3d.model.numbering import grid_of
from crossword3d.model.puzzle import Puzzle

_OPEN = ".?_"
_COMMENT = re.compile(r"(#|//)\s+.*\w\w")
_Row = tuple[int, str]


def _layers(text: str) -> list[list[_Row]]:
    """The rows of each layer, with their line numbers. Spaces between squares do not count."""
    layers: list[list[_Row]] = [[]]
    for number, line in enumerate(unicodedata.normalize("NFC", text).split("\n"), 1):
        if _COMMENT.match(line.strip()):
            continue
        if row := re.sub(r"[\s,;]", "", line.replace("…", "...")):
            layers[-1].append((number, row))
        elif layers[-1]:
            layers.append([])
    return [layer for layer in layers if layer]


def read(text: str) -> Puzzle:
    layers = _layers(text)
    if not layers:
        raise InputError("the file is empty")
    first_line, first_row = layers[0][0]
    size = checked_size([len(first_row), len(layers[0]), len(layers)])
    blocks: set[Square] = set()
    letters: dict[Square, str] = {}
    for z, layer in enumerate(layers):
        for y, (number, row) in enumerate(layer):
            for x, sign in enumerate(row):
                if sign == "#":
                    blocks.add((x, y, z))
                elif sign.isalpha():
                    letters[x, y, z] = sign.upper().replace("Ĳ", "IJ")
                elif sign not in _OPEN:
                    raise InputError(
                        f"line {number}: a square is '.', '#' or a letter, not '{sign}'"
                    )
            if len(row) != size[0]:
                raise InputError(
                    f"line {number} has {len(row)} squares, but line {first_line} has {size[0]}"
                )
        if len(layer) != size[1]:
            raise InputError(f"layer {z + 1} has {len(layer)} rows, but layer 1 has {size[1]}")
    return grid_of(size, blocks, letters)


def layer_rows(puzzle: Puzzle, z: int) -> list[list[str]]:
    def sign(square: Square) -> str:
        letters = puzzle.letters.get(square, ".").replace("IJ", "Ĳ")
        return "#" if square in puzzle.blocks else letters

    return [[sign((x, y, z)) for x in range(puzzle.size[0])] for y in range(puzzle.size[1])]


def write(puzzle: Puzzle) -> str:
    layers = (layer_rows(puzzle, z) for z in range(puzzle.size[2]))
    return "\n".join(
        "".join("".join(sign[0] for sign in row) + "\n" for row in rows) for rows in layers
    )
