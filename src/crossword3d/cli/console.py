"""Results go to standard output and notes to standard error. Users' text cannot drive a terminal."""

from __future__ import annotations

import os
import re
import sys
import time
from typing import Any, TextIO

from crossword3d.errors import InputError

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text)


def one_line(text: str) -> str:
    return " ".join(text.split())


def say(text: str = "") -> None:
    print(harmless(text))


def note(text: str) -> None:
    print(harmless(text.replace("\n", " ")), file=sys.stderr)


def warn(text: str) -> None:
    note(f"warning: {text}")


def say_json(value: Any) -> None:
    import json

    print(json.dumps(value))


def is_lively(stream: TextIO) -> bool:
    """Whether colour and animation are wanted."""
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def open_in_browser(target: str) -> None:
    import pathlib
    import webbrowser

    url = target if target.startswith("http://") else pathlib.Path(target).resolve().as_uri()
    if not webbrowser.open(url):
        note(f"no browser was found; open {url} yourself")


def at_least(least: float, value: float | None, flag: str) -> None:
    if value is not None and value < least:
        raise InputError(f"{flag} must be at least {least}, not {value}")


class ProgressBar:
    """Appears only on a terminal, and only once the work has taken a moment."""

    _WIDTH = 24

    def __init__(self) -> None:
        self._lively = is_lively(sys.stderr)
        self._next = time.monotonic() + 0.15
        self._shown = False

    def __enter__(self) -> ProgressBar:
        return self

    def __exit__(self, *_: object) -> None:
        if self._shown:
            sys.stderr.write("\r\x1b[K")

    def show(self, seconds: float, share: float | None, text: str) -> None:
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
