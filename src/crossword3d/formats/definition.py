"""The JSON options of the npm package crossword-definition."""

from __future__ import annotations

import json
from typing import Any

from crossword3d.errors import InputError
from crossword3d.files import encode
from crossword3d.formats import exporting
from crossword3d.formats.markup import with_enumeration
from crossword3d.model.definition import Definition
from crossword3d.model.puzzle import Entry, Puzzle


def read(document: dict[str, Any]) -> Puzzle:
    return Definition.from_dict(document).to_puzzle()


def _record(puzzle: Puzzle, entry: Entry, number: int) -> dict[str, Any]:
    squares = (puzzle.letters[cell].replace("IJ", "Ĳ")[0] for cell in entry.cells)
    return {
        "number": number,
        **{name: at + 1 for name, at in zip("xyz", entry.cells[0])},
        "answer": "".join(squares),
        "clue": with_enumeration(entry.clue, entry),
        "hints": [i for i, cell in enumerate(entry.cells, 1) if puzzle.marks_at(cell).given],
    }


def write(puzzle: Puzzle) -> tuple[bytes, list[str]]:
    if not puzzle.filled:
        raise InputError("a crossword-definition needs every answer, and this puzzle lacks some")
    straight = [e for e in puzzle.entries if e.steps <= {e.axis} and not e.reversed]
    numbers = {entry.cells[0]: entry.number for entry in straight}
    if not all(numbers.values()) or len(set(numbers.values())) < len(numbers):
        numbers = {start: number for number, start in enumerate(numbers, 1)}
    options: dict[str, Any] = dict(zip(("width", "height", "depth"), puzzle.size))
    for entry in straight:
        records = options.setdefault(f"{entry.axis.direction.lower()}Clues", [])
        records.append(_record(puzzle, entry, numbers[entry.cells[0]]))
    lost = exporting.losses(puzzle, ("given letters", "enumerations"), straight)
    lost += ["rebus squares"] * any(
        len(text) > 1 and text != "IJ" for text in puzzle.letters.values()
    )
    document = Definition.from_dict(options).to_dict()
    return encode(json.dumps(document, ensure_ascii=False, indent=1) + "\n"), lost
