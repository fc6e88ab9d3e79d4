"""Three-dimensional crosswords. What this module names is the public surface; the rest may change."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from crossword3d.errors import InputError, NoFillError
from crossword3d.version import __version__

__all__ = [
    "Axis",
    "Definition",
    "DefinitionError",
    "Entry",
    "InputError",
    "NoFillError",
    "Puzzle",
    "WordList",
    "__version__",
    "clue",
    "design",
    "export",
    "fill",
    "load_words",
    "read",
    "write",
]

if TYPE_CHECKING:
    from crossword3d.api import clue, design, export, fill, read, write
    from crossword3d.lexicon.loading import load_words
    from crossword3d.lexicon.wordlist import WordList
    from crossword3d.model.definition import Definition, DefinitionError
    from crossword3d.model.geometry import Axis
    from crossword3d.model.puzzle import Entry, Puzzle
else:
    _HOMES = {
        "load_words": "lexicon.loading",
        "WordList": "lexicon.wordlist",
        "Axis": "model.geometry",
        **dict.fromkeys(("Definition", "DefinitionError"), "model.definition"),
        **dict.fromkeys(("Entry", "Puzzle"), "model.puzzle"),
    }

    def __getattr__(name: str) -> object:
        """Imports on first use, which keeps the command line quick to start."""
        if name not in __all__:
            raise AttributeError(f"module 'crossword3d' has no attribute '{name}'")
        return getattr(import_module(f"crossword3d.{_HOMES.get(name, 'api')}"), name)

    def __dir__() -> list[str]:
        return __all__
