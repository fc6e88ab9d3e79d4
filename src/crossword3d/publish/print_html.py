"""A booklet as a page for the browser to print."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

from crossword3d.publish.booklet import GAP, MARGIN, Panel, Paper, Sheet
from crossword3d.publish.bundle import styles
from crossword3d.publish.figures import svg
from crossword3d.publish.page import static_page


def _panel(panel: Panel, paper: Paper, alone: bool) -> str:
    width = paper.square(panel.grid, alone) * panel.grid.width
    name, _, ways = panel.caption.partition("\n")
    caption = ""
    if panel.where:
        place = svg(panel.where, f"Where {name} lies in the cube")
        caption = (
            f"<figcaption>{place}<span><b>{escape(name)}</b><br>{escape(ways)}</span></figcaption>"
        )
    return (
        f'<figure style="width:{width:.1f}pt">{caption}{svg(panel.grid, name or "Grid")}</figure>'
    )


def _sheet(sheet: Sheet, paper: Paper) -> str:
    alone = len(sheet.panels) == 1
    lists = "".join(
        f"<h2>{escape(heading)}</h2>"
        + "".join(f"<p><b>{escape(number)}</b><span>{text}</span></p>" for number, text in clues)
        for heading, clues in sheet.lists.items()
    )
    return (
        f'<section><h1>{escape(sheet.title)}</h1><p class="credit">{escape(sheet.credit)}</p>\n'
        f'<p class="notes">{sheet.notes}</p>\n<div class="grids{" alone" * alone}">'
        f"{''.join(_panel(panel, paper, alone) for panel in sheet.panels)}</div>\n"
        f'<div class="clues">{lists}</div></section>\n'
    )


def print_page(sheets: Sequence[Sheet], paper: Paper, language: str) -> str:
    style = (
        f"@page{{size:{paper.name};margin:{MARGIN}pt}}:root{{--width:{paper.width:.1f}pt;--gap:{GAP}pt;"
        f"--columns:{paper.columns};font-size:{paper.font_size}pt}}{styles('print')}"
    )
    body = "".join(_sheet(sheet, paper) for sheet in sheets)
    return static_page(sheets[0].title, language, style, f"<main>{body}</main>")
