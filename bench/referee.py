"""An independent judge of fills, for the benchmarks and the tests. It imports nothing of ours."""

from __future__ import annotations

import base64
import itertools
import json
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

Square = tuple[int, ...]
STEPS = ((1, 0, 0), (0, 1, 0), (0, 0, 1))


def read_grid(text: str) -> dict[Square, str]:
    """The open squares of grid text, with their signs."""
    return {
        (x, y, z): sign
        for z, layer in enumerate(text.strip().split("\n\n"))
        for y, row in enumerate(layer.split())
        for x, sign in enumerate(row)
        if sign != "#"
    }


def read_scores(path: Path) -> dict[str, int]:
    lines = (line.split(";") for line in path.read_text("utf-8").splitlines() if line)
    return {word.upper(): int(rest[0]) if rest else 0 for word, *rest in lines}


def shifted(square: Square, step: Square, times: int = 1) -> Square:
    return tuple(at + times * by for at, by in zip(square, step))


def runs(squares: Collection[Square]) -> list[list[Square]]:
    """Of two squares or more."""
    found = []
    for start, step in itertools.product(sorted(squares, key=lambda s: s[::-1]), STEPS):
        if shifted(start, step, -1) not in squares and shifted(start, step) in squares:
            line = (shifted(start, step, distance) for distance in itertools.count())
            found.append(list(itertools.takewhile(squares.__contains__, line)))
    return found


def is_connected(squares: Collection[Square]) -> bool:
    reached = [min(squares)]
    left = set(squares) - set(reached)
    for square in reached:
        touching = left & {shifted(square, step, way) for step in STEPS for way in (1, -1)}
        left -= touching
        reached += touching
    return not left


def complaints(letters: Mapping[Square, str], words: Collection[str]) -> list[str]:
    """Empty for a sound grid in which every run is a different word from the list."""
    paths = runs(letters)
    answers = ["".join(letters[square] for square in path) for path in paths]
    found = [f"{answer} is not in the list" for answer in answers if answer not in words]
    found += ["a word is repeated"] * (len(set(answers)) < len(answers))
    found += ["a run has two squares"] * any(len(path) == 2 for path in paths)
    found += ["a square is in no word"] * ({s for path in paths for s in path} != set(letters))
    return found + ["the grid is in pieces"] * (not is_connected(letters))


def read_document(path: Path) -> tuple[dict[str, Any], dict[Square, str]]:
    """A puzzle file with its answers decoded, and the letters of all its open squares."""
    document = json.loads(path.read_text("utf-8"))
    blocks = set(map(tuple, document["blocks"]))
    letters = {s: "." for s in itertools.product(*map(range, document["size"])) if s not in blocks}
    for entry in document["entries"]:
        if document["encoding"] == "base64":
            for name in {"answer", "spelling"} & set(entry):
                entry[name] = base64.b64decode(entry[name]).decode()
        signs = (
            entry["answer"].replace("IJ", "Ĳ") if document["language"] == "nl" else entry["answer"]
        )
        for cell, sign in zip(map(tuple, entry["cells"]), signs):
            letters[cell] = sign if letters[cell] in (".", sign) else "!"
    return document, letters
