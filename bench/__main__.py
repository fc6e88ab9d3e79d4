"""The benchmarks. Each prints a table and saves it in bench/results.

usage: python3 run.py bench [NAME ...] [--ingrid PATH] [--orca PATH]

The grids and word lists are read from the folder named by CROSSWORD3D_BENCH.
"""

from __future__ import annotations

import argparse
from typing import Callable

import commands
import in_browser
import puzzles
import quality
import speed
import themes
from common import DATA, RESULTS


def main() -> None:
    args = argparse.Namespace()
    benchmarks: dict[str, Callable[[], None]] = {
        "unseen": speed.unseen,
        "counting": speed.counting,
        "growth": speed.growth,
        "quality": quality.quality,
        "puzzles": puzzles.puzzles,
        "themes": themes.themes,
        "open": lambda: themes.open_grids(args.open_seconds),
        "calibration": quality.calibration,
        "commands": commands.commands,
        "sudoku": commands.sudoku,
        "page": in_browser.page,
        "frontier": lambda: speed.frontier(args.frontier_seconds),
    }
    races = ["everyday", "wall"]
    parser = argparse.ArgumentParser(description=__doc__, usage=argparse.SUPPRESS)
    parser.add_argument(
        "names", nargs="*", help=f"default: {' '.join(races)}; also {' '.join(benchmarks)}"
    )
    parser.add_argument("--ingrid", help="the path of ingrid_core")
    parser.add_argument("--orca", help="the path of orca")
    parser.add_argument("--frontier-seconds", type=float, default=600)
    parser.add_argument("--open-seconds", type=float, default=600)
    parser.parse_args(namespace=args)
    names = args.names or races
    if unknown := set(names) - {*races, *benchmarks}:
        parser.error(f"no benchmark called {', '.join(unknown)}")
    if not DATA.is_dir():
        parser.error(f"no benchmark data in {DATA}: set CROSSWORD3D_BENCH")
    RESULTS.mkdir(exist_ok=True)
    if sets := [name for name in races if name in names]:
        speed.race(
            sets, {name: path for name in ("ingrid", "orca") if (path := getattr(args, name))}
        )
    for name in names:
        if name in benchmarks:
            benchmarks[name]()


main()
