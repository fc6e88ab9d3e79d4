"""What the benchmarks share: where the data is, running a program, and writing tables."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import referee
from crossword3d.lexicon.loading import load_words
from crossword3d.lexicon.wordlist import WordList

ROOT = Path(__file__).resolve().parent.parent
DATA = Path(os.environ.get("CROSSWORD3D_BENCH", ROOT.parent / "shared" / "bench"))
RESULTS = ROOT / "bench" / "results"
SEEDS = range(1, 6)


class Ran(NamedTuple):
    output: str
    seconds: float
    megabytes: float
    status: int


# A child's peak memory starts from its parent's, so a small process starts and times each one.
_STOPWATCH = """
import os, signal, sys, time
began = time.perf_counter()
child = os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ)
signal.signal(signal.SIGALRM, lambda *_: os.kill(child, signal.SIGKILL))
signal.setitimer(signal.ITIMER_REAL, float(sys.argv[1]))
_, status, usage = os.wait4(child, 0)
print("\\n", time.perf_counter() - began, usage.ru_maxrss / 1024, status, end="")
"""


def run(command: Sequence[object], limit: float = 600, folder: Path | None = None) -> Ran:
    timed = [sys.executable, "-S", "-c", _STOPWATCH, *map(str, (limit, *command))]
    printed = subprocess.run(timed, capture_output=True, check=True, cwd=folder).stdout
    output, _, figures = printed.decode(errors="replace").rpartition("\n")
    seconds, megabytes, status = figures.split()
    return Ran(output, float(seconds), float(megabytes), int(status))


def ours(*arguments: object, limit: float = 600) -> Ran:
    return run([sys.executable, "-m", "crossword3d", *arguments], limit)


def grids(name: str) -> list[Path]:
    return sorted((DATA / name).glob("*.txt"))


def list_path(name: str) -> Path:
    return DATA / "words" / f"{name}.txt"


@cache
def words(name: str) -> WordList:
    return load_words(list_path(name))


@cache
def scores(name: str) -> dict[str, int]:
    return referee.read_scores(list_path(name))


def verify(grid: str, letters: Mapping[referee.Square, str], list_name: str) -> None:
    wrong = referee.complaints(letters, scores(list_name))
    if wrong or set(letters) != set(referee.read_grid(grid)):
        raise SystemExit(f"error: a fill was wrong: {wrong or 'it is of another grid'}")


def _cell(value: object) -> str:
    return f"{value:.3g}" if isinstance(value, float) else str(value)


def table(name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints each row as it comes, and saves them all as Markdown."""
    lines = [f"## {name}\n", f"| {' | '.join(header)} |", "|---" * len(header) + "|"]
    print("\n" + "\n".join(lines))
    for row in rows:
        lines.append(f"| {' | '.join(map(_cell, row))} |")
        print(lines[-1], flush=True)
    (RESULTS / f"{name}.md").write_text("\n".join(lines) + "\n")
