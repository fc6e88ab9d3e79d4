"""Saving and describing puzzles, for the commands that make them."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from crossword3d.cli.console import ProgressBar, note, open_in_browser, say, say_json, warn
from crossword3d.errors import first_few, plural
from crossword3d.formats import grid_text
from crossword3d.formats.writing import format_for, protect, write_puzzle
from crossword3d.lexicon.wordlist import WordList
from crossword3d.make.filling import Fill, Settings, fill_grid
from crossword3d.make.pins import parse_pin
from crossword3d.make.review import review
from crossword3d.model.enumerations import enumerated
from crossword3d.model.geometry import size_name
from crossword3d.model.puzzle import Puzzle
from crossword3d.model.statistics import statistics

_MOST_WARNINGS = 8


def output_paths(args: Namespace) -> tuple[str, str | None]:
    """Where the puzzle goes, and where its page goes if one is wanted."""
    stem, suffix = os.path.splitext(args.output)
    if suffix.lower() in (".html", ".htm"):
        return stem + ".json", args.output
    return args.output, stem + ".html" if getattr(args, "open", False) else None


def protect_outputs(args: Namespace, replacement: Puzzle | None = None) -> None:
    """Refuses before the work is done and not after."""
    if args.output and not args.force:
        data, page = output_paths(args)
        protect(data, replacement)
        if page:
            from crossword3d.publish.page import protect_page

            protect_page(page)


def save(puzzle: Puzzle, args: Namespace) -> list[str]:
    if not args.output:
        return []
    data, page = output_paths(args)
    if lost := write_puzzle(puzzle, data, plain=args.plain, force=args.force):
        warn(f"{format_for(data)} files cannot hold {', '.join(lost)}")
    if page:
        from crossword3d.publish.page import puzzle_page, write_page

        write_page(puzzle_page(puzzle), page, args.force)
        if getattr(args, "open", False):
            open_in_browser(page)
    return [data, page] if page else [data]


def credited(puzzle: Puzzle, args: Namespace) -> Puzzle:
    puzzle = enumerated(puzzle, getattr(args, "enumerations", None))
    return replace(puzzle, title=args.title or puzzle.title, author=args.author or puzzle.author)


def pins_from(args: Namespace) -> list[tuple[str, str]]:
    return [parse_pin(text) for text in args.pin]


def fill_with_progress(
    grid: Puzzle,
    words: WordList,
    settings: Settings,
    args: Namespace,
) -> Fill:
    with ProgressBar() as bar:

        def progress(seconds: float, score: float | None) -> None:
            share = seconds / settings.time if settings.time else None
            bar.show(seconds, share, "no fill yet" if score is None else f"best score {score:.1f}")

        return fill_grid(grid, words, settings, pins_from(args), progress)


def headline(puzzle: Puzzle) -> str:
    figures = statistics(puzzle)
    text = f"{size_name(puzzle.size)}: {plural(figures['entries'], 'entry', 'entries')}"
    text += f", {figures['words_per_letter']:.2f} words per letter"
    return text if puzzle.flat else f"{text}, {figures['summary']}"


def report(puzzle: Puzzle, args: Namespace, lines: Sequence[str], facts: dict[str, Any]) -> None:
    """Saves the puzzle and says so. With nowhere to save it, the grid itself is the result."""
    files = save(puzzle, args)
    if args.json:
        answers = {entry.key: entry.answer for entry in puzzle.entries if entry.answer}
        say_json({**statistics(puzzle), **facts, "answers": answers, "files": files})
        return
    if not files:
        say(grid_text.write(puzzle).rstrip("\n"))
    for line in (headline(puzzle), *lines):
        (say if files else note)(line)
    if files:
        say(f"wrote {' and '.join(files)}")


def warn_of_concerns(puzzle: Puzzle, level: str = "medium") -> list[dict[str, Any]]:
    concerns = review(puzzle, level)
    for concern in concerns[:_MOST_WARNINGS]:
        warn(concern.message)
    if len(concerns) > _MOST_WARNINGS:
        warn(f"and {len(concerns) - _MOST_WARNINGS} more, which `check` lists")
    return [concern._asdict() for concern in concerns]


def report_fill(fill: Fill, puzzle: Puzzle, args: Namespace, settings: Settings) -> int:
    worst = min(fill.scores, key=fill.scores.__getitem__, default=None)
    scores = (
        f"mean score {fill.mean_score:.1f}, worst {worst} ({fill.scores[worst]}), " if worst else ""
    )
    lines = [f"filled in {fill.seconds:.2f} s: {scores}seed {fill.seed}"]
    if settings.prefer:
        placed = first_few(fill.preferred, 100) or "none"
        lines.append(
            f"placed {len(fill.preferred)} of {len(settings.prefer)} preferred words: {placed}"
        )
    if puzzle.unclued and len(puzzle.unclued) < len(puzzle.entries):
        lines.append(f"{plural(len(puzzle.unclued), 'entry', 'entries')} still to clue")
    facts: dict[str, Any] = {
        "seed": fill.seed,
        "seconds": round(fill.seconds, 6),
        "mean_score": round(fill.mean_score, 2),
        "worst": worst and {"answer": worst, "score": fill.scores[worst]},
        "preferred": fill.preferred,
        "unclued": len(puzzle.unclued),
    }
    nothing_to_review = fill.flawless and not any(entry.clue for entry in puzzle.entries)
    facts["warnings"] = [] if nothing_to_review else warn_of_concerns(puzzle, args.level)
    if fill.interrupted:
        note("interrupted: keeping the best fill so far")
    report(credited(puzzle, args), args, lines, facts)
    return 130 if fill.interrupted else 0
