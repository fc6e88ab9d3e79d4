"""Other fillers. Each gives its seconds, or its limit if it found no fill that checks out."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import referee
from common import DATA, RESULTS, list_path, run, scores

LIMIT = 20.0
QXW = shutil.which("qxw") or shutil.which("/usr/games/qxw")


@cache
def _baseline() -> Path:
    program = RESULTS / "baseline"
    compiler = ["cc"] if shutil.which("cc") else [sys.executable, "-m", "ziglang", "cc"]
    source = str(DATA / "baseline.c")
    subprocess.run(
        [*compiler, "-O3", "-march=native", source, "-lm", "-o", str(program)], check=True
    )
    return program


def _numbered(grid: str) -> tuple[dict[referee.Square, int], list[list[referee.Square]]]:
    squares = referee.read_grid(grid)
    return {square: number for number, square in enumerate(squares)}, referee.runs(squares)


def _is_sound(paths: list[list[referee.Square]], answers: list[str], list_name: str) -> bool:
    words = [answer.upper() for answer in answers]
    letters = {square: sign for path, word in zip(paths, words) for square, sign in zip(path, word)}
    read_back = ["".join(letters.get(square, "") for square in path) for path in paths]
    return read_back == words and not referee.complaints(letters, scores(list_name))


def baseline(
    grid: str, list_name: str, seed: int, mode: str, limit: float = LIMIT
) -> tuple[float, int]:
    """Search time, and the fills it saw."""
    numbers, paths = _numbered(grid)
    entries = RESULTS / "entries.txt"
    entries.write_text("".join(" ".join(str(numbers[s]) for s in path) + "\n" for path in paths))
    output = run([_baseline(), list_path(list_name), entries, seed, limit, mode], limit + 10).output
    found = re.match(r"(filled|exhausted) (\S+) nodes=\d+ sols=(\d+)", output)
    if not found:
        return limit, 0
    if mode != "all" and not _is_sound(paths, output[found.end() :].split(), list_name):
        return limit, 0
    return float(found[2]), int(found[3])


def qxw(grid: str) -> float:
    """The whole process."""
    numbers, paths = _numbered(grid)
    deck = RESULTS / "grid.qxd"
    deck.write_text("".join(" ".join(f"c{numbers[s]}" for s in path) + "\n" for path in paths))
    ran = run([QXW, "-b", "-d", list_path("enable"), deck], LIMIT)
    answers = re.findall(r"(?m)^W\d+ ([A-Za-z]+)", ran.output)
    return ran.seconds if _is_sound(paths, answers, "enable") else LIMIT


@cache
def _evenly_scored_list() -> Path:
    path = RESULTS / "scored-evenly.dict"
    path.write_text("".join(f"{word};50\n" for word in scores("enable")))
    return path


def flat_peer(name: str, program: str, grid: str) -> float:
    """Ingrid or Orca, whole process."""
    rows = grid.split()
    words, file = _evenly_scored_list(), RESULTS / "flat.grid"
    if name == "orca":
        file.write_text(f"{len(rows)} {len(rows[0])}\n{grid}")
        arguments = ["fill", file, words, "-n", 1, "--disallow-shared-substring", 0]
    else:
        file.write_text(grid)
        arguments = ["--wordlist", words, file]
    # Orca leaves a report in the folder it runs in.
    ran = run([Path(shutil.which(program) or program).resolve(), *arguments], LIMIT, RESULTS)
    filled = re.findall(rf"(?m)^[A-Z#]{{{len(rows[0])}}}$", ran.output.upper())[-len(rows) :]
    letters = referee.read_grid("\n".join(filled))
    sound = set(letters) == set(referee.read_grid(grid)) and not referee.complaints(
        letters, scores("enable")
    )
    return ran.seconds if sound else LIMIT
