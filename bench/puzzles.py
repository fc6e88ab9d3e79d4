"""What plain `make` gives: whose clues, any leaks or dupes, and how much the words vary."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from statistics import median
from typing import Any

import editor
import referee
from common import RESULTS, ours, table

_CUBE_STYLES = ("lattice", "stack", "scatter", "shell", "core")
KINDS = [
    *((size, style) for size in ("5", "7") for style in _CUBE_STYLES),
    ("15x15", "british"),
    ("15x15", "american"),
]
_SEEDS = range(1, 21)
_BLIND_CLUES = 300


def _draw_blind_check(entries: list[dict[str, Any]]) -> None:
    """Clues for a judge to solve, and apart from them their answers."""
    drawn = random.sample(entries, _BLIND_CLUES)
    clues = (f"{e['clue']} ({e.get('enumeration') or len(e['answer'])})" for e in drawn)
    for name, lines in (("clues", clues), ("answers", (entry["answer"] for entry in drawn))):
        text = "".join(f"{number}\t{line}\n" for number, line in enumerate(lines, 1))
        (RESULTS / f"blind-{name}.tsv").write_text(text, "utf-8")


def puzzles() -> None:
    every_entry: list[dict[str, Any]] = []

    def rows() -> Iterator[Sequence[object]]:
        for size, style in KINDS:
            made, seconds = [], []
            for seed in _SEEDS:
                path = RESULTS / "puzzles" / f"{style}-{size}-{seed}.json"
                flags = ["--size", size, "--style", style, "--seed", seed, "--plain", "--force"]
                seconds.append(ours("make", *flags, "-o", path).seconds)
                made.append(referee.read_document(path)[0]["entries"])
            entries = [entry for puzzle in made for entry in puzzle]
            every_entry.extend(entries)
            listed = [editor.bank().get(entry["answer"], ["", "", "", "0"]) for entry in entries]
            yield (
                f"{style} {size}",
                f"{sum(map(editor.is_banked, entries)) / len(entries):.1%}",
                min(int(cells[3]) for cells in listed),
                *(
                    sum(len([*judge(puzzle)]) for puzzle in made)
                    for judge in (editor.leaks, editor.dupes, editor.crossed_names)
                ),
                f"{sum(cells[1].startswith('short') for cells in listed) / len(entries):.1%}",
                f"{len({entry['answer'] for entry in entries})} of {len(entries)}",
                median(seconds),
                max(seconds),
            )

    header = ["kind", "banked clues", "lowest score", "leaks", "dupes", "names crossing"]
    table("puzzles", [*header, "short forms", "different words", "median s", "slowest s"], rows())
    _draw_blind_check(every_entry)
