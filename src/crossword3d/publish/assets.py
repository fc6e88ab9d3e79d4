"""The files that go beside pages: scripts, icons and a manifest. Each says that we made it."""

from __future__ import annotations

import os
import re

from crossword3d.disk import Saved
from crossword3d.publish.guarding import would_replace
from crossword3d.publish.saving import Target, save_bytes

MARK = "Written by crossword3d, which may replace this file."


def slug_of(name: str) -> str:
    """A file's name that is safe in any address."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:80] or "puzzle"


def script_file(code: str) -> bytes:
    """In ASCII, since a browser reads a script in the encoding of whichever page names it."""

    def escaped(found: re.Match[str]) -> str:
        units = found[0].encode("utf-16-be", "surrogatepass")
        return "".join(f"\\u{unit}" for unit in units.hex(" ", 2).split())

    return re.sub(r"[^\0-\x7f]+", escaped, f"// {MARK}\n{code}\n").encode()


def is_foreign(path: str) -> bool:
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        head = file.read(512)
    return bool(head) and MARK.encode() not in head


def check_asset(path: str, force: bool) -> None:
    if not force and is_foreign(path):
        raise would_replace(path, "something that crossword3d did not make")


def save_asset(path: str, data: bytes, force: bool) -> Saved:
    check_asset(path, force)
    return save_bytes(Target(path, "", force=True), data)
