"""A booklet as PDF, through ReportLab."""

from __future__ import annotations

import contextlib
import io
from collections.abc import Sequence
from functools import cache

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Paragraph

from crossword3d.errors import InputError
from crossword3d.formats.markup import escape
from crossword3d.publish.booklet import CAPTION, GAP, MARGIN, Panel, Paper, Sheet
from crossword3d.publish.figures import INK, Figure, Ring, Shape, Text

_SYSTEM_FONTS = (
    "DejaVuSerif.ttf",
    "LiberationSerif-Regular.ttf",
    "times.ttf",
    "Times New Roman.ttf",
)
_SYMBOL_LETTERS = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩαβγδεζηθικλμνξοπρςστυφχψω"


@cache
def _system_font() -> TTFont | None:
    for name in _SYSTEM_FONTS:
        with contextlib.suppress(TTFError):
            font = TTFont("System", name)
            pdfmetrics.registerFont(font)
            pdfmetrics.registerFontFamily("System", "System", "System", "System", "System")
            return font
    return None


def choose_font(sheets: Sequence[Sheet]) -> tuple[str, str]:
    """PDF's own Times covers all seven languages. Also gives the characters that the font lacks."""
    texts = [f"{s.title}{s.credit}{s.notes}{''.join(s.lists)}" for s in sheets]
    texts += [a + b for s in sheets for clues in s.lists.values() for a, b in clues]
    texts += [i.text for s in sheets for p in s.panels for i in p.grid.items if isinstance(i, Text)]
    used = sorted(sign for sign in set("".join(texts)) if sign.isprintable())
    foreign = [sign for sign in used if not sign.encode("cp1252", "ignore")]
    if foreign and (font := _system_font()):
        return "System", "".join(sign for sign in used if ord(sign) not in font.face.charToGlyph)
    return "Times-Roman", "".join(sign for sign in foreign if sign not in _SYMBOL_LETTERS)


class _Printer:
    def __init__(self, canvas: Canvas, paper: Paper, font: str) -> None:
        self.canvas, self.paper, self.font = canvas, paper, font
        self.top = self.y = paper.size[1] - MARGIN

    def new_page(self) -> None:
        self.canvas.showPage()
        self.y = self.top

    def paragraph(
        self, html: str, scale: float = 1, hang: float = 0, bullet: str | None = None
    ) -> Paragraph:
        size = self.paper.font_size * scale
        style = ParagraphStyle(
            "",
            fontName=self.font,
            fontSize=size,
            leading=size * 1.22,
            leftIndent=hang * size,
            bulletFontName=self.font.replace("Roman", "Bold"),
            bulletFontSize=size,
        )
        text = html.encode(errors="replace").decode().replace("\n", "<br/>")
        return Paragraph(text, style, bulletText=bullet)

    def flow(self, items: list[Flowable], columns: int, headings: Sequence[Flowable] = ()) -> None:
        """Down each column in turn, evened out on the last page."""
        width = (self.paper.width + GAP) / columns - GAP
        gap = self.paper.font_size / 4
        heights = {item: item.wrap(width, self.top)[1] + gap for item in items}
        while items:
            total, tallest = (
                sum(heights[item] for item in items),
                max(heights[item] for item in items),
            )
            floor = max(MARGIN, self.y - total / columns - tallest - self.paper.font_size * 2)
            lowest = self.y
            for column in range(columns):
                y = self.y
                while items:
                    if heights[items[0]] > self.top - MARGIN and (
                        parts := items[0].split(width, y - floor - gap)
                    ):
                        items[:1] = parts
                        heights.update(
                            {part: part.wrap(width, self.top)[1] + gap for part in parts}
                        )
                    needed = sum(
                        heights[item] for item in items[: 2 if items[0] in headings else 1]
                    )
                    if y - needed < floor and y < self.top:
                        break
                    y -= heights[items[0]]
                    items.pop(0).drawOn(self.canvas, MARGIN + column * (width + GAP), y + gap)
                lowest = min(lowest, y)
            self.y = lowest
            if items:
                self.new_page()

    def figure(self, figure: Figure, left: float, top: float, scale: float) -> None:
        canvas = self.canvas

        def at(point: tuple[float, float]) -> tuple[float, float]:
            return left + point[0] * scale, top - point[1] * scale

        canvas.setStrokeColor(INK)
        canvas.setLineJoin(1)
        for item in figure.items:
            canvas.setFillColor(item.fill or INK if isinstance(item, Shape) else INK)
            canvas.setLineWidth(scale * (item.width if isinstance(item, Shape) else 0.03))
            if isinstance(item, Shape):
                path = canvas.beginPath()
                path.moveTo(*at(item.points[-1]))
                for point in item.points:
                    path.lineTo(*at(point))
                path.close()
                canvas.drawPath(path, fill=int(bool(item.fill)))
            elif isinstance(item, Ring):
                canvas.circle(*at(item.centre), item.radius * scale)
            else:
                canvas.setFont(self.font, item.size * scale)
                (canvas.drawCentredString if item.centred else canvas.drawString)(
                    *at(item.at), item.text
                )
        canvas.setFillColor(INK)

    def caption(self, panel: Panel, where: Figure, left: float) -> None:
        scale = (CAPTION - 6) / max(where.height, where.width * 0.8)
        self.figure(where, left, self.y, scale)
        for line, size, drop in zip(panel.caption.split("\n"), (11, 7.5), (11, 21)):
            self.canvas.setFont(self.font, size)
            self.canvas.drawString(left + where.width * scale + 5, self.y - drop, line)

    def panels(self, panels: list[Panel]) -> None:
        alone = len(panels) == 1
        left = bottom = 0.0
        for panel in panels:
            scale = self.paper.square(panel.grid, alone)
            width, height = panel.grid.width * scale, panel.grid.height * scale
            above = CAPTION if panel.where else 0
            if left and left + width > self.paper.width + 1:
                left, self.y = 0, bottom - GAP
            if self.y - above - height < MARGIN:
                self.new_page()
                left = 0
            x = MARGIN + ((self.paper.width - width) / 2 if alone else left)
            if panel.where:
                self.caption(panel, panel.where, x)
            self.figure(panel.grid, x, self.y - above, scale)
            bottom = min(bottom if left else self.y, self.y - above - height)
            left += width + GAP
        self.y = bottom - GAP

    def sheet(self, sheet: Sheet) -> None:
        head = [(f"<b>{escape(sheet.title)}</b>", 1.8), (escape(sheet.credit), 1), (sheet.notes, 1)]
        self.flow([self.paragraph(text, scale) for text, scale in head if text], 1)
        self.y -= GAP / 2
        self.panels(sheet.panels)
        items: list[Flowable] = []
        headings = []
        for heading, clues in sheet.lists.items():
            headings.append(self.paragraph(f"<b>{escape(heading)}</b>", 1.25))
            items += [
                headings[-1],
                *(self.paragraph(text or "&nbsp;", 1, 2, number) for number, text in clues),
            ]
        self.flow(items, self.paper.columns, headings)
        self.new_page()


def print_pdf(sheets: Sequence[Sheet], paper: Paper) -> bytes:
    font, missing = choose_font(sheets)
    if sum(map(str.isalpha, missing)) > 10:
        raise InputError(
            f"no font here has {missing[:10]}: print to .html, which uses the browser's"
        )
    output = io.BytesIO()
    canvas = Canvas(output, pagesize=paper.size, invariant=True)
    canvas.setCreator("crossword3d")
    canvas.setTitle(sheets[0].title.encode(errors="replace").decode())
    printer = _Printer(canvas, paper, font)
    for sheet in sheets:
        printer.sheet(sheet)
    canvas.save()
    return output.getvalue()
