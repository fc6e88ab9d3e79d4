"""The workshop and the sudoku as pages, and any page as routes to serve."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Callable

from crossword3d.api.listening import QUIET, Listener
from crossword3d.api.requests import Output, WordChoice, announced, paths_among
from crossword3d.api.vocabulary import vocabulary
from crossword3d.disk import Saved
from crossword3d.errors import InputError
from crossword3d.files import PathName, encode
from crossword3d.formats.reading import read_puzzle
from crossword3d.lexicon.wordlist import at_least, pack
from crossword3d.make.clues.sources import suggestion_lines
from crossword3d.model.letters import DEFAULT_LANGUAGE
from crossword3d.publish.opening import read_any, read_sudoku
from crossword3d.publish.page import deflated, page_for, workshop_page
from crossword3d.publish.saving import save, save_bytes, target_for

Routes = Mapping[str, Callable[[], bytes]]


@dataclass
class WorkshopRequest(Output, WordChoice):
    pass


def _workshop(file: PathName | None, request: WordChoice, listener: Listener) -> bytes:
    puzzle = read_puzzle(file) if file else None
    words, own = vocabulary(request, listener, puzzle.language if puzzle else DEFAULT_LANGUAGE)
    clues = suggestion_lines(words.language, own)
    return encode(workshop_page(at_least(words, request.min_score), clues, puzzle))


def _save_page(page: bytes, name: str, request: Output, file: PathName | None) -> Saved:
    target = target_for(request.output or name, name, request.force, inputs=paths_among(file))
    if target.format != "html":
        raise InputError(f"this is a page, so it cannot be saved as {target.path}: use .html")
    return save_bytes(target, page)


def write_workshop(
    file: PathName | None, request: WorkshopRequest, listener: Listener = QUIET
) -> Saved:
    page = _workshop(file, request, listener)
    return announced(_save_page(page, "workshop.html", request, file), listener)


def write_sudoku_page(file: PathName | None, request: Output, listener: Listener = QUIET) -> Saved:
    """With no file, the page opens at its menu."""
    name = "sudoku.html"
    if not file:
        return announced(_save_page(encode(page_for(None)), name, request, None), listener)
    target = target_for(request.output or name, name, request.force, inputs=[file])
    return announced(save(read_sudoku(file), target), listener)


def workshop_routes(
    file: PathName | None, request: WorkshopRequest, listener: Listener = QUIET
) -> Routes:
    page = _workshop(file, request, listener)
    return {"/": lambda: page}


def puzzle_routes(file: PathName, request: WordChoice, listener: Listener = QUIET) -> Routes:
    language = getattr(read_any(file), "language", DEFAULT_LANGUAGE)
    return {
        "/": lambda: encode(page_for(read_any(file), {"served": True})),
        "/words": lambda: deflated(pack(vocabulary(request, listener, language).words)),
        "/clues": lambda: deflated(suggestion_lines(request.language or language).encode()),
    }
