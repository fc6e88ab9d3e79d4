"""Reading Exolve, from a text file or from the page that holds it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from crossword3d.errors import InputError, shorten
from crossword3d.formats.exolve_layout import SUFFIXES, Layout, numbering_order
from crossword3d.formats.importing import GREY, Clue, Draft, Path, whole_number
from crossword3d.formats.markup import plain_text
from crossword3d.model.geometry import Axis, Square, step
from crossword3d.model.puzzle import Puzzle

_Sections = list[tuple[str, str, list[str]]]
_DECORATORS = r"((?:\s*(?:[|_+@*!~]|\{[^{}]*\}|\[[^\[\]]*\]))*)"
_CELL = re.compile(r"(&.|[^\s|_+@*!~])" + _DECORATORS)
_REBUS_CELL = re.compile(r"(\.|(?:&.|[^\s|_+@*!~.{\[])+)" + _DECORATORS)
_LABEL = r"[0-9]{1,6}(?:ac|ba|dn|up|aw|to|[abdu])?\b"
_CLUE = re.compile(
    rf"((?:#\w+\s+)*)(?:\[([^\[\]]*)\]|({_LABEL}(?:\s*[,&]\s*{_LABEL})*))?\.?\s*(.*)", re.I
)
_ENUMERATION = re.compile(r"\(([0-9][0-9,'. -]*|[^()]*\?|[^()]* (?:w|l)[a-z]*)\)(\*?)")
_AXES = {s: Axis(axis) for kind in SUFFIXES for axis, pair in enumerate(kind) for s in pair}
_COLOURS = {
    **dict.fromkeys(("blue", "lightblue", "cyan", "dodgerblue"), "#b4c8dc"),
    **dict.fromkeys(("green", "lightgreen", "palegreen", "lime"), "#bcd8b4"),
    **dict.fromkeys(("red", "pink", "salmon", "lightpink"), "#e6b8b4"),
    **dict.fromkeys(("yellow", "gold", "khaki", "orange"), "#eee0a0"),
}


def _sections(text: str) -> _Sections:
    """Each one's name, what follows the name, and its further lines."""
    sections: _Sections = []
    for line in text.partition("exolve-begin")[2].partition("exolve-end")[0].split("\n"):
        line = re.sub(r"(^|\s)#(\s.*)?$", "", line).strip()
        if line.startswith("exolve-"):
            name, _, value = line[len("exolve-") :].partition(":")
            sections.append((name, value.strip(), []))
        elif sections:
            sections[-1][2].append(line)
    return sections


def _text(sections: _Sections, *names: str) -> str:
    found = (line for name, value, lines in sections if name in names for line in (value, *lines))
    return "\n".join(found).strip()


def _read_grid(sections: _Sections, draft: Draft, layout: Layout) -> set[Square]:
    """Gives the squares that take no number."""
    rows = [row for row in _text(sections, "grid").split("\n") if row]
    if len(rows) != layout.height:
        raise InputError(f"exolve-grid has {len(rows)} rows, not {layout.height}")
    pattern = _REBUS_CELL if "rebus-cells" in _text(sections, "option") else _CELL
    unnumbered = set()
    for number, row in enumerate(rows):
        cells = pattern.findall(row[:4000])
        if len(cells) != draft.size[0]:
            raise InputError(
                f"row {number + 1} of exolve-grid has {len(cells)} squares, not {draft.size[0]}"
            )
        for column, (letters, decorators) in enumerate(cells):
            square = layout.square(column, number)
            if letters == ".":
                continue
            draft.letters[square] = "" if letters == "?" else re.sub("&(.)", r"\1", letters)
            draft.mark(square, circle="@" in decorators, given="!" in decorators)
            if set(decorators) & set("|+"):
                draft.bar_after(square, Axis.X)
            if set(decorators) & set("_+"):
                below = (
                    (square, Axis.Y) if draft.size[2] == 1 else (step(square, Axis.Z, -1), Axis.Z)
                )
                draft.bar_after(*below)
            if "~" in decorators:
                unnumbered.add(square)
    if not re.search("allow-digits|allow-chars:\\S*0", _text(sections, "option")):
        draft.letters = {at: "" if text == "0" else text for at, text in draft.letters.items()}
    return unnumbered


def _paths(sections: _Sections, draft: Draft, layout: Layout) -> list[tuple[Axis, Path]]:
    spans = _text(sections, "reversals").split()
    reversals = {frozenset(map(layout.named, span.split("-"))) for span in spans}
    return [
        (axis, cells[::-1] if frozenset((cells[0], cells[-1])) in reversals else cells)
        for axis, cells in draft.runs()
    ]


def _reference(text: str, heading: str) -> tuple[str, str]:
    number, suffix = re.sub("[^0-9]", "", text), re.sub("[^a-z]", "", text.lower())
    return _AXES[suffix].direction if suffix in _AXES else heading, number


def _read_clue(line: str, heading: str, layout: Layout) -> Clue:
    parts = _CLUE.fullmatch(line)
    assert parts  # Every part of the pattern is optional.
    cells = [layout.named(name[1:]) for name in parts[1].split()]
    if None in cells:
        raise InputError(f"a clue names a square that is not in the grid: {shorten(line)}")
    first, *links = (_reference(name, heading) for name in re.split("[,&]", parts[3] or ""))
    text, marker, _ = parts[4].partition("[]")
    enumeration = ""
    # What follows the enumeration explains the answer, so it is left out.
    if (found := list(_ENUMERATION.finditer(text))) and not (
        marker and text[found[-1].end() :].strip()
    ):
        text, enumeration = text[: found[-1].start()], "" if found[-1][2] else found[-1][1]
    path = tuple(cell for cell in cells if cell) if len(cells) > 1 else ()
    return Clue(heading, parts[2] or first[1], text, enumeration, path, tuple(links))


def _read_clues(sections: _Sections, layout: Layout) -> Iterator[Clue]:
    for name, value, lines in sections:
        heading = name.removeprefix("3d-").title()
        if heading in ("Across", "Down", "Away", "Nodir"):
            for line in filter(None, lines):
                if not re.match(r"(?i)hint:|---", line):
                    shown = heading if heading != "Nodir" else plain_text(value) or "Other"
                    yield _read_clue(line[:4000], shown, layout)


def _read_colours(
    sections: _Sections, draft: Draft, layout: Layout, paths: list[tuple[Axis, Path]]
) -> None:
    lights = {(axis.direction, draft.labels.get(cells[0])): cells for axis, cells in paths}
    for name, value, _ in sections:
        words = value.split() if name in ("colour", "color") else []
        shades = (
            w.lower() if re.fullmatch("#[0-9a-fA-F]{6}", w) else _COLOURS.get(w) for w in words
        )
        shade = next(filter(None, shades), GREY)
        for word in words:
            for square in [layout.named(word) or (-1, 0, 0), *lights.get(_reference(word, ""), ())]:
                if square in draft.letters and (
                    square == layout.named(word) or not layout.named(word)
                ):
                    draft.mark(square, shade=shade)


def read(text: str) -> Puzzle:
    sections = _sections(text)
    width, height = (
        whole_number(_text(sections, side), f"exolve-{side}") for side in ("width", "height")
    )
    layers = whole_number((_text(sections, "3d").split() or [str(height)])[0], "exolve-3d")
    if not layers or height % layers:
        raise InputError(f"a height of {height} cannot be split into {layers} layers")
    draft = Draft(width, layers, height // layers)
    layout = Layout(draft.size)
    unnumbered = _read_grid(sections, draft, layout)
    paths = _paths(sections, draft, layout)
    draft.number(sorted({cells[0] for _, cells in paths} - unnumbered, key=numbering_order))
    _read_colours(sections, draft, layout, paths)
    names = {
        "title": ["title"],
        "author": ["setter"],
        "copyright": ["copyright"],
        "notes": ["preamble", "prelude"],
    }
    texts = {name: plain_text(_text(sections, *fields)) for name, fields in names.items()}
    if language := _text(sections, "language").split():
        texts["language"] = language[0]
    return draft.puzzle(list(_read_clues(sections, layout)), paths, **texts)
