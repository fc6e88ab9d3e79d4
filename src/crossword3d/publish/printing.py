"""Writing a booklet in the form its file name asks for."""

from __future__ import annotations

import os
from collections.abc import Sequence

from crossword3d.errors import InputError
from crossword3d.files import PathName
from crossword3d.publish.booklet import Paper, sheets_for
from crossword3d.publish.opening import Playable
from crossword3d.publish.page import write_page
from crossword3d.publish.print_html import print_page


def write_booklet(
    items: Sequence[Playable], path: PathName, paper: Paper, solution: bool, force: bool
) -> list[str]:
    """Gives a warning for each thing that could not be printed."""
    suffix = os.path.splitext(path)[1].lower()
    if suffix not in (".pdf", ".html", ".htm"):
        raise InputError(f"a booklet is .pdf or .html, not {os.fspath(path)}")
    sheets = sheets_for(items, solution)
    warnings = ["some puzzle has no solution to print"] * (
        solution and len(sheets) < 2 * len(items)
    )
    if suffix != ".pdf":
        write_page(print_page(sheets, paper, getattr(items[0], "language", "en")), path, force)
        return warnings
    from crossword3d.publish.print_pdf import choose_font, print_pdf

    write_page(print_pdf(sheets, paper), path, force)
    missing = choose_font(sheets)[1]
    return warnings + [f"the PDF's font lacks {missing}; .html would show them"] * bool(missing)
