from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import Console, note
from crossword3d.cli.options import request
from crossword3d.cli.results import (
    describe_verdict,
    report_check_of_sudoku,
    report_saved,
    report_sudoku,
)

if TYPE_CHECKING:
    from crossword3d.disk import Saved
    from crossword3d.sudoku.file import Sudoku

EXAMPLE = "make --level hard -o sudoku.json"
_LEVELS = ("easy", "medium", "hard", "master", "extreme")


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)

    def action(name: str, summary: str, example: str) -> ArgumentParser:
        epilog = f"example:\n  crossword3d sudoku {name} {example}"
        return actions.add_parser(
            name, help=summary, description=summary.capitalize(), epilog=epilog
        )

    make = action("make", "make a puzzle with one solution", "--level hard -o sudoku.json")
    make.add_argument("--level", choices=_LEVELS, default="medium", help="default: medium")
    make.add_argument("--flat", action="store_true", help="an ordinary 9x9")
    options.add_seed(make)
    options.add_output(make, "a .json file, or .html for the page too (default: print it)")
    solve = action("solve", "print the solution", "sudoku.json")
    options.add_output(solve, "save it as a sudoku file")
    check = action("check", "count the solutions, and grade it", "sudoku.json")
    for reader in (solve, check):
        reader.add_argument("file", metavar="FILE", help="a sudoku file, or the bare digits")
    for reporter in (make, solve, check):
        options.add_json(reporter)
    play = action("play", "write the playable page", "-o sudoku.html")
    play.add_argument("file", metavar="FILE", nargs="?", help="default: open at the menu")
    options.add_output(play, "default: sudoku.html", "sudoku.html")
    options.add_open(play)


def _report(sudoku: Sudoku, saved: Saved, args: Namespace) -> None:
    if args.json or not saved.files:
        report_sudoku(api.show(sudoku), args.json)
    else:
        report_saved(saved, args)


def _solve(args: Namespace) -> int:
    solved = api.solve_sudoku(args.file, request(api.Output, args), Console())
    if solved.solution:
        _report(solved.solution, solved.saved, args)
    if solved.verdict.solutions == "one":
        return 0
    note(describe_verdict(solved))
    return 1


def run(args: Namespace) -> int:
    if args.action == "solve":
        return _solve(args)
    if args.action == "check":
        return report_check_of_sudoku(api.check_sudoku(args.file), args.json)
    if args.action == "make":
        with Console() as console:
            made = api.make_sudoku(request(api.SudokuRequest, args), console)
        _report(made.sudoku, made.saved, args)
    else:
        report_saved(api.write_sudoku_page(args.file, request(api.Output, args), Console()), args)
    return 0
