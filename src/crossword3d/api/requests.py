"""What the jobs' requests share. Every field is given by keyword, and most are named for a flag."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Union

if TYPE_CHECKING:
    from crossword3d.api.listening import Listener
    from crossword3d.disk import Saved
    from crossword3d.files import PathName
    from crossword3d.lexicon.wordlist import WordList


Paths = Union["PathName", Sequence["PathName"]]
_FLAGS = {"pins": "pin", "prefer_files": "prefer", "own_clues": "clues", "symmetric": "symmetry"}


# The bases leave out the methods that each request makes again, since making them slows start-up.
@dataclass(repr=False, eq=False)
class Output:
    output: PathName | None = None
    """A file, a folder, or "-" for standard output."""
    force: bool = False
    plain: bool = False


@dataclass(repr=False, eq=False)
class WordChoice:
    language: str | None = None
    words: WordList | Paths | None = None
    exclude: Paths = ()
    min_score: int = 0
    own_clues: Paths = ()


@dataclass(repr=False, eq=False)
class Wording:
    title: str | None = None
    author: str | None = None
    level: str = "medium"
    enumerations: bool | None = None


@dataclass(repr=False, eq=False)
class Withholding:
    no_reveal: bool = False
    no_design: bool = False


def withheld(request: Withholding) -> dict[str, bool]:
    """As a page's settings."""
    refused = {"reveal": request.no_reveal, "design": request.no_design}
    return {setting: False for setting, off in refused.items() if off}


def listed(paths: Paths) -> Sequence[PathName]:
    return [paths] if isinstance(paths, (str, os.PathLike)) else paths


def paths_among(*sources: object) -> list[PathName]:
    return [source for source in sources if isinstance(source, (str, os.PathLike))]


def name_from(source: object, suffix: str) -> str:
    """The name of a file that is made from `source`, beside it."""
    stems = [os.path.splitext(path)[0] for path in paths_among(source)]
    return (stems[0] if stems else "puzzle") + suffix


def warn_of_unused(request: object, names: Iterable[str], job: str, listener: Listener) -> None:
    def is_given(name: str) -> bool:
        value, usual = getattr(request, name), getattr(type(request), name)
        return bool(value != usual and (value or usual or value is False))

    flags = {f"--{_FLAGS.get(name, name).replace('_', '-')}": 0 for name in names if is_given(name)}
    if flags:
        listener.warn(f"{job} ignores {', '.join(flags)}")


def announced(saved: Saved, listener: Listener) -> Saved:
    for text in saved.warnings:
        listener.warn(text)
    return saved
