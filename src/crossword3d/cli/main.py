"""The command line. Only the module of the command being run is imported."""

from __future__ import annotations

import argparse
import atexit
import contextlib
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from crossword3d.cli.console import give_up_output, note
from crossword3d.errors import InputError, NoFillError
from crossword3d.version import __version__

COMMANDS = {
    "make": "design a grid, fill it and clue it",
    "grid": "design an empty grid",
    "fill": "fill a grid with words, or count its fills",
    "clue": "write, import, export or draft clues",
    "show": "print a puzzle's layers, entries and statistics",
    "check": "validate a puzzle, and estimate an empty grid's fills",
    "export": "write the playable page",
    "embed": "put a puzzle on a page of your own",
    "serve": "play a puzzle from a local server",
    "workshop": "design, fill and clue in the browser",
    "words": "look words up, or fetch a public list",
    "daily": "make the themed puzzle for a date",
    "sudoku": "make, solve, check and play sudoku",
    "convert": "read and write other programs' formats",
    "print": "lay puzzles out for paper",
    "site": "build a static site from a folder of puzzles",
    "completion": "print the shell completion script",
}
DONE, FAILED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 0, 1, 2, 130, 141


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # With no abbreviations, a flag added later cannot change what an old script means.
        formatter = argparse.RawDescriptionHelpFormatter
        super().__init__(**options, allow_abbrev=False, formatter_class=formatter)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def build_parser(wanted: Sequence[str]) -> Parser:
    parser = Parser(
        prog="crossword3d",
        description="Make and solve three-dimensional crosswords.",
        epilog="example:\n  crossword3d make --size 7 -o puzzle.html",
    )
    parser.add_argument("--version", action="version", version=f"crossword3d {__version__}")
    parser.add_argument("--plain", action="store_true", help="save answers as readable text")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    # Even an empty parser takes a millisecond, so the others are made only to be listed.
    for name in [name for name in wanted if name in COMMANDS] or COMMANDS:
        summary = COMMANDS[name]
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if name in wanted:
            module = import_module(f"crossword3d.cli.{name}")
            command.epilog = f"example:\n  crossword3d {name} {module.EXAMPLE}"
            command.set_defaults(run=module.run)
            module.add_arguments(command)
    return parser


def _run(arguments: Sequence[str]) -> int:
    parser = build_parser([word for word in arguments if word != "--plain"][:1])
    args = parser.parse_args(arguments)
    if args.command is None:
        parser.print_help()
        return DONE
    give_up_output(getattr(args, "output", None) == "-")
    status: int = args.run(args) or DONE
    sys.stdout.flush()
    return status


def _abandon_output() -> None:
    """Python flushes again on exit, and would complain again."""
    with contextlib.suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _mend_closed_streams() -> None:
    """Python makes None of a stream that was closed before it started."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))


def _spare_the_collector() -> None:
    """Most of a short run's objects are modules, which it would search again and again, and at exit."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:
        _spare_the_collector()
    _mend_closed_streams()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except InputError as error:
        note(f"error: {error}")
    except NoFillError as error:
        note(str(error))
        return FAILED
    except KeyboardInterrupt:
        note("interrupted")
        return INTERRUPTED
    except BrokenPipeError:
        _abandon_output()
        return PIPE_CLOSED
    except OSError as error:
        _abandon_output()
        note(
            f"error: {error.filename or 'cannot write the output'}: {(error.strerror or '').lower()}"
        )
    except MemoryError:
        note("error: there is not enough memory")
    return BAD_INPUT
