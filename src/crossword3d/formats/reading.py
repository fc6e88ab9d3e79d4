"""Opening a file of any format, which is told by its content and not its name."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from crossword3d.errors import InputError
from crossword3d.files import MEGABYTE, PathName, decode, looks_like_json, parse_json, read_bytes
from crossword3d.formats import grid_text, native
from crossword3d.model.puzzle import Puzzle

LARGEST_FILE = 16 * MEGABYTE
_CONTROLS = re.compile("[\x01-\x08]")
# A grid of plain signs is told by its bytes, as .puz and zip are, so a fill starts without decoding.
_PLAIN_GRID = re.compile(rb"(?!\s*null\s*\Z)[A-Za-z.# \n]*")


@contextmanager
def naming(path: PathName) -> Iterator[None]:
    """Puts the file's name in front of any complaint about it."""
    try:
        yield
    except InputError as error:
        error.args = (f"{os.fspath(path)}: {error}",)
        raise


def _foreign(name: str, content: Any) -> Puzzle:
    # Imported late: some of these bring in an XML parser or a zip reader.
    read = import_module(f"crossword3d.formats.{name}").read
    return native.validated(read(content))


def _from_json(document: Any) -> Puzzle:
    if isinstance(document, dict) and "format" not in document:
        if "dimensions" in document or "ipuz.org" in str(document.get("version")):
            return _foreign("ipuz", document)
        if "size" not in document and {"width", "acrossClues", "across_clues"} & set(document):
            return _foreign("definition", document)
    return native.from_document(document)


def embedded_json(text: str) -> str | None:
    """What an exported page holds."""
    if not text.startswith("<!doctype html>"):
        return None
    from crossword3d.formats.markup import script_text

    return script_text(text, "puzzle")


def parse(data: bytes) -> Puzzle:
    if b"ACROSS&DOWN\0" in data[:4096]:
        return _foreign("puz", data)
    if data.startswith(b"PK\x03\x04"):
        return _foreign("jpz", data)
    if _PLAIN_GRID.fullmatch(data) and b"## Grid" not in data:
        return grid_text.read(data.decode("ascii"))
    text = decode(data)
    start = (embedded_json(text) or text).strip()
    if start.startswith("ipuz("):
        start = start.removeprefix("ipuz(").rstrip(";").removesuffix(")")
    if looks_like_json(start) or start.startswith("[") or start == "null":
        return _from_json(parse_json(start))
    if "exolve-begin" in text:
        return _foreign("exolve", text)
    if start.startswith("<"):
        return _foreign("jpz", data)
    if re.search(r"(?m)^[AD][0-9]+\. |^## Grid|\A[A-Za-z][\w -]{0,30}: ", start):
        return _foreign("xd", text)
    if _CONTROLS.search(text):
        raise InputError("this is not a puzzle in any format that crossword3d reads")
    return grid_text.read(text)


def read_puzzle(path: PathName) -> Puzzle:
    data = read_bytes(path, LARGEST_FILE)
    with naming(path):
        return parse(data)


def answers_as_stored(path: PathName) -> list[Any]:
    """Those of a file in our format that has already been read, before any decoding."""
    text = decode(read_bytes(path, LARGEST_FILE)).lstrip()
    entries = parse_json(text).get("entries") if text.startswith("{") else None
    return [entry.get("answer") or "" for entry in entries or []]
