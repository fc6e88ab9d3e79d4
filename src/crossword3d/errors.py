"""The failures a caller is expected to handle. Each message is one sentence, fit to show."""

from __future__ import annotations

from collections.abc import Sequence


class InputError(ValueError):
    """A file, word list or option that cannot be used."""


class NoFillError(Exception):
    """There is no fill to give. `proved` tells "none exists" from "none was found"."""

    def __init__(self, message: str, proved: bool = False) -> None:
        super().__init__(message)
        self.proved = proved


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def first_few(items: Sequence[str], most: int = 6) -> str:
    """A list short enough for one line."""
    more = f" and {len(items) - most} more" if len(items) > most else ""
    return ", ".join(items[:most]) + more


def shorten(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
