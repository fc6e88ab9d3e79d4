from __future__ import annotations

from argparse import ArgumentParser, Namespace

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import Console, open_in_browser, say, say_json
from crossword3d.cli.options import request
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
    options.add_withholding(parser)
    options.add_words(parser)
    options.add_open(parser)
    options.add_json(parser)


def run(args: Namespace) -> int:
    built = api.build_site(args.folder, request(api.SiteRequest, args), Console())
    if args.json:
        facts = built._asdict()
        say_json({"index": facts.pop("home"), **facts})
    else:
        later = f", and held back {len(built.held_back)} for later" * bool(built.held_back)
        say(f"wrote {built.home} with {plural(len(built.published), 'puzzle')}{later}")
    if args.open:
        open_in_browser(built.home)
    return 1 if built.failures else 0
