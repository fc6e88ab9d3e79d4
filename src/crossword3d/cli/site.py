from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace

from crossword3d.cli import options
from crossword3d.cli.console import open_in_browser, say, say_json, warn
from crossword3d.errors import plural

EXAMPLE = "public/puzzles -o site"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="DIR", help="puzzles in any format; dailies are named YYYY-MM-DD")
    add("-o", "--output", metavar="OUT", default="site", help="the folder to write (default: site)")
    options.add_force(parser)
    add("--title", default="Crosswords", help="the site's name")
    add("--date", default="today", help="leave out puzzles after this day (default: today)")
    add("--timezone", default="Asia/Tokyo", metavar="ZONE", help="whose today (Asia/Tokyo)")
    options.add_words(parser)
    options.add_open(parser)
    options.add_json(parser)


def run(args: Namespace) -> int:
    from crossword3d.lexicon.wordlist import at_least
    from crossword3d.make.daily.archive import parse_date
    from crossword3d.publish.site import build_site

    today = parse_date(args.date, args.timezone)
    words = at_least(options.words_from(args), args.min_score)
    built = build_site(args.folder, args.output, args.title, words, today, args.force)
    for failure in built.failures:
        warn(f"left out {failure}")
    index = os.path.join(args.output, "index.html")
    if args.json:
        say_json({"index": index, **built._asdict()})
    else:
        later = f", and held back {len(built.held_back)} for later" * bool(built.held_back)
        say(f"wrote {index} with {plural(len(built.published), 'puzzle')}{later}")
    if args.open:
        open_in_browser(index)
    return 1 if built.failures else 0
