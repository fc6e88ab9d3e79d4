from __future__ import annotations

from argparse import ArgumentParser, Namespace

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import Console, say, say_json
from crossword3d.cli.options import request

EXAMPLE = "--date tomorrow --dir public/puzzles"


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


class _Diary(Console):
    """Here the note of each day is the result."""

    def __init__(self, quiet: bool) -> None:
        super().__init__()
        self._quiet = quiet

    def note(self, text: str) -> None:
        if not self._quiet:
            say(text)


def run(args: Namespace) -> None:
    if args.list_themes:
        titles = api.daily_themes()
        return say_json(titles) if args.json else say("\n".join(titles))
    days = api.make_dailies(request(api.DailyRequest, args), _Diary(quiet=args.json))
    facts = [
        {"date": str(date), "file": file, "written": bool(made), "title": made and made.title}
        for date, file, made in days
    ]
    return say_json(facts) if args.json else None
