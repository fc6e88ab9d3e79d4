"""The page's figures, and the WebAssembly kernel beside the native one. page.js does the timing."""

from __future__ import annotations

import json
import subprocess
from statistics import geometric_mean, median
from typing import Any

from common import RESULTS, ROOT, SEEDS, grids, list_path, ours, table, words
from crossword3d.formats import grid_text
from crossword3d.make.filling import Settings, fill_grid


def _native(text: str) -> tuple[dict[str, Any], list[float], list[list[str]]]:
    grid = grid_text.read(text)
    width, height, depth = grid.size
    squares = [(x, y, z) for z in range(depth) for y in range(height) for x in range(width)]
    numbers = {square: number for number, square in enumerate(squares)}
    fills = [
        fill_grid(grid, words("enable"), Settings(s, quality=0, first=True, jobs=1)) for s in SEEDS
    ]
    paths = [[numbers[cell] for cell in entry.cells] for entry in grid.entries]
    letters = [[fill.puzzle.letters.get(square, "") for square in squares] for fill in fills]
    return (
        {"paths": paths, "letters": [""] * len(squares)},
        [fill.seconds for fill in fills],
        letters,
    )


def page() -> None:
    for size in (7, 15):
        ours("make", "--size", size, "--seed", 1, "--force", "-o", RESULTS / f"cube-{size}.html")
    ours("workshop", "-o", RESULTS / "workshop.html")
    ours("workshop", "--words", list_path("enable"), "-o", RESULTS / "enable.html")
    ours("sudoku", "play", "-o", RESULTS / "sudoku.html")
    native = {path.stem: _native(path.read_text()) for path in grids("wall")}
    (RESULTS / "problems.json").write_text(
        json.dumps([problem for problem, _, _ in native.values()])
    )
    found = json.loads(
        subprocess.check_output(["node", str(ROOT / "bench" / "page.js"), str(RESULTS)])
    )
    table("page", ["measure", "value"], found["figures"].items())
    rows = []
    for (name, (_, seconds, letters)), runs in zip(native.items(), found["wasm"]):
        same = sum(run["letters"] == expected for run, expected in zip(runs, letters))
        theirs = median(run["seconds"] for run in runs)
        rows.append(
            (name, median(seconds), theirs, theirs / median(seconds), f"{same} of {len(runs)}")
        )
    total = ("geometric mean", "", "", geometric_mean(row[3] for row in rows), "")
    table("wasm", ["grid", "native", "WebAssembly", "ratio", "same fill"], [*rows, total])
