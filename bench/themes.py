"""Grids built round a setter's words, judged by the referee and the editor alone."""

from __future__ import annotations

import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import Any

import editor
import referee
from common import RESULTS, ROOT, ours, table

FLAGS = {
    "cube": [],
    "british": ["--size", "15x15"],
    "american": ["--size", "15x15", "--style", "american"],
}
_SEEDS = (1, 2, 3)
_TARGET_SECONDS = {"cube": 3, "british": 3, "american": 10}


def theme_answers(sheet: Path) -> set[str]:
    lines = sheet.read_text("utf-8").upper().splitlines()
    return {re.sub("[^A-Z]", "", line.partition(" - ")[0]) for line in lines if line.strip()}


def _style_complaints(kind: str, document: dict[str, Any]) -> Iterator[str]:
    entries, size = document["entries"], document["size"]
    checks = Counter(tuple(cell) for entry in entries for cell in entry["cells"])
    themed = [entry for entry in entries if entry.get("theme")]

    def image(cell: Sequence[int]) -> list[int]:
        return [side - 1 - at for at, side in zip(cell, size)]

    if sorted(map(image, document["blocks"])) != sorted(document["blocks"]):
        yield "the blocks are not symmetric"
    if kind == "cube" and len({entry["axis"] for entry in themed}) < 3:
        yield "the theme does not run in all three directions"
    for entry in entries if kind == "british" else ():
        unchecked = "".join("-x"[checks[tuple(cell)] == 1] for cell in entry["cells"])
        if 2 * unchecked.count("x") > len(unchecked) or "xxx" in unchecked:
            yield f"{entry['answer']} is poorly checked"
    if kind == "american":
        if min(checks.values()) < 2 or len(entries) > 78 or len(document["blocks"]) > 44:
            yield "it has an unchecked square, or too many entries or blocks"
        starts = [entry["cells"][0] for entry in themed]
        if any(entry["axis"] != "x" or image(entry["cells"][-1]) not in starts for entry in themed):
            yield "the theme does not lie Across in symmetric places"


def complaints(kind: str, path: Path, theme: set[str]) -> list[str]:
    """Empty if every theme word is placed and marked, among banked words, in the right style."""
    document, letters = referee.read_document(path)
    found = referee.complaints(letters, {*theme, *editor.bank()})
    marked = {entry["answer"] for entry in document["entries"] if entry.get("theme")}
    found += [f"{answer} is not a theme entry" for answer in theme ^ marked]
    found += [
        f"{first} and {second} are dupes" for first, second in editor.dupes(document["entries"])
    ]
    return [*found, *_style_complaints(kind, document)]


def themes() -> None:
    path = RESULTS / "themed.json"
    outcomes: dict[str, list[tuple[float, bool]]] = {kind: [] for kind in FLAGS}

    def rows() -> Iterator[Sequence[object]]:
        for sheet in sorted((ROOT / "bench" / "themes").glob("*.txt")):
            kind, wrong = sheet.stem.partition("-")[0], []
            for seed in _SEEDS:
                path.unlink(missing_ok=True)
                ran = ours(
                    "make", "--theme", sheet, *FLAGS[kind], "--seed", seed, "-o", path, limit=30
                )
                found = (
                    complaints(kind, path, theme_answers(sheet)) if path.exists() else ["no puzzle"]
                )
                outcomes[kind].append((ran.seconds, not found))
                wrong += found
            yield (
                sheet.stem,
                *(seconds for seconds, _ in outcomes[kind][-len(_SEEDS) :]),
                "; ".join(wrong),
            )

    table("themes", ["theme", *(f"seed {seed}, s" for seed in _SEEDS), "complaints"], rows())
    summary = (
        (
            kind,
            len(runs),
            sum(right for _, right in runs),
            sum(right and seconds <= _TARGET_SECONDS[kind] for seconds, right in runs),
            median(seconds for seconds, _ in runs),
            max(seconds for seconds, _ in runs),
        )
        for kind, runs in outcomes.items()
    )
    table("theme kinds", ["kind", "runs", "right", "and in time", "median s", "slowest s"], summary)


def open_grids(seconds: float) -> None:
    """Big cubes, then American grids of ever fewer entries until the time is spent."""
    path = RESULTS / "open.json"

    def cubes() -> Iterator[Sequence[object]]:
        for style in ("lattice", "stack", "scatter", "shell", "core"):
            flags = ["--size", 21, "--style", style, "--force", "-o", path]
            runs = [ours("make", *flags, "--seed", seed, limit=60) for seed in _SEEDS]
            times = [ran.seconds for ran in runs]
            made = sum(not ran.status for ran in runs)
            yield style, made, median(times), max(times), max(ran.megabytes for ran in runs)

    def americans() -> Iterator[Sequence[object]]:
        deadline, most = time.monotonic() + seconds, 66
        while (left := deadline - time.monotonic()) > 1:
            flags = [*FLAGS["american"], "--max-entries", most, "--min-score", 50, "--first"]
            ran = ours(
                "make", *flags, "--seed", 1, "--time", left, "--force", "-o", path, limit=left + 30
            )
            if ran.status:
                yield most, "no fill", ran.seconds
                return
            entries = len(referee.read_document(path)[0]["entries"])
            yield most, entries, ran.seconds
            most = entries - 2

    table("big cubes", ["style", "made of 3", "median s", "slowest s", "MB"], cubes())
    table("open grids", ["most entries", "entries", "seconds"], americans())
