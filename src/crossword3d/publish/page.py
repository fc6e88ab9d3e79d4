"""The one-file page: the script, the styles, the puzzle and the kernel, with no outside request."""

from __future__ import annotations

import base64
import gzip
import hashlib
import html
import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from crossword3d.files import package_bytes
from crossword3d.formats.native import to_document
from crossword3d.lexicon.wordlist import WordList, pack
from crossword3d.model.puzzle import Puzzle
from crossword3d.publish.bundle import script, styles
from crossword3d.publish.guarding import GENERATOR
from crossword3d.publish.opening import Playable
from crossword3d.sudoku import file as sudoku_file

DESK = "#26231f"
SHARED_STYLES = ("base", "player", "lesson/style")
MANIFEST = "manifest.webmanifest"


def icon_name(side: int) -> str:
    return f"icon-{side}.png"


def progress_key(item: Playable) -> str:
    return item.id if isinstance(item, Puzzle) else f"sudoku:{item.givens}"


def deflated(data: bytes) -> bytes:
    return gzip.compress(data, 6, mtime=0)


def _data_block(name: str, data: bytes) -> str:
    return f'<script id="{name}" type="text/plain">{base64.b64encode(data).decode()}</script>\n'


def _json_block(name: str, value: Any) -> str:
    # With every < escaped, no text can close the block or open a comment.
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script id="{name}" type="application/json">{text}</script>\n'


@cache
def engine_assets() -> Mapping[str, str]:
    kernel = deflated(package_bytes("engine", "lib", "kernel.wasm"))
    return {"worker": script("engine/worker.js"), "kernel": base64.b64encode(kernel).decode()}


def _engine_blocks() -> str:
    return "".join(
        f'<script id="{name}" type="text/plain">{text}</script>\n'
        for name, text in engine_assets().items()
    )


def _links(home: str) -> str:
    if not home:
        return '<link rel="icon" href="data:,">\n'
    root = home.removesuffix("index.html")
    return (
        f'<link rel="manifest" href="{root}{MANIFEST}">\n'
        f'<link rel="icon" href="{root}{icon_name(192)}">\n'
        f'<link rel="apple-touch-icon" href="{root}{icon_name(192)}">\n'
        f'<meta name="theme-color" content="{DESK}">\n'
    )


def static_page(
    title: str, language: str, style: str, body: str, code: str = "", home: str = ""
) -> str:
    """`code` is the only script that the page will run. `home` is the index, for a site's page."""
    own = " 'self'" if home else ""
    digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}' 'wasm-unsafe-eval'; worker-src blob:{own}; "
        f"style-src 'unsafe-inline'; img-src data:{own}; connect-src 'self'"
    ) + "; manifest-src 'self'" * bool(home)
    app = f'<script id="app">{code}</script>\n' if code else ""
    return (
        f'<!doctype html>\n<html lang="{html.escape(language[:35])}">\n<head>\n<meta charset="utf-8">\n'
        f"{GENERATOR}\n"
        '<meta name="viewport" content="width=device-width, initial-scale=1, '
        'interactive-widget=resizes-content">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f"{_links(home)}<title>{html.escape(title)}</title>\n"
        f"<style>{style}</style>\n</head>\n<body>\n{body}{app}</body>\n</html>\n"
    )


def assemble(
    app: str,
    title: str,
    language: str,
    document: Mapping[str, Any] | None,
    settings: Mapping[str, Any],
    blocks: str = "",
) -> str:
    """`app` is a game's folder under web/."""
    style = styles(*SHARED_STYLES, f"{app}/style")
    data = _json_block("puzzle", document) + _json_block("settings", settings)
    data += f'<script id="styles" type="text/plain">{style}</script>\n'
    body = f"<noscript>This puzzle needs JavaScript.</noscript>\n{data}{_engine_blocks()}{blocks}"
    code = script(f"{app}/main.js")
    return static_page(title, language, styles("page"), body, code, settings.get("home", ""))


def puzzle_page(puzzle: Puzzle, settings: Mapping[str, Any] | None = None) -> str:
    title = puzzle.title or "Crossword"
    return assemble("crossword", title, puzzle.language, to_document(puzzle), settings or {})


def workshop_page(
    words: WordList, clues: str = "", puzzle: Puzzle | None = None, home: str = ""
) -> str:
    """`clues` holds the suggestions, as lines of the clue bank."""
    blocks = _data_block("words", deflated(pack(words)))
    if clues:
        blocks += _data_block("clues", deflated(clues.encode()))
    document = to_document(puzzle) if puzzle else None
    settings = {"workshop": True, "language": words.language, "home": home}
    return assemble("crossword", "Crossword workshop", words.language, document, settings, blocks)


def notebook_frame(puzzle: Puzzle) -> str:
    page = html.escape(puzzle_page(puzzle))
    return (
        f'<iframe title="{html.escape(puzzle.title or "Crossword")}" srcdoc="{page}" '
        'sandbox="allow-scripts allow-downloads" style="width:100%;height:640px;border:0"></iframe>'
    )


def page_for(item: Playable | None, settings: Mapping[str, Any] | None = None) -> str:
    """With no item, the sudoku page opens at its menu."""
    if isinstance(item, Puzzle):
        return puzzle_page(item, settings)
    document = sudoku_file.to_document(item) if item else None
    return assemble("sudoku", item.title if item else "Sudoku", "en", document, settings or {})
