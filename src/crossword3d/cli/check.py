from __future__ import annotations

import math
from argparse import ArgumentParser, Namespace
from typing import Any

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import Console, say, say_json
from crossword3d.cli.options import request
from crossword3d.cli.results import (
    report_check_of_sudoku,
)
from crossword3d.errors import plural

EXAMPLE = "grid.json"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a puzzle, a grid or a sudoku")
    add(
        "--min-checks", type=int, default=1, metavar="N", help="words through each square, at least"
    )
    add("--daily", action="store_true", help="apply the rules of the daily puzzle")
    options.add_words(parser)
    options.add_plain(parser)
    options.add_json(parser)


def _estimate_facts(checked: api.Checked) -> dict[str, Any] | None:
    if not (estimate := checked.estimate):
        return None
    return {
        "verdict": estimate.verdict,
        "log10_fills": round(log, 2) if math.isfinite(log := estimate.log10_fills) else None,
        "tightest": [{"entry": entry.key, "words": count} for entry, count in estimate.tightest],
        "helpful_blocks": [
            {"squares": at, "log10_fills": round(fills, 2)} for at, fills in checked.remedies
        ],
    }


def _lines(checked: api.Checked) -> list[str]:
    puzzle, estimate = checked.puzzle, checked.estimate
    lines = [api.headline(puzzle)]
    lines += [f"fault: {fault.message}" for fault in checked.faults] or ["valid"]
    lines += [f"warning: {concern.message}" for concern in checked.concerns]
    if puzzle.filled and puzzle.unclued:
        lines.append(f"{plural(len(puzzle.unclued), 'entry', 'entries')} still to clue")
    if estimate:
        tight = (f"{entry.name} ({plural(count, 'word')})" for entry, count in estimate.tightest)
        lines += [
            f"fills: {estimate}",
            f"tightest: {', '.join(tight)}",
            *map(str, checked.remedies),
        ]
    return lines


def run(args: Namespace) -> int:
    checked = api.check_file(args.file, request(api.CheckRequest, args), Console())
    if not isinstance(checked, api.Checked):
        return report_check_of_sudoku(checked, args.json)
    if args.json:
        faults = [fault._asdict() for fault in checked.faults]
        warnings = [concern._asdict() for concern in checked.concerns]
        facts = {"valid": not faults, "faults": faults, "warnings": warnings, **checked.statistics}
        say_json({**facts, "estimate": _estimate_facts(checked)})
    else:
        say("\n".join(_lines(checked)))
    return 1 if checked.faults else 0
