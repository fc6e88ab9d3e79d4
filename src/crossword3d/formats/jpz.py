"""Crossword Compiler's XML, which is .jpz whether zipped or not. Squares count from 1."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from defusedxml.ElementTree import fromstring

from crossword3d.errors import InputError
from crossword3d.files import encode
from crossword3d.formats import exporting
from crossword3d.formats.importing import Clue, Draft, Path, whole_number
from crossword3d.formats.markup import clue_html, escape, plain_text
from crossword3d.formats.safe_xml import parse_xml
from crossword3d.model.geometry import LONGEST_SIDE, Axis, Square, all_squares, inside, step
from crossword3d.model.puzzle import Puzzle

_TEXTS = {"title": "title", "author": "creator", "copyright": "copyright", "notes": "description"}
_BARS = {"left": (Axis.X, -1), "right": (Axis.X, 0), "top": (Axis.Y, -1), "bottom": (Axis.Y, 0)}
_LOST = ("the date", "the language", "theme marks", "clue types and sources")
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_MOST_CELLS = 100_000


def _inner_html(element: Element | None) -> str:
    if element is None:
        return ""
    inner = (f"<{c.tag}>{_inner_html(c)}</{c.tag}>{escape(c.tail or '')}" for c in element)
    return re.sub(r"\n[ \t]+", " ", escape(element.text or "") + "".join(inner))


def _read_cell(draft: Draft, cell: Element) -> None:
    x, y = (whole_number(cell.get(name), f"a cell's {name}") - 1 for name in "xy")
    square, kind = (x, y, 0), cell.get("type")
    if not inside(square, draft.size):
        raise InputError(f"the cell at x={x + 1}, y={y + 1} is outside the grid")
    for side, (axis, distance) in _BARS.items():
        if cell.get(f"{side}-bar") == "true":
            draft.bar_after(step(square, axis, distance), axis)
    if kind in ("block", "void", "clue"):
        draft.mark(square, void=kind == "void", label=cell.get("solution", "") * (kind == "clue"))
        return
    given = cell.get("hint") == "true"
    shown = cell.get("solve-state", "") if given else ""
    draft.letters[square] = cell.get("solution") or shown
    if number := cell.get("number"):
        draft.labels[square] = number
    colour = cell.get("background-color", "").lower()
    shade = colour if re.fullmatch("#[0-9a-f]{6}", colour) and colour != "#ffffff" else ""
    draft.mark(square, given=given, circle=cell.get("background-shape") == "circle", shade=shade)


def _span(text: str | None) -> range:
    ends = [whole_number(end, "a word's square") - 1 for end in (text or "").split("-")]
    if max(ends) >= LONGEST_SIDE:
        raise InputError("a word runs outside the grid")
    way = 1 if ends[-1] >= ends[0] else -1
    return range(ends[0], ends[-1] + way, way)


def _word_cells(word: Element) -> Iterator[Square]:
    for part in [word] * ("x" in word.attrib) + word.findall("cells"):
        yield from ((x, y, 0) for y in _span(part.get("y")) for x in _span(part.get("x")))


def _read_clues(body: Element) -> list[Clue]:
    words: dict[str | None, Path] = {}
    total = 0
    for word in body.findall("word"):
        cells = words[word.get("id")] = tuple(islice(_word_cells(word), _MOST_CELLS + 1))
        if (total := total + len(cells)) > _MOST_CELLS:
            raise InputError(f"the words are over the limit of {_MOST_CELLS:,} squares in all")
    return [
        Clue(
            plain_text(_inner_html(group.find("title"))) or "Clues",
            clue.get("number", ""),
            _inner_html(clue),
            clue.get("format", ""),
            () if clue.get("is-link") else words.pop(clue.get("word"), ()),
        )
        for group in body.findall("clues")
        for clue in group.findall("clue")
    ]


def read(data: bytes) -> Puzzle:
    root = parse_xml(data)
    body = root.find(".//grid/..")
    grid = root.find(".//grid")
    if body is None or grid is None:
        raise InputError("this XML is not a crossword: it has no <grid>")
    draft = Draft(
        *(whole_number(grid.get(side), f"the grid's {side}") for side in ("width", "height"))
    )
    for cell in grid.findall("cell"):
        _read_cell(draft, cell)
    texts = {
        n: plain_text(_inner_html(root.find(f".//metadata/{tag}"))) for n, tag in _TEXTS.items()
    }
    instructions = plain_text(_inner_html(root.find(".//instructions")))
    if instructions not in texts["notes"]:
        texts["notes"] = f"{instructions}\n\n{texts['notes']}".strip()
    return draft.puzzle(_read_clues(body), () if body.tag == "acrostic" else None, **texts)


def _add(parent: Element, tag: str, text: str = "", **attributes: object) -> Element:
    given = {k.replace("_", "-"): _NOT_XML.sub("", str(v)) for k, v in attributes.items() if v}
    element = SubElement(parent, tag, given)
    element.text = _NOT_XML.sub("", text) or None
    return element


def _write_cell(puzzle: Puzzle, square: Square, grid: Element) -> None:
    marks, letters = puzzle.marks_at(square), puzzle.letters.get(square, "")
    blocked = square in puzzle.blocks
    _add(
        grid,
        "cell",
        x=square[0] + 1,
        y=square[1] + 1,
        type=blocked and ("void" if marks.void else "clue" if marks.label else "block"),
        solution=marks.label if blocked else letters,
        number=not blocked and puzzle.labels.get(square),
        hint="true" * marks.given,
        solve_state=letters * marks.given,
        background_shape="circle" * marks.circle,
        background_color=marks.shade,
        right_bar="true" * ("x" in marks.bars),
        bottom_bar="true" * ("y" in marks.bars),
    )


def _write_clues(puzzle: Puzzle, body: Element) -> None:
    heads = {link: place for place, e in enumerate(puzzle.entries) for link in e.continues}
    for place, entry in enumerate(puzzle.entries):
        if place not in heads:
            word = _add(body, "word", id=place + 1)
            for part in (entry, *(puzzle.entries[link] for link in entry.continues)):
                for x, y, _ in part.cells:
                    _add(word, "cells", x=x + 1, y=y + 1)
    indent(body)  # Before the clues, in which white space counts.
    groups: dict[str, Element] = {}
    for place, entry in sorted(enumerate(puzzle.entries), key=lambda item: item[1].axis):
        heading = entry.heading or entry.axis.direction
        if heading not in groups:
            groups[heading] = _add(body, "clues", ordering="normal")
            _add(_add(groups[heading], "title"), "b", heading)
        facts = {"number": entry.shown_number, "format": entry.enumeration}
        clue = _add(groups[heading], "clue", "", word=heads.get(place, place) + 1, **facts)
        if place in heads:
            clue.set("is-link", "1")
        content = fromstring(f"<clue>{_NOT_XML.sub('', clue_html(entry))}</clue>")
        clue.text, clue[:], clue.tail = content.text, content, "\n"


def write(puzzle: Puzzle) -> tuple[bytes, list[str]]:
    exporting.require_flat(puzzle, ".jpz")
    site = "http://crossword.info/xml"
    root = Element("crossword-compiler-applet", xmlns=f"{site}/crossword-compiler-applet")
    whole = _add(root, "rectangular-puzzle", xmlns=f"{site}/rectangular-puzzle")
    metadata = _add(whole, "metadata")
    for name, tag in _TEXTS.items():
        _add(metadata, tag, getattr(puzzle, name))
    body = _add(whole, "crossword")
    grid = _add(body, "grid", width=puzzle.size[0], height=puzzle.size[1])
    _add(grid, "grid-look", numbering_scheme="normal")
    for square in all_squares(puzzle.size):
        _write_cell(puzzle, square, grid)
    _write_clues(puzzle, body)
    text = f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
    return encode(text), [name for name in exporting.losses(puzzle, ()) if name in _LOST]
