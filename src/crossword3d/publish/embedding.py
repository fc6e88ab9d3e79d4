"""A puzzle for someone else's page: the files to put beside that page, and the HTML to paste in."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Mapping
from html import escape
from typing import NamedTuple

from crossword3d.disk import Saved
from crossword3d.files import encode
from crossword3d.formats.native import to_document
from crossword3d.model.puzzle import Puzzle
from crossword3d.publish.assets import check_asset, save_asset, script_file, slug_of
from crossword3d.publish.bundle import script_with, styles
from crossword3d.publish.opening import Playable
from crossword3d.publish.page import SHARED_STYLES, engine_assets, progress_key
from crossword3d.publish.saving import Target, save
from crossword3d.sudoku import file as sudoku_file

_SCRIPT = "crossword3d.js"


class Embedded(NamedTuple):
    html: str
    """To paste into a page in the same folder."""
    saved: Saved


def _file_stem(name: str, item: Playable, *variants: str) -> str:
    """Two puzzles that were both called puzzle.json must not take each other's place."""
    digest = hashlib.sha256(encode(" ".join((progress_key(item), *variants)))).hexdigest()
    return f"{slug_of(name)}-{digest[:6]}"


def _element_script() -> bytes:
    assets = {game: styles(f"{game}/style") for game in ("crossword", "sudoku")}
    assets |= {"styles": styles(*SHARED_STYLES), **engine_assets()}
    return script_file(script_with("embed.js", assets))


def _puzzle_script(item: Playable) -> bytes:
    if isinstance(item, Puzzle):
        parcel = {"game": "crossword", "puzzle": to_document(item)}
    else:
        parcel = {"game": "sudoku", "puzzle": sudoku_file.to_document(item)}
    # As text, since a key such as __proto__ means something else in a script's own literal.
    text = json.dumps(json.dumps(parcel, separators=(",", ":")))
    event = f'new CustomEvent("parcel", {{ detail: JSON.parse({text}) }})'
    return script_file(f"document.currentScript.dispatchEvent({event});")


def as_element(
    item: Playable, name: str, folder: str, withheld: Mapping[str, bool], force: bool
) -> Embedded:
    source = f"{_file_stem(name, item)}.js"
    files = {
        os.path.join(folder, _SCRIPT): _element_script(),
        os.path.join(folder, source): _puzzle_script(item),
    }
    for path in files:
        check_asset(path, force)
    saved = Saved()
    for path, data in files.items():
        saved = saved.plus(save_asset(path, data, force))
    flags = "".join(f" no-{setting}" for setting in withheld)
    return Embedded(
        f'<script src="{_SCRIPT}" defer></script>\n'
        f'<crossword-3d src="{source}"{flags}>This puzzle needs JavaScript.</crossword-3d>',
        saved,
    )


def as_frame(
    item: Playable, name: str, folder: str, withheld: Mapping[str, bool], force: bool
) -> Embedded:
    page = f"{_file_stem(name, item, *withheld)}.html"
    saved = save(item, Target(os.path.join(folder, page), "html", force, settings=withheld))
    title = escape(" ".join((item.title or name).split()))
    return Embedded(
        f'<iframe src="{page}" title="{title.encode("ascii", "xmlcharrefreplace").decode()}" '
        'width="100%" height="640" style="border:0;max-height:90vh" allow="clipboard-write"></iframe>',
        saved,
    )
