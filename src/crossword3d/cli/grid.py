from __future__ import annotations

from argparse import ArgumentParser, Namespace

from crossword3d import api
from crossword3d.cli import options
from crossword3d.cli.console import Console
from crossword3d.cli.options import request
from crossword3d.cli.results import (
    report,
)

EXAMPLE = "--size 7 --style scatter -o grid.json"


def add_arguments(parser: ArgumentParser) -> None:
    options.add_output(parser, "a .json or .txt file (default: print the grid)")
    options.add_design(parser)
    options.add_seed(parser)
    options.add_level(parser)
    options.add_words(parser)
    options.add_credits(parser)
    options.add_plain(parser)
    options.add_json(parser)


def run(args: Namespace) -> None:
    made = api.make_grid(request(api.GridRequest, args), Console())
    report(made, args, [f"seed {made.seed}"] * made.varies, {})
