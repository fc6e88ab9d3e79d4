"""Printing the results that several commands share."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from crossword3d import api
from crossword3d.cli.console import note, open_in_browser, say, say_json
from crossword3d.cli.layers import side_by_side
from crossword3d.errors import first_few, plural
from crossword3d.terminal import one_line

if TYPE_CHECKING:
    from crossword3d.disk import Saved
    from crossword3d.make.filling import Fill


def report_saved(saved: Saved, args: Namespace, quietly: bool = False) -> None:
    files = [file for file in saved.files if file != "-"]
    if files and not quietly:
        say(f"wrote {' and '.join(files)}")
    if files and getattr(args, "open", False):
        open_in_browser(files[-1])


def report(made: api.Made, args: Namespace, lines: Sequence[str], facts: dict[str, Any]) -> None:
    """With nowhere to save the puzzle, the grid itself is the result."""
    files = made.saved.files
    if args.json:
        answers = {entry.key: entry.answer for entry in made.puzzle.entries if entry.answer}
        say_json(
            {**made.statistics, "seed": made.seed, **facts, "answers": answers, "files": files}
        )
    else:
        if not files:
            say(made.grid_text.rstrip("\n"))
        for line in (api.headline(made.puzzle), *lines):
            (say if files else note)(line)
    report_saved(made.saved, args, quietly=args.json)


def report_fill(made: api.Made, fill: Fill, args: Namespace) -> int:
    unclued = len(made.puzzle.unclued)
    worst = min(fill.scores, key=fill.scores.__getitem__, default=None)
    scores = (
        f"mean score {fill.mean_score:.1f}, worst {worst} ({fill.scores[worst]}), " if worst else ""
    )
    lines = [f"filled in {fill.seconds:.2f} s: {scores}seed {fill.seed}"]
    if wanted := len(made.preferred):
        placed = first_few(fill.preferred, 100) or "none"
        lines.append(f"placed {len(fill.preferred)} of {wanted} preferred words: {placed}")
    if theme := [entry.answer for entry in made.puzzle.entries if entry.theme]:
        wanted = len(theme) + len(made.unplaced)
        lines.append(f"placed {len(theme)} of {wanted} theme words: {first_few(theme, 100)}")
    if 0 < unclued < len(made.puzzle.entries):
        lines.append(f"{plural(unclued, 'entry', 'entries')} still to clue")
    facts = {
        "seconds": round(fill.seconds, 6),
        "mean_score": round(fill.mean_score, 2),
        "worst": worst and {"answer": worst, "score": fill.scores[worst]},
        "preferred": fill.preferred,
        "theme": theme,
        "unplaced": made.unplaced,
        "unclued": unclued,
        "warnings": [concern._asdict() for concern in made.concerns],
    }
    report(made, args, lines, facts)
    return 130 if fill.interrupted else 1 if made.unplaced else 0


def report_sudoku(shown: api.Shown, as_json: bool) -> None:
    if as_json:
        say_json(shown.document)
    else:
        say("\n".join(side_by_side(shown.layers)))
        note(one_line(shown.caption))


def describe_verdict(checked: api.CheckedSudoku) -> str:
    verdict = checked.verdict
    return {
        "none": "no solution" + f": {verdict.clash}" * bool(verdict.clash),
        "one": f"one solution; grade {verdict.grade} (it needs {verdict.needs})",
        "several": "several solutions",
        "undecided": "undecided: the search reached its limit",
    }[verdict.solutions]


def report_check_of_sudoku(checked: api.CheckedSudoku, as_json: bool) -> int:
    valid, givens = checked.verdict.solutions == "one", checked.sudoku.given_count
    if as_json:
        facts = {name: v for name, v in checked.verdict._asdict().items() if name != "solution"}
        say_json({"valid": valid, "givens": givens, **facts})
    else:
        say(f"{givens} givens: {describe_verdict(checked)}")
    return 0 if valid else 1
