"""Flags that several commands share, and how flags become a request."""

from __future__ import annotations

from argparse import SUPPRESS, ArgumentParser, BooleanOptionalAction, Namespace
from typing import TypeVar

_Request = TypeVar("_Request")

STYLES = ("lattice", "stack", "scatter", "shell", "core", "british", "american")
_FIELDS = {"pin": "pins", "prefer": "prefer_files", "clues": "own_clues", "open": "page"}
"""The flags whose fields in a request have another name."""


def request(kind: type[_Request], args: Namespace) -> _Request:
    """Each field takes the value of the flag of its name, if the command has one."""
    given = {_FIELDS.get(flag, flag): value for flag, value in vars(args).items()}
    if "symmetry" in given:
        given["symmetric"] = args.symmetry != "none"
    return kind(
        **{name: given[name] for name in vars(kind)["__dataclass_fields__"] if name in given}
    )


def add_output(parser: ArgumentParser, what: str, default: str | None = None) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", default=default, help=what)
    add_force(parser)


def add_force(parser: ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace what a person wrote")


def add_plain(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--plain", action="store_true", default=SUPPRESS, help="save answers as readable text"
    )


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="report as JSON")


def add_open(parser: ArgumentParser) -> None:
    parser.add_argument("--open", action="store_true", help="open the page in a browser")


def add_withholding(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--no-reveal", action="store_true", help="offer the solver no way to see answers")
    add("--no-design", action="store_true", help="offer the solver no workshop")


def add_port(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help="default: 8000, or any free port if that is taken")


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, help="the same seed gives the same puzzle")


def add_words(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("words").add_argument
    add("--language", metavar="CODE", help="en-US (default), en-GB, de, es, fr, it or nl")
    add("--words", action="append", default=[], metavar="FILE", help="use this list; repeatable")
    add("--exclude", action="append", default=[], metavar="FILE", help="never use these words")
    add("--min-score", type=int, default=0, metavar="N", help="never use a word scoring less")


def add_level(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        choices=("easy", "medium", "hard"),
        default="medium",
        help="the vocabulary and the kind of clue (default: medium)",
    )


def add_own_clues(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--clues", action="append", default=[], metavar="FILE", help="your own bank, ahead of ours"
    )


def add_enumerations(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--enumerations",
        action=BooleanOptionalAction,
        help="a length such as (9) after every clue, or after none; British puzzles have them",
    )


def add_design(parser: ArgumentParser, styles: tuple[str, ...] = STYLES) -> None:
    add = parser.add_argument_group("grid").add_argument
    add("--size", help="7, 7x5x5 or 15x15 (default: 5)")
    add("--style", choices=styles, help="default: lattice for a cube, british for a flat grid")
    add(
        "--symmetry", choices=("centre", "center", "none"), default="centre", help="default: centre"
    )
    add(
        "--min-checks", type=int, default=1, metavar="N", help="words through each square, at least"
    )
    add("--breaks", type=float, metavar="SHARE", help="lattice: the share of entries to cut")
    add("--words-per-letter", type=float, metavar="N", help="stack, scatter, shell, core: density")
    add("--blocks", type=float, metavar="N", help="or: how many blocks (below 1, what share)")
    add("--min-length", type=int, metavar="N", help="british, american: the shortest entry")
    add("--max-length", type=int, metavar="N", help="british, american: the longest entry")
    add("--max-entries", type=int, metavar="N", help="american: default 78 at 15x15")


def add_filling(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("filling").add_argument
    add("--pin", action="append", default=[], metavar="3x=WORD", help="fix a word; repeatable")
    add("--prefer", action="append", default=[], metavar="FILE", help="theme words to work in")
    add("--quality", type=float, default=3.0, metavar="N", help="pull toward familiar words (3)")
    add("--time", type=float, metavar="SECONDS", help="the total time to spend")
    add("--first", action="store_true", help="stop at the first fill")
    add("--polish", type=float, default=0.5, metavar="SHARE", help="spent on weak spots (0.5)")
    add("--jobs", type=int, metavar="N", help="cores to use (default: all)")
    add("--checkpoint", metavar="FILE", help="save progress here, and resume from it")
    add("--cluster", metavar="ADDRESS", help="run on this Dask scheduler")
    add("--watch", action="store_true", help="show the grid filling")
    add_level(parser)
    add_own_clues(parser)
    add_enumerations(parser)
    add_seed(parser)


def add_credits(parser: ArgumentParser) -> None:
    parser.add_argument("--title", help="the puzzle's title")
    parser.add_argument("--author", help="who set it")


def add_drafting(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--clue-command", metavar="CMD", help="a program that takes entries as JSON and gives clues"
    )
    add("--clue-timeout", type=float, default=120, metavar="SECONDS", help="how long it may take")
