from __future__ import annotations

from argparse import ArgumentParser, Namespace

from crossword3d.cli import options
from crossword3d.cli.console import warn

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
    from crossword3d.cli.results import credited, report
    from crossword3d.make.filling import Settings
    from crossword3d.make.making import fillable_grid

    design, words = options.design_from(args), options.words_from(args)
    settings = Settings(args.seed, min_score=args.min_score, level=args.level).seeded()
    grid, seed = fillable_grid(design, words, settings), settings.seed
    for text in design.warnings(grid):
        warn(text)
    report(credited(grid, args), args, [f"seed {seed}"] * design.varies, {"seed": seed})
