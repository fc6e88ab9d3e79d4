from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from crossword3d.cli import options
from crossword3d.cli.console import ProgressBar, note, one_line, say, say_json

if TYPE_CHECKING:
    from crossword3d.sudoku.file import Sudoku
    from crossword3d.sudoku.solving import Verdict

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


def show_sudoku(sudoku: Sudoku, as_json: bool) -> None:
    import shutil

    from crossword3d.cli.layers import side_by_side
    from crossword3d.sudoku.file import to_document

    if as_json:
        return say_json(to_document(sudoku))
    rows = [" ".join(sudoku.givens[at : at + 9]) for at in range(0, len(sudoku.givens), 9)]
    layers = [rows[at : at + 9] for at in range(0, len(rows), 9)]
    say("\n".join(side_by_side(layers, shutil.get_terminal_size().columns)))
    return note(one_line(f"{sudoku.title}: {sudoku.given_count} digits"))


def _describe(verdict: Verdict) -> str:
    return {
        "none": "no solution" + f": {verdict.clash}" * bool(verdict.clash),
        "one": f"one solution; grade {verdict.grade} (it needs {verdict.needs})",
        "several": "several solutions",
        "undecided": "undecided: the search reached its limit",
    }[verdict.solutions]


def check_sudoku(sudoku: Sudoku, as_json: bool) -> int:
    from crossword3d.sudoku.solving import check

    verdict = check(sudoku)
    if as_json:
        facts = {name: value for name, value in verdict._asdict().items() if name != "solution"}
        say_json({"valid": verdict.solutions == "one", "givens": sudoku.given_count, **facts})
    else:
        say(f"{sudoku.given_count} givens: {_describe(verdict)}")
    return 0 if verdict.solutions == "one" else 1


def _deliver(sudoku: Sudoku, args: Namespace) -> None:
    from crossword3d.publish.opening import page_for, write_sudoku

    if not args.output:
        return show_sudoku(sudoku, args.json)
    stem, suffix = os.path.splitext(args.output)
    files = [stem + ".json", args.output] if suffix.lower() in (".html", ".htm") else [args.output]
    write_sudoku(sudoku, files[0], args.force)
    if files[1:]:
        from crossword3d.publish.page import write_page

        write_page(page_for(sudoku), args.output, args.force)
    return show_sudoku(sudoku, True) if args.json else say(f"wrote {' and '.join(files)}")


def _make(args: Namespace) -> None:
    import time

    from crossword3d.make.chance import checked_seed
    from crossword3d.sudoku.solving import make

    seed, began = checked_seed(args.seed), time.monotonic()
    with ProgressBar() as bar:
        sudoku = make(
            args.level,
            args.flat,
            seed,
            lambda n: bar.show(time.monotonic() - began, None, f"try {n}"),
        )
    note(f"{sudoku.given_count} givens, seed {seed}")
    _deliver(sudoku, args)


def _solve(sudoku: Sudoku, args: Namespace) -> int:
    from crossword3d.sudoku.file import Sudoku
    from crossword3d.sudoku.solving import check

    verdict = check(sudoku)
    if verdict.solution:
        _deliver(Sudoku(verdict.solution), args)
    if verdict.solutions != "one":
        note(_describe(verdict))
    return 0 if verdict.solutions == "one" else 1


def run(args: Namespace) -> int:
    from crossword3d.cli.export import deliver
    from crossword3d.publish.opening import page_for, read_sudoku

    if args.action == "solve":
        return _solve(read_sudoku(args.file), args)
    if args.action == "check":
        return check_sudoku(read_sudoku(args.file), args.json)
    if args.action == "make":
        _make(args)
    else:
        deliver(page_for(read_sudoku(args.file) if args.file else None), args.output, args)
    return 0
