"""What goes on paper, and how large. HTML and PDF both lay this out. Lengths are in points."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple

from crossword3d.errors import InputError, shorten
from crossword3d.files import package_bytes
from crossword3d.formats.markup import clue_html, escape
from crossword3d.model.geometry import Axis
from crossword3d.model.planes import crosswords
from crossword3d.model.puzzle import Entry, Puzzle
from crossword3d.publish.figures import Figure, locator, plane_figure, sudoku_figure
from crossword3d.publish.opening import Playable
from crossword3d.sudoku.file import Sudoku
from crossword3d.sudoku.solving import check

PAPERS = {"a4": (595.3, 841.9), "letter": (612.0, 792.0)}
MARGIN, GAP, CAPTION = 40, 14, 30


class Paper(NamedTuple):
    name: str = "a4"
    large: bool = False

    @property
    def size(self) -> tuple[float, float]:
        if self.name not in PAPERS:
            raise InputError(f"no paper '{shorten(self.name)}': choose {' or '.join(PAPERS)}")
        return PAPERS[self.name]

    @property
    def width(self) -> float:
        return self.size[0] - 2 * MARGIN

    @property
    def font_size(self) -> float:
        return 15 if self.large else 9.5

    @property
    def columns(self) -> int:
        return 2 if self.large else 3

    def square(self, figure: Figure, alone: bool) -> float:
        """As large as is comfortable, and never so large that the grid leaves the page."""
        usual = (33 if figure.width <= 9 else 22) if alone else 19
        wanted = usual * (1.5 if self.large else 1)
        tallest = self.size[1] - 2 * MARGIN - CAPTION - 70
        if alone:
            return min(wanted, self.width / figure.width, tallest / figure.height)
        across = max(1, round((self.width + GAP) / (figure.width * wanted + GAP) + 0.1))
        fitted = ((self.width + GAP) / across - GAP - 1) / figure.width
        return min(wanted * 1.15, fitted, tallest / figure.height)


class Panel(NamedTuple):
    grid: Figure
    caption: str = ""
    where: Figure | None = None


class Sheet(NamedTuple):
    """Starts on a new page. Notes and clues are HTML with only <b> and <i>."""

    title: str
    credit: str
    notes: str
    panels: list[Panel]
    lists: dict[str, list[tuple[str, str]]]


def labels_for(language: str) -> dict[str, str]:
    """The page's own words, so that paper and screen agree."""
    table = json.loads(package_bytes("web", "text", "labels.json"))
    codes = table.pop("languages")
    column = codes.index(language[:2].lower()) if language[:2].lower() in codes else 0
    return {key: texts[column] for key, texts in table.items()}


def _slices(puzzle: Puzzle) -> list[tuple[str, Axis, int]]:
    """Every crossword, and then whatever other slices it takes to show every entry whole."""
    slices = [(plane.name, plane.facing, plane.depth) for plane in crosswords(puzzle)]
    slices.sort(key=lambda item: -item[1])
    for entry in puzzle.entries:
        if _homes(entry, slices):
            continue
        level = [axis for axis in reversed(Axis) if len({cell[axis] for cell in entry.cells}) == 1]
        wanted = (
            [(level[0], entry.cells[0][level[0]])]
            if level
            else [(Axis.Z, c[2]) for c in entry.cells]
        )
        for facing, depth in dict.fromkeys(wanted):
            if all(item[1:] != (facing, depth) for item in slices):
                slices.append((f"{facing.letter} = {depth + 1}", facing, depth))
    return slices


def _homes(entry: Entry, slices: list[tuple[str, Axis, int]]) -> list[str]:
    return [name for name, facing, depth in slices if all(c[facing] == depth for c in entry.cells)]


def _crossword_sheets(puzzle: Puzzle, solution: bool) -> list[Sheet]:
    labels = labels_for(puzzle.language)
    slices = [("", Axis.Z, 0)] if puzzle.flat else _slices(puzzle)

    def panels(solved: bool) -> list[Panel]:
        found = []
        for name, facing, depth in slices:
            grid = plane_figure(puzzle, facing, depth, solved)
            ways = [
                labels[d]
                for d in (("Away", "Down"), ("Across", "Away"), ("Across", "Down"))[facing]
            ]
            caption = f"{name}\n{' / '.join(ways)}"
            found.append(
                Panel(grid, caption, locator(puzzle.size, facing, depth)) if name else Panel(grid)
            )
        return found

    heads = {link: entry for entry in puzzle.entries for link in entry.continues}
    lists: dict[str, list[tuple[str, str]]] = {}
    for place, entry in sorted(enumerate(puzzle.entries), key=lambda item: item[1].axis):
        text = clue_html(entry) + escape(f" ({entry.enumeration})") * bool(entry.enumeration)
        if not entry.clue and place in heads:
            text = escape(
                f"{labels['see']} {heads[place].shown_number} {labels[heads[place].direction]}"
            )
        text = f"<i>{labels[entry.direction]}:</i> " * entry.reversed + text
        if not puzzle.flat and (homes := _homes(entry, slices)):
            text += f" <i>[{', '.join(homes)}]</i>"
        numbers = ",".join(
            e.shown_number for e in (entry, *(puzzle.entries[i] for i in entry.continues))
        )
        lists.setdefault(entry.heading or labels[entry.axis.direction], []).append((numbers, text))
    title = puzzle.title or labels["crossword"]
    credit = " · ".join(filter(None, [puzzle.author, puzzle.date, puzzle.copyright]))
    sheets = [Sheet(title, credit, escape(puzzle.notes), panels(False), lists)]
    if solution and puzzle.letters:
        sheets.append(Sheet(f"{title}: {labels['solution']}", "", "", panels(True), {}))
    return sheets


def _sudoku_sheets(sudoku: Sudoku, solution: bool) -> list[Sheet]:
    def panels(digits: str) -> list[Panel]:
        if sudoku.flat:
            return [Panel(sudoku_figure(digits))]
        layers = (sudoku_figure(digits[81 * z : 81 * z + 81]) for z in range(9))
        return [
            Panel(grid, f"Z{z + 1}", locator((9, 9, 9), Axis.Z, z)) for z, grid in enumerate(layers)
        ]

    rule = "Every slice of the cube is a sudoku: these nine, and the nine across each other axis."
    sheets = [Sheet(sudoku.title, "", rule * (not sudoku.flat), panels(sudoku.givens), {})]
    if solution and (digits := check(sudoku).solution):
        sheets.append(Sheet(f"{sudoku.title}: solution", "", "", panels(digits), {}))
    return sheets


def sheets_for(items: Sequence[Playable], solution: bool) -> list[Sheet]:
    """Solutions come at the back."""
    each = [
        _crossword_sheets(item, solution)
        if isinstance(item, Puzzle)
        else _sudoku_sheets(item, solution)
        for item in items
    ]
    return [sheets[0] for sheets in each] + [sheet for sheets in each for sheet in sheets[1:]]
