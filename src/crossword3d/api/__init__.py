"""One function a job: a request goes in and a result comes out. None of them prints.

Each name is imported on first use, so a command loads only the job that it runs.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword3d.lazy import importer

__all__ = [
    "CheckRequest",
    "Checked",
    "CheckedSudoku",
    "ClueRequest",
    "ConvertRequest",
    "DailyRequest",
    "Day",
    "EmbedRequest",
    "ExportRequest",
    "FillRequest",
    "GridRequest",
    "Made",
    "MakeRequest",
    "Output",
    "PrintRequest",
    "Question",
    "Routes",
    "Shown",
    "SiteRequest",
    "SudokuRequest",
    "UnfilledError",
    "WordChoice",
    "WordsRequest",
    "WorkshopRequest",
    "build_site",
    "check_file",
    "check_sudoku",
    "clue_puzzle",
    "convert_file",
    "count_fills",
    "daily_faults",
    "daily_themes",
    "each_fill",
    "embed_puzzle",
    "export_file",
    "fill_puzzle",
    "find_words",
    "headline",
    "layers_of",
    "make_dailies",
    "make_grid",
    "make_puzzle",
    "make_sudoku",
    "open_server",
    "print_puzzles",
    "puzzle_routes",
    "show",
    "solve_sudoku",
    "workshop_routes",
    "write_sudoku_page",
    "write_workshop",
]

if TYPE_CHECKING:
    from crossword3d.api.checking import Checked, CheckRequest, check_file
    from crossword3d.api.cluing import ClueRequest, Question, clue_puzzle
    from crossword3d.api.dailies import DailyRequest, Day, daily_faults, daily_themes, make_dailies
    from crossword3d.api.describing import headline, layers_of
    from crossword3d.api.designing import GridRequest, make_grid
    from crossword3d.api.embedding import EmbedRequest, embed_puzzle
    from crossword3d.api.exporting import ConvertRequest, ExportRequest, convert_file, export_file
    from crossword3d.api.filling import FillRequest, count_fills, each_fill, fill_puzzle
    from crossword3d.api.making import MakeRequest, UnfilledError, make_puzzle
    from crossword3d.api.pages import (
        Routes,
        WorkshopRequest,
        puzzle_routes,
        workshop_routes,
        write_sudoku_page,
        write_workshop,
    )
    from crossword3d.api.printing import PrintRequest, print_puzzles
    from crossword3d.api.requests import Output, WordChoice
    from crossword3d.api.results import Made
    from crossword3d.api.serving import open_server
    from crossword3d.api.showing import Shown, show
    from crossword3d.api.sites import SiteRequest, build_site
    from crossword3d.api.sudokus import (
        CheckedSudoku,
        SudokuRequest,
        check_sudoku,
        make_sudoku,
        solve_sudoku,
    )
    from crossword3d.api.words import WordsRequest, find_words
else:
    __getattr__ = importer(
        __name__,
        {
            "api.checking": "CheckRequest Checked check_file",
            "api.cluing": "ClueRequest Question clue_puzzle",
            "api.dailies": "DailyRequest Day daily_faults daily_themes make_dailies",
            "api.describing": "headline layers_of",
            "api.designing": "GridRequest make_grid",
            "api.embedding": "EmbedRequest embed_puzzle",
            "api.exporting": "ConvertRequest ExportRequest convert_file export_file",
            "api.filling": "FillRequest count_fills each_fill fill_puzzle",
            "api.making": "MakeRequest UnfilledError make_puzzle",
            "api.pages": "Routes WorkshopRequest puzzle_routes workshop_routes write_sudoku_page write_workshop",
            "api.printing": "PrintRequest print_puzzles",
            "api.requests": "Output WordChoice",
            "api.results": "Made",
            "api.serving": "open_server",
            "api.showing": "Shown show",
            "api.sites": "SiteRequest build_site",
            "api.sudokus": "CheckedSudoku SudokuRequest check_sudoku make_sudoku solve_sudoku",
            "api.words": "WordsRequest find_words",
        },
    )
