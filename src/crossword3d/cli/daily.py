from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from crossword3d.cli import options
from crossword3d.cli.console import at_least, say, say_json, warn
from crossword3d.errors import InputError

if TYPE_CHECKING:
    from crossword3d.make.clues.sources import Clue
    from crossword3d.make.daily.themes import Theme
    from crossword3d.model.checks import Fault
    from crossword3d.model.puzzle import Puzzle

EXAMPLE = "--date tomorrow --dir public/puzzles"
_MOST_DAYS = 3660


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--dir", default="public/puzzles", help="default: public/puzzles")
    add("--date", default="today", help="today (default), tomorrow or YYYY-MM-DD")
    add("--days", type=int, default=1, metavar="N", help="make N days in a row")
    add("--timezone", default="Asia/Tokyo", metavar="ZONE", help="whose today (Asia/Tokyo)")
    add("--theme", help="a shipped theme, or with --from the title of your own")
    add("--from", dest="source", metavar="FILE", help="your theme: columns word, clue and type")
    add("--cube", action="store_true", help="make a clued 5-cube")
    add("--list-themes", action="store_true", help="print the shipped themes")
    options.add_force(parser)
    options.add_plain(parser)
    options.add_json(parser)


def _read_or_warn(path: str) -> Puzzle | None:
    from crossword3d.formats.reading import read_puzzle

    try:
        return read_puzzle(path)
    except InputError as error:
        warn(f"its words cannot be avoided: {error}")
        return None


def faults_of_file(path: str, puzzle: Puzzle) -> list[Fault]:
    """The daily's rules, with those about the file itself and the days before it."""
    from crossword3d.formats.reading import answers_as_stored
    from crossword3d.make.daily.archive import as_date, recent_words
    from crossword3d.make.daily.rules import daily_faults
    from crossword3d.model.checks import Fault

    folder, name = os.path.split(path)
    date = as_date(os.path.splitext(name)[0])
    faults = daily_faults(puzzle, recent_words(folder, date, _read_or_warn) if date else {})
    for entry, stored in zip(puzzle.entries, answers_as_stored(path)):
        if stored != entry.answer:
            message = f"{entry.name} is not stored as plain capitals, {entry.answer}"
            faults.append(Fault("daily", message, entry.cells))
    return faults


def _chosen_theme(args: Namespace) -> tuple[Theme | None, dict[str, Clue]]:
    from crossword3d.formats.reading import naming
    from crossword3d.formats.word_sheet import read_word_sheet
    from crossword3d.make.daily.composing import own_theme
    from crossword3d.make.daily.themes import theme_named

    if not args.source:
        return theme_named(args.theme) if args.theme else None, {}
    if not args.theme:
        raise InputError("--from needs --theme, to title the puzzle")
    rows = read_word_sheet(args.source)
    with naming(args.source):
        theme, clues = own_theme(args.theme, rows)
    return theme, dict(clues)


def run(args: Namespace) -> None:
    import datetime

    from crossword3d.formats.writing import write_puzzle
    from crossword3d.make.daily.archive import parse_date, path_for, recent_words
    from crossword3d.make.daily.composing import compose
    from crossword3d.make.daily.themes import themes, themes_for

    if args.list_themes:
        titles = [theme.title for theme in themes()]
        return say_json(titles) if args.json else say("\n".join(titles))
    at_least(1, args.days, "--days")
    if args.days > _MOST_DAYS:
        raise InputError(f"--days is over the limit of {_MOST_DAYS}")
    first = parse_date(args.date, args.timezone)
    theme, clues = _chosen_theme(args)
    days = []
    for date in (first + datetime.timedelta(offset) for offset in range(args.days)):
        path, title = path_for(args.dir, date), None
        if args.force or not os.path.exists(path):
            recent = recent_words(args.dir, date, _read_or_warn)
            puzzle = compose(date, [theme] if theme else themes_for(date), recent, clues, args.cube)
            write_puzzle(puzzle, path, plain=True, force=args.force)
            title = puzzle.title
        days.append({"date": str(date), "file": path, "written": title is not None, "title": title})
        if not args.json:
            say(f"kept {path}" if title is None else f"wrote {path}: {title}")
    return say_json(days) if args.json else None
