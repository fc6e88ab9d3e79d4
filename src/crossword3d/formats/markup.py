"""Other programs' text is often HTML. Ours is plain, with a copy that keeps bold and italics."""

from __future__ import annotations

import html
import re

from crossword3d.model.puzzle import Entry

_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*)(?:[\s/][^<>]*)?>")
_KEPT = {"b": "b", "strong": "b", "i": "i", "em": "i"}
_ENUMERATION = re.compile(r"(.*\S)\s*\(([0-9]{1,2}(?:[,-] ?[0-9]{1,2})+)\)", re.S)


def escape(text: str) -> str:
    return html.escape(text, quote=False)


def from_html(source: str) -> tuple[str, str]:
    """The plain text, and if it has any bold or italics, well-nested HTML with only those."""
    pieces = _TAG.split(source)
    plain = styled = ""
    opened: list[str] = []
    hidden = False
    for text, closing, name in zip(pieces[::3], [*pieces[1::3], "/"], [*pieces[2::3], ""]):
        name = name.lower()
        text = "" if hidden else html.unescape(text)
        text += "\n" * (name == "br" or (name in ("p", "div", "li") and bool(closing)))
        plain, styled = plain + text, styled + escape(text)
        if name in ("script", "style"):
            hidden = not closing
        tag = _KEPT.get(name)
        if tag and not closing and tag not in opened:
            opened.append(tag)
            styled += f"<{tag}>"
        while closing and opened and (tag in opened or not name):
            styled += f"</{opened.pop()}>"
    return plain.strip(), styled.strip() if "<" in styled else ""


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
