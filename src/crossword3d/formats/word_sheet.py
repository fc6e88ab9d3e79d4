"""A person's own words, one a row, each perhaps with a clue and the clue's type."""

from __future__ import annotations

import re

from crossword3d.errors import InputError
from crossword3d.files import PathName, decode, read_bytes
from crossword3d.formats.clue_sheet import read_rows
from crossword3d.formats.reading import LARGEST_FILE, naming

_LIST_MARK = re.compile(r"(?m)^[ \t]*(?:[0-9]{1,3}[.)]|[-*•])[ \t]+")
_DASH = re.compile(r"(?m)^([^\t;,|:\n]+?) +[-–—=] +")
_WORD_AND_CLUE = re.compile(r"(?m)^([A-Z]{3,}) +(?=[^\t;,|:\n]*[a-z])")


def read_word_sheet(path: PathName) -> list[tuple[str, str, str]]:
    text = _LIST_MARK.sub("", decode(read_bytes(path, LARGEST_FILE)))
    rows = read_rows(_WORD_AND_CLUE.sub("\\1\t", _DASH.sub("\\1\t", text)))
    # A number after a word is a word list's score.
    found = [
        (row.keys[-1], "" if row.clue.isdigit() else row.clue, row.clue_type)
        for row in rows
        if row.keys
    ]
    if not found:
        with naming(path):
            raise InputError("it holds no words")
    return found
