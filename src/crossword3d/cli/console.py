"""Results go to standard output and notes to standard error."""

from __future__ import annotations

import os
import sys
import time
from importlib import import_module
from typing import Any, TextIO

from crossword3d.api.listening import Listener
from crossword3d.terminal import harmless

_output_is_taken = False


def give_up_output(taken: bool) -> None:
    """While a file goes to standard output, results join the notes."""
    global _output_is_taken
    _output_is_taken = taken


def say(text: str = "") -> None:
    print(harmless(text), file=sys.stderr if _output_is_taken else sys.stdout)


def note(text: str) -> None:
    print(harmless(text.replace("\n", " ")), file=sys.stderr)


def warn(text: str) -> None:
    note(f"warning: {text}")


def say_json(value: Any) -> None:
    import json

    print(json.dumps(value), file=sys.stderr if _output_is_taken else sys.stdout)


def is_lively(stream: TextIO) -> bool:
    """Whether colour and animation are wanted."""
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def open_in_browser(target: str) -> None:
    import pathlib
    import webbrowser

    url = target if target.startswith("http://") else pathlib.Path(target).resolve().as_uri()
    if not webbrowser.open(url):
        note(f"no browser was found; open {url} yourself")


class Console(Listener):
    """Prints what a job says. Its bar appears only on a terminal, once the work has taken a moment."""

    _WIDTH = 24

    def __init__(self, watching: bool = False) -> None:
        self._lively = is_lively(sys.stderr)
        self._next = time.monotonic() + 0.15
        self._shown = False
        if watching:
            self.watcher = import_module("crossword3d.cli.watch").watch

    def __enter__(self) -> Console:
        return self

    def __exit__(self, *_: object) -> None:
        self._clear()

    def _clear(self) -> None:
        if self._shown:
            sys.stderr.write("\r\x1b[K")
        self._shown = False

    def note(self, text: str) -> None:
        self._clear()
        note(text)

    def warn(self, text: str) -> None:
        self._clear()
        warn(text)

    def progress(self, seconds: float, share: float | None, text: str) -> None:
        """With no `share`, a marker sweeps to and fro."""
        if not self._lively or time.monotonic() < self._next:
            return
        self._next, self._shown = time.monotonic() + 0.1, True
        if share is None:
            travel = self._WIDTH - 3
            bar = "-" * abs(int(seconds * 15) % (2 * travel) - travel) + "###"
        else:
            bar = "#" * round(min(share, 1) * self._WIDTH)
        sys.stderr.write(f"\r[{bar:-<{self._WIDTH}}] {seconds:.1f} s  {text}\x1b[K")
        sys.stderr.flush()
