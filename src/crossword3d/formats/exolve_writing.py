"""Writing Exolve. It numbers a cube in its own order, so each clue takes the number it has there."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from crossword3d.files import encode
from crossword3d.formats import exporting
from crossword3d.formats.exolve_layout import SUFFIXES, Layout, numbering_order
from crossword3d.formats.markup import clue_html, escape
from crossword3d.model.geometry import Axis, Square, step
from crossword3d.model.letters import DEFAULT_LANGUAGE
from crossword3d.model.numbering import numbered
from crossword3d.model.puzzle import Entry, Puzzle

_LOST = ("the date", "voids", "theme marks", "clue types and sources", exporting.OWN_NUMBERS)


def _line(html: str) -> str:
    """Nothing in it may start a comment or a section, or end the script that a page holds it in."""
    text = " ".join(html.split()).replace("#", "&num;").replace("exolve-", "exolve&#45;")
    return re.sub(r"[`$\\\[\]]", lambda sign: f"&#{ord(sign[0])};", text)


def _cell(puzzle: Puzzle, square: Square) -> str:
    if square in puzzle.blocks:
        return "."
    letters = puzzle.letters.get(square, "?" if puzzle.letters else "0")
    text = re.sub(r"([|_+@!~*.{\[&])", r"&\1", letters)
    marks = puzzle.marks_at(square)
    below = "y" in marks.bars if puzzle.flat else "z" in puzzle.marks_at(step(square, 2, -1)).bars
    return text + "|" * ("x" in marks.bars) + "_" * below + "@" * marks.circle + "!" * marks.given


def _lights(puzzle: Puzzle) -> tuple[Entry, ...]:
    """The runs as Exolve will see them."""
    if not puzzle.flat:
        marks = {at: replace(m, bars=m.bars.replace("y", "")) for at, m in puzzle.marks.items()}
        puzzle = replace(puzzle, marks=marks)
    backwards = {entry.cells[::-1] for entry in puzzle.entries if entry.reversed}
    runs = exporting.plain_runs(puzzle, bars=True)
    paths = [(run.axis, run.cells[::-1] if run.cells in backwards else run.cells) for run in runs]
    return numbered(sorted(paths, key=lambda path: numbering_order(path[1][0])))


def _options(puzzle: Puzzle) -> Iterator[str]:
    signs = set("".join(puzzle.letters.values()))
    yield "exolve-option: ignore-unclued ignore-enum-mismatch"
    if any(len(text) > 1 for text in puzzle.letters.values()):
        yield "exolve-option: rebus-cells"
    if others := "".join(sorted(sign for sign in signs if not sign.isalpha())):
        yield f"exolve-option: allow-chars:{others}"
    foreign = [sign for sign in sorted(signs) if sign.isalpha() and not sign.isascii()]
    if foreign or puzzle.language != DEFAULT_LANGUAGE:
        script = unicodedata.name((foreign or ["A"])[-1], "LATIN").split()[0].title()
        yield f"exolve-language: {re.sub('[^A-Za-z-]', '', puzzle.language) or 'en'} {script}"


def _clues(puzzle: Puzzle, lights: tuple[Entry, ...], layout: Layout) -> Iterator[str]:
    by_cells = {light.cells: light for light in lights}
    suffixes = SUFFIXES[not puzzle.flat]
    linked = {link for entry in puzzle.entries for link in entry.continues}
    lists: dict[str, list[tuple[int, str]]] = {}
    for place, entry in enumerate(puzzle.entries):
        if not (entry.clue or entry.enumeration or entry.continues or place in linked):
            continue
        shown = (
            f"({entry.enumeration})" if re.fullmatch("[0-9][0-9,' -]*", entry.enumeration) else ""
        )
        text = f"{_line(clue_html(entry))} {shown or '[]'}"
        if light := by_cells.get(entry.cells):
            links = filter(None, (by_cells.get(puzzle.entries[at].cells) for at in entry.continues))
            label = "".join(f",{e.number}{suffixes[e.axis][e.reversed]}" for e in links)
            name = "3d-" * (not puzzle.flat) + Axis(light.axis).direction.lower()
            # A full stop keeps a clue that starts like a label from being read as one.
            stop = "." if re.match("[,&]", text) else ""
            lists.setdefault(f"{name}:", []).append(
                (light.number, f"{light.number}{label}{stop} {text}")
            )
        else:
            cells = " ".join(f"#{layout.name(cell)}" for cell in entry.cells)
            line = f"{cells} [{_line(escape(entry.shown_number)) or place + 1}] {text}"
            lists.setdefault(f"nodir: {_line(escape(entry.heading))}", []).append((place, line))
    for name, lines in sorted(lists.items()):
        yield f"exolve-{name}".rstrip()
        yield from (f"  {line}" for _, line in sorted(lines))


def write(puzzle: Puzzle) -> tuple[bytes, list[str]]:
    layout, lights = Layout(puzzle.size), _lights(puzzle)
    texts = {"title": puzzle.title, "setter": puzzle.author, "copyright": puzzle.copyright}
    lines = [
        f"exolve-id: xw-{re.sub('[^A-Za-z0-9-]', '', puzzle.id)}",
        *(f"exolve-{name}: {_line(escape(text))}" for name, text in texts.items() if text),
        f"exolve-width: {puzzle.size[0]}",
        f"exolve-height: {layout.height}",
        *[f"exolve-3d: {puzzle.size[1]}"] * (not puzzle.flat),
        *_options(puzzle),
    ]
    if puzzle.notes:
        lines += ["exolve-preamble:", "  " + _line(escape(puzzle.notes).replace("\n", "<br>"))]
    lines.append("exolve-grid:")
    for row in range(layout.height):
        cells = (_cell(puzzle, layout.square(column, row)) for column in range(puzzle.size[0]))
        lines.append("  " + " ".join(cells))
    if spans := [
        f"{layout.name(e.cells[-1])}-{layout.name(e.cells[0])}" for e in lights if e.reversed
    ]:
        lines.append(f"exolve-reversals: {' '.join(spans)}")
    lines += [
        f"exolve-colour: {m.shade} {layout.name(at)}" for at, m in puzzle.marks.items() if m.shade
    ]
    lines += _clues(puzzle, lights, layout)
    lost = [name for name in exporting.losses(puzzle, (), lights) if name in _LOST]
    if not puzzle.flat and any("y" in marks.bars for marks in puzzle.marks.values()):
        lost.append("bars between layers")
    return encode(
        "exolve-begin\n" + "".join(f"  {line}\n" for line in lines) + "exolve-end\n"
    ), lost
