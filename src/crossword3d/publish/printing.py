"""A booklet as HTML or PDF."""

from __future__ import annotations

from collections.abc import Sequence

from crossword3d.files import encode
from crossword3d.publish.booklet import Paper, sheets_for
from crossword3d.publish.opening import Playable
from crossword3d.publish.print_html import print_page

_USUAL_PAPER = Paper()


def booklet(
    items: Sequence[Playable], form: str, paper: Paper = _USUAL_PAPER, solution: bool = False
) -> tuple[bytes, list[str]]:
    """The file's bytes, and a warning for each thing that could not be printed."""
    sheets = sheets_for(items, solution)
    unsolved = solution and len(sheets) < 2 * len(items)
    warnings = ["some puzzle has no solution to print"] * unsolved
    if form == "html":
        return encode(print_page(sheets, paper, getattr(items[0], "language", "en"))), warnings
    # Imported late: reportlab is slow to load.
    from crossword3d.publish.print_pdf import choose_font, print_pdf

    if missing := choose_font(sheets)[1]:
        warnings.append(f"the PDF's font lacks {missing}; .html would show them")
    return print_pdf(sheets, paper), warnings
