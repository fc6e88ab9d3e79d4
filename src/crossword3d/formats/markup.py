"""Other programs' text is often HTML. Ours is plain, with a copy that keeps bold and italics."""

from __future__ import annotations

import html
import re
from contextlib import suppress
from html.parser import HTMLParser
from typing import Optional

from crossword3d.model.puzzle import Entry

# People write "x<y" and "<me@example.com>" in clues, which a browser would swallow.
_STRAY_BRACKET = re.compile(r"<(?!/?[a-zA-Z][a-zA-Z0-9]*(?:[\s/][^<>]*)?>|!--[^<>]*-->)")
_KEPT = {"b": "b", "strong": "b", "i": "i", "em": "i"}
_ENUMERATION = re.compile(r"(.*\S)\s*\(([0-9]{1,2}(?:[,-] ?[0-9]{1,2})+)\)", re.S)


def escape(text: str) -> str:
    return html.escape(text, quote=False)


_Attributes = list[tuple[str, Optional[str]]]


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.plain: list[str] = []
        self.styled: list[str] = []
        self.opened: list[str] = []
        self._hidden = False

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self.plain.append(data)
            self.styled.append(escape(data))

    def handle_starttag(self, tag: str, attrs: _Attributes) -> None:
        self._hidden = tag in ("script", "style")
        if tag == "br":
            self.handle_data("\n")
        if tag in _KEPT and _KEPT[tag] not in self.opened:
            self.opened.append(_KEPT[tag])
            self.styled.append(f"<{_KEPT[tag]}>")

    def handle_endtag(self, tag: str) -> None:
        self._hidden = False
        if tag in ("p", "div", "li"):
            self.handle_data("\n")
        while _KEPT.get(tag) in self.opened:
            self.styled.append(f"</{self.opened.pop()}>")


class _Scripts(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.by_id: dict[str | None, str] = {}
        self._inside: str | None = None

    def handle_starttag(self, tag: str, attrs: _Attributes) -> None:
        self._inside = dict(attrs).get("id") if tag == "script" else None

    def handle_endtag(self, tag: str) -> None:
        self._inside = None

    def handle_data(self, data: str) -> None:
        if self._inside:
            self.by_id[self._inside] = self.by_id.get(self._inside, "") + data


def script_text(page: str, name: str) -> str | None:
    """The content of the page's <script> with that id."""
    parser = _Scripts()
    # The parser fails an assertion on a "<![" that it does not know.
    with suppress(AssertionError, NotImplementedError):
        parser.feed(page)
    return parser.by_id.get(name)


def from_html(source: str) -> tuple[str, str]:
    """The plain text, and if it has any bold or italics, well-nested HTML with only those."""
    parser = _Text()
    parser.feed(_STRAY_BRACKET.sub("&lt;", source))
    parser.close()
    styled = "".join([*parser.styled, *(f"</{tag}>" for tag in reversed(parser.opened))])
    return "".join(parser.plain).strip(), styled.strip() if "<" in styled else ""


def plain_text(source: str) -> str:
    return from_html(source)[0]


def clue_html(entry: Entry) -> str:
    """Safe to put in a page, whatever the file held."""
    plain, styled = from_html(entry.clue_html)
    return styled if styled and plain == entry.clue.strip() else escape(entry.clue)


def with_enumeration(text: str, entry: Entry) -> str:
    return f"{text} ({entry.enumeration})".lstrip() if entry.enumeration else text


def split_enumeration(text: str, length: int) -> tuple[str, str]:
    """Takes a phrase's enumeration off a clue, for formats that have no field for it."""
    found = _ENUMERATION.fullmatch(text) if len(text) < 1000 else None
    if found and sum(map(int, re.findall("[0-9]+", found[2]))) == length:
        return found[1], found[2]
    return text, ""
