"""Three-dimensional crosswords. What this module names is the public surface; the rest may change."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from crossword3d import notebook
from crossword3d.errors import InputError, NoFillError
from crossword3d.lazy import importer
from crossword3d.version import __version__

__all__ = [
    "Axis",
    "DailyRequest",
    "Definition",
    "DefinitionError",
    "EmbedRequest",
    "Entry",
    "FillRequest",
    "InputError",
    "Listener",
    "Made",
    "MakeRequest",
    "NoFillError",
    "PrintRequest",
    "Puzzle",
    "SiteRequest",
    "Sudoku",
    "SudokuRequest",
    "WordList",
    "__version__",
    "build_site",
    "check_sudoku",
    "clue",
    "count_fills",
    "design",
    "each_fill",
    "embed_puzzle",
    "export",
    "fill",
    "load_words",
    "make_dailies",
    "make_puzzle",
    "make_sudoku",
    "print_puzzles",
    "read",
    "write",
]

if TYPE_CHECKING:
    from crossword3d.api.dailies import DailyRequest, make_dailies
    from crossword3d.api.embedding import EmbedRequest, embed_puzzle
    from crossword3d.api.filling import FillRequest, count_fills, each_fill
    from crossword3d.api.listening import Listener
    from crossword3d.api.making import MakeRequest, make_puzzle
    from crossword3d.api.printing import PrintRequest, print_puzzles
    from crossword3d.api.results import Made
    from crossword3d.api.sites import SiteRequest, build_site
    from crossword3d.api.steps import clue, design, fill
    from crossword3d.api.storing import export, read, write
    from crossword3d.api.sudokus import SudokuRequest, check_sudoku, make_sudoku
    from crossword3d.lexicon.loading import load_words
    from crossword3d.lexicon.wordlist import WordList
    from crossword3d.model.definition import Definition, DefinitionError
    from crossword3d.model.geometry import Axis
    from crossword3d.model.puzzle import Entry, Puzzle
    from crossword3d.sudoku.file import Sudoku
else:
    __getattr__ = importer(
        __name__,
        {
            "api.dailies": "DailyRequest make_dailies",
            "api.embedding": "EmbedRequest embed_puzzle",
            "api.filling": "FillRequest count_fills each_fill",
            "api.listening": "Listener",
            "api.making": "MakeRequest make_puzzle",
            "api.printing": "PrintRequest print_puzzles",
            "api.results": "Made",
            "api.sites": "SiteRequest build_site",
            "api.steps": "clue design fill",
            "api.storing": "export read write",
            "api.sudokus": "SudokuRequest check_sudoku make_sudoku",
            "lexicon.loading": "load_words",
            "lexicon.wordlist": "WordList",
            "model.definition": "Definition DefinitionError",
            "model.geometry": "Axis",
            "model.puzzle": "Entry Puzzle",
            "sudoku.file": "Sudoku",
        },
    )

    def __dir__() -> list[str]:
        return __all__


notebook.frame = lambda puzzle: import_module("crossword3d.publish.page").notebook_frame(puzzle)
