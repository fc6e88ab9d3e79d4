"""A person's own words, one a row, each perhaps with a clue and the clue's type.

A sheet is often a few bare names or phrases. So where a line could be a word, it is one: a heading
or a list along one line has to show that it is.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from crossword3d.errors import InputError
from crossword3d.files import PathName, decode, read_bytes
from crossword3d.formats.clue_sheet import Row, header_line, read_rows
from crossword3d.formats.reading import LARGEST_FILE, naming

_ODD_SPACE = re.compile(r"[^\S\t\n]")
_INVISIBLE = re.compile("[\u00ad\u200b\u2060]")
_REMARK = re.compile(r"\s*(?:#|//|;;|sep=|```)|[\s,;|]*$")
_RULE = re.compile(r"[-=_|: ]{3,}")
_LIST_MARK = re.compile(r"^\s*(?:\(?[0-9]{1,3}[.)]\s+|[0-9]{1,3}[\t,;](?=.*\w)|[-*–]\s+|[•◦▪]\s*)")
_ENUMERATION = re.compile(r" \([0-9][0-9, -]*\)$")

_SEPARATOR = re.compile(r"[\t;,|:]")
_DASH = re.compile(r"(?<=\S)(?: +(?:--?|[–=])>?|(?:--?|–)(?= )|—| +—|=)")
_COLON = re.compile(r":(?: |$)")
_GAP = re.compile(r"(?<=\S) {3,}")
_BRACKETED = re.compile(r"([^()]+) \(([^0-9].*)\)")
_CAPITALS_THEN_CLUE = re.compile(r"([A-Z]{3,}(?: [A-Z]{2,})*) +(?=[^\t;,|:]*[a-z])(.*)")

_SCORE = r"[-+]?[0-9]{1,9}(?:[.,][0-9]*)?"
_SCORED = re.compile(
    rf'([^\t;,|]*[^-–—=:;,|\s]) *[\t;,|][ "]*{_SCORE}"?(?:[\t;|].*|,*)'
    r"|((?:(?! [-–—=] )[^\t;,|:])*[^-–—=:;,|\s]) +[0-9]{1,3}(?:\.[0-9]*)?"
)
_SCORE_HEADING = re.compile(r'(?i)(?:^|[\t;,|])[ "]*(scores?|rating|points|weight|value)\b')
_WORD_HEADING = re.compile(
    r'(?i)(?:^|[\t;,|])[ "]*(words?|entry|entries|answers?|term)"?(?:[\t;,|]|$)'
)

_LABELLED_TITLE = re.compile(r"(?:Title|Theme|Topic|TITLE|THEME|TOPIC): +(.+)")
_SCHOOLWORK = re.compile(
    r"(?i)\b(?:week|unit|lesson|chapter|term|year|grade|list) [0-9]{1,2}\b"
    r"|\w (?:spellings|vocab|vocabulary)$|\b(?:word|spelling|vocabulary) list\b|\bspelling words\b"
)
_ABOUT_WORDS = re.compile(r"(?i)\b(?:words|spellings?|vocabulary|crossword|puzzle|theme|list)\b")
_LONGEST_LISTED = 4
"""Words in a phrase that is listed along a line. More make a clue."""

_Lines = dict[int, str]
"""By line number."""


class Sheet(NamedTuple):
    title: str
    rows: list[tuple[str, str, str]]
    """Word, clue and the clue's type."""


def _written(lines: list[str]) -> _Lines:
    return {
        number: line.strip()
        for number, line in enumerate(lines, 1)
        if not (_REMARK.match(line) or _RULE.fullmatch(line))
    }


def _unmarked(line: str) -> str:
    return _LIST_MARK.sub("", line).strip()


def _has_clue(line: str) -> bool:
    line = _unmarked(line).rstrip("\t;,|:")
    return bool(_SEPARATOR.search(line) or _DASH.search(line))


def _heading(lines: list[str], written: _Lines) -> str:
    """The title, if the first line cannot be taken for one of the words."""
    if len(written) < 2:
        return ""
    (start, first), *others = written.items()
    rest = [line for _, line in others]
    first = first.rstrip("\t;,").strip('"')
    if _LIST_MARK.match(first) or (_SCORED.fullmatch(first) and _SCORED.fullmatch(rest[0])):
        return ""
    if not any(_COLON.search(line) for line in rest):
        if labelled := _LABELLED_TITLE.fullmatch(first):
            return labelled[1]
        if first.endswith(":"):
            return first[:-1]
    if _SCHOOLWORK.search(_DASH.split(_SEPARATOR.split(first)[0])[0].strip()):
        return first
    if _has_clue(first):
        return ""
    if _RULE.fullmatch(lines[start]) or all(map(_LIST_MARK.match, rest)):
        return first
    # A blank line alone shows little, so the line must also be unlike those below it.
    set_apart = others[0][0] - start > 1 and others[-1][0] - others[0][0] == len(rest) - 1
    if not (set_apart and " " in first):
        return ""
    if _ABOUT_WORDS.search(first) and all(_has_clue(line) or " " not in line for line in rest):
        return first
    return first if len(rest) > 1 and all(map(_has_clue, rest)) else ""


def _case(word: str) -> tuple[bool, bool]:
    return word.isupper(), word[0].isupper()


def _listed(lines: _Lines) -> list[Row]:
    """The words of "planet, comet, rocket", or nothing if these may be words and their clues."""
    if not lines or any(
        _DASH.search(line) or re.search("[:|0-9]", line) for line in lines.values()
    ):
        return []
    first, *rest = lines.values()
    signs = set(re.findall("[,;\t] ?", first.rstrip(",;")))
    cells = [
        (number, word)
        for number, line in lines.items()
        for cell in re.split("[,;\t]", line)
        if (word := " ".join(cell.strip(' ".').split()))
    ]
    along = [word for number, word in cells if number == cells[0][0]]
    if len(signs) != 1 or len(along) < 2:
        return []
    longest = max(len(word.split()) for _, word in cells)
    alike = len({_case(word) for _, word in cells}) == 1
    if rest:
        is_list = signs == {", "} and len(along) > 3 and alike and longest <= 2
    elif len(along) == 2:
        is_list = signs == {", "} and alike and longest == 1
    else:
        word, clue = along[:2]
        starts_clue = not clue.isupper() if word.isupper() else word.islower() and clue[0].isupper()
        is_list = longest <= _LONGEST_LISTED and not (starts_clue and " " in clue)
    return [Row(number, (word,), "") for number, word in cells] if is_list else []


def _dash_comes_first(line: str) -> bool:
    dash = _DASH.search(line)
    return bool(dash and not _SEPARATOR.search(line, 0, dash.start()))


def _typed_rows(lines: _Lines) -> _Lines:
    """Word, tab and clue, for each line that was typed as no spreadsheet would save it."""
    dashed = sum(map(_dash_comes_first, lines.values()))
    tabled = sum(bool(_SEPARATOR.search(s)) and not _dash_comes_first(s) for s in lines.values())
    # Among other phrases, "NASA engineer" is one too.
    capitals = sum(bool(_CAPITALS_THEN_CLUE.match(s)) or s.isupper() for s in lines.values())
    typed = {}
    for number, line in lines.items():
        plain = not _SEPARATOR.search(line)
        bracketed = not _SEPARATOR.search(line.split("(")[0]) and _BRACKETED.fullmatch(line)
        if _dash_comes_first(line) or (dashed >= tabled and re.match("[^\t:]+ [-–—] ", line)):
            cells = _DASH.split(line, maxsplit=1)
        elif dashed and re.match("[^\t;,|:]+: ", line):
            cells = _COLON.split(line, maxsplit=1)
        elif plain and _GAP.search(line):
            cells = _GAP.split(line, maxsplit=1)
        elif bracketed:
            cells = list(bracketed.groups())
        elif 2 * capitals > len(lines) and (found := _CAPITALS_THEN_CLUE.match(line)):
            cells = list(found.groups())
        else:
            continue
        typed[number] = "\t".join(" ".join(cell.split()) for cell in cells)
    return typed


def _unheaded_rows(lines: _Lines) -> list[Row]:
    lines = {number: _unmarked(line) for number, line in lines.items()}
    scored = {n: m[1] or m[2] for n, line in lines.items() if (m := _SCORED.fullmatch(line))}
    if 2 * len(scored) > len(lines):
        lines.update(scored)
    if listed := _listed(lines):
        return listed
    # A cell that a spreadsheet quoted may run over several lines, and hold anything.
    loose, quoted = {}, False
    for number, line in lines.items():
        if not (quoted or re.match(r'"[^"]*"[\t;,|]', line)):
            loose[number] = line
        if line.count('"') % 2:
            quoted = not quoted and bool(re.search('[\t;,]"', line))
    typed = _typed_rows(loose)
    rows = [
        Row(number, (word.strip('"*'),), clue)
        for number, line in typed.items()
        for word, _, clue in [line.partition("\t")]
    ]
    table = ("" if n in typed else lines.get(n, "") for n in range(1, max(lines, default=0) + 1))
    for row in read_rows("\n".join(table)):
        # A number after a word is a word list's score.
        rows.append(row._replace(clue="") if re.fullmatch(_SCORE, row.clue) else row)
    return sorted(rows)


def _lines(text: str) -> list[str]:
    return _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)).split("\n")


def _heads_scores(line: str) -> bool:
    return bool(_WORD_HEADING.search(line) and _SCORE_HEADING.search(line))


def title_and_rows(text: str) -> tuple[str, list[Row]]:
    """Each row's last key is its word."""
    lines = _lines(text)
    written = _written(lines)
    table = "\n".join(_DASH.sub("\t", s, count=1) if _dash_comes_first(s) else s for s in lines)
    headed = next((form for form in ("\n".join(lines), table) if header_line(form)), None)
    if headed:
        start = min(written, default=0)
        title = written[start].rstrip("\t;,:").strip('"') if 0 < start < header_line(headed) else ""
        rows = [row for row in read_rows(headed) if row.keys != ("```",)]
    else:
        title = _heading(lines, written)
        body = list(written.items())[bool(title) :]
        rows = _unheaded_rows(dict(body[1:] if body and _heads_scores(body[0][1]) else body))
    return " ".join(title.split()), [
        row._replace(keys=(*row.keys[:-1], _ENUMERATION.sub("", _unmarked(row.keys[-1]))))
        for row in rows
        if row.keys
    ]


def parse_sheet(text: str) -> Sheet:
    title, rows = title_and_rows(text)
    return Sheet(title, [(row.keys[-1], row.clue, row.clue_type) for row in rows])


def is_scored_list(text: str) -> bool:
    """Whether this is a filler's list, such as `TIGER;60`, and no sheet of clues."""
    top = _lines(text)[:200]
    written = _written(top)
    if header_line("\n".join(top)):
        return False
    lines = list(written.values())[bool(_heading(top, written)) :]
    unscored = [line for line in lines if not _SCORED.fullmatch(_unmarked(line))]
    if any(map(_heads_scores, lines[:20])) or 2 * len(unscored) < len(lines):
        return True
    return len(unscored) < len(lines) and not any(map(_has_clue, unscored))


def read_sheet(path: PathName) -> Sheet:
    sheet = parse_sheet(decode(read_bytes(path, LARGEST_FILE)))
    if not sheet.rows:
        with naming(path):
            raise InputError("it holds no words")
    return sheet


def read_word_sheet(path: PathName) -> list[tuple[str, str, str]]:
    return read_sheet(path).rows
