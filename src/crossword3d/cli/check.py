from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any

from crossword3d.cli import options
from crossword3d.cli.console import say, say_json
from crossword3d.errors import plural

if TYPE_CHECKING:
    from crossword3d.model.puzzle import Puzzle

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


def _estimate(grid: Puzzle, args: Namespace) -> tuple[list[str], dict[str, Any]]:
    import math

    from crossword3d.make.estimating import estimate_fills, helpful_blocks
    from crossword3d.model.geometry import square_names

    words = options.words_from(args, grid.language)
    estimate = estimate_fills(grid, words, args.min_score)
    helpful = helpful_blocks(grid, words, estimate, args.min_score)
    tight = (f"{entry.name} ({plural(count, 'word')})" for entry, count in estimate.tightest)
    lines = [f"fills: {estimate}", f"tightest: {', '.join(tight)}"]
    lines += [f"blocking {square_names(at)} would give about 10^{log:.0f}" for at, log in helpful]
    return lines, {
        "verdict": estimate.verdict,
        "log10_fills": round(estimate.log10_fills, 2)
        if math.isfinite(estimate.log10_fills)
        else None,
        "tightest": [{"entry": entry.key, "words": count} for entry, count in estimate.tightest],
        "helpful_blocks": [{"squares": at, "log10_fills": round(log, 2)} for at, log in helpful],
    }


def run(args: Namespace) -> int:
    from crossword3d.cli.results import headline
    from crossword3d.make.review import review
    from crossword3d.model.checks import grid_faults, repeated_answers
    from crossword3d.model.puzzle import Puzzle
    from crossword3d.model.statistics import statistics
    from crossword3d.publish.opening import read_any

    puzzle = read_any(args.file)
    if not isinstance(puzzle, Puzzle):
        from crossword3d.cli.sudoku import check_sudoku

        return check_sudoku(puzzle, args.json)
    faults = grid_faults(puzzle, args.min_checks) + repeated_answers(puzzle)
    if args.daily:
        from crossword3d.cli.daily import faults_of_file

        faults += faults_of_file(args.file, puzzle)
    concerns = review(puzzle)
    lines, estimate = [], None
    if puzzle.filled:
        lines = [f"{plural(len(puzzle.unclued), 'entry', 'entries')} still to clue"] * bool(
            puzzle.unclued
        )
    elif not faults and puzzle.entries:
        lines, estimate = _estimate(puzzle, args)
    if args.json:
        found = [fault._asdict() for fault in faults]
        say_json(
            {
                "valid": not faults,
                "faults": found,
                "warnings": [concern._asdict() for concern in concerns],
                **statistics(puzzle),
                "estimate": estimate,
            }
        )
    else:
        verdict = [f"fault: {fault.message}" for fault in faults] or ["valid"]
        warnings = [f"warning: {concern.message}" for concern in concerns]
        say("\n".join([headline(puzzle), *verdict, *warnings, *lines]))
    return 1 if faults else 0
