"""Whole commands and sudoku, with a bare start of Python as the measure of the machine."""

from __future__ import annotations

import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from statistics import mean, median

from common import DATA, SEEDS, list_path, ours, run, table
from crossword3d.sudoku.solving import LEVELS, make


def commands() -> None:
    enable = f"--words {list_path('enable')}"
    lines = [
        "make --help",
        "make --size 5 --seed SEED -o OUT.json",
        "make --size 7 --seed SEED -o OUT.json",
        "make --size 7 --style scatter --words-per-letter 2.6 --seed SEED -o OUT.json",
        *(
            f"make --size 15x15 --language {code} --first --seed SEED -o OUT.json"
            for code in ("en-US", "de", "es", "fr", "it", "nl")
        ),
        "make --size 15x15 --style american --first --seed SEED -o OUT.json",
        f"check {DATA}/everyday/lattice-7.txt {enable}",
        f"check {DATA}/wall/dense-7-265-a.txt {enable}",
        "daily --date 2030-01-0SEED --dir OUT",
    ]

    def rows() -> Iterator[Sequence[object]]:
        bare = [run([sys.executable, "-c", "pass"]) for _ in SEEDS]
        yield (
            "(python -c pass)",
            median(r.seconds for r in bare),
            max(r.seconds for r in bare),
            bare[0].megabytes,
            0,
        )
        for line in lines:
            with tempfile.TemporaryDirectory() as folder:
                # The first run warms the cache.
                runs = [
                    ours(*line.replace("SEED", str(s)).replace("OUT", f"{folder}/{s}").split())
                    for s in (9, *SEEDS)
                ][1:]
            name = line.replace(f"{DATA}/", "").partition(" --seed")[0]
            seconds = [ran.seconds for ran in runs]
            yield (
                name,
                median(seconds),
                max(seconds),
                max(r.megabytes for r in runs),
                sum(r.status != 0 for r in runs),
            )

    table("commands", ["command", "median seconds", "slowest", "MB", "failures"], rows())


def sudoku() -> None:
    def rows() -> Iterator[Sequence[object]]:
        for flat in (False, True):
            for level in LEVELS:
                times, givens = [], []
                for seed in range(1, 21):
                    began = time.perf_counter()
                    givens.append(make(level, flat, seed).given_count)
                    times.append((time.perf_counter() - began) * 1000)
                yield (
                    "9x9" if flat else "9x9x9",
                    level,
                    float(mean(givens)),
                    round(median(times), 1),
                    round(max(times), 1),
                )

    table("sudoku", ["shape", "level", "givens", "median ms", "slowest ms"], rows())
