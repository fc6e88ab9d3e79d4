"""Across Lite's .puz, through puzpy."""

from __future__ import annotations

import struct

import puz

from crossword3d.errors import InputError
from crossword3d.formats.exporting import clued_runs, losses, plain_runs, require_flat
from crossword3d.formats.importing import Clue, Draft
from crossword3d.formats.markup import escape, split_enumeration, with_enumeration
from crossword3d.model.geometry import all_squares
from crossword3d.model.puzzle import Puzzle

_CIRCLED, _REVEALED = 0x80, 0x40
_NO_SOLUTION, _DIAGRAMLESS = 2, 0x401
_MOST_REBUSES = 99
_HELD = ("title and author", "copyright", "notes", "circles", "given letters", "enumerations")


def _latin(text: str) -> str:
    """Files that claim Latin-1 are really Windows-1252."""
    return text.encode("latin-1").decode("cp1252", "replace")


def _draft(file: puz.Puzzle, blocks: str) -> Draft:
    draft = Draft(file.width, file.height)
    letters = set(file.solution) - set(blocks)
    known = not file.solution_state and not (len(letters) == 1 and letters < set("X-? "))
    rebus, markup = file.rebus(), file.markup().markup
    for index, (square, sign) in enumerate(zip(all_squares(draft.size), file.solution)):
        if sign in blocks:
            draft.mark(square, void=sign == ":" and file.puzzletype != _DIAGRAMLESS)
            continue
        answer = rebus.solutions.get(rebus.table[index] - 1) or sign.strip("-? \0")
        draft.letters[square] = answer if known else ""
        given = known and bool(markup[index] & _REVEALED) and file.fill[index] == sign
        draft.mark(square, circle=bool(markup[index] & _CIRCLED), given=given)
    return draft


def _loaded(data: bytes) -> puz.Puzzle:
    """puzpy parses some parts only when they are asked for, and does not check their sizes."""
    try:
        file = puz.load(data)
        parts = file.solution, file.fill, file.rebus().table, file.markup().markup
    except (puz.PuzzleFormatError, struct.error, ValueError) as error:
        raise InputError(f"the .puz file is damaged: {getattr(error, 'message', error)}") from None
    if any(len(part) < file.width * file.height for part in parts):
        raise InputError("the .puz file is damaged: a part of it is smaller than the grid")
    return file


def read(data: bytes) -> Puzzle:
    file = _loaded(data)
    # A colon is nearly always a hidden square, but the count of clues has the last word.
    drafts = (_draft(file, blocks) for blocks in (".:", "."))
    draft = next((draft for draft in drafts if len(draft.runs()) == len(file.clues)), None)
    if draft is None:
        raise InputError(f"the .puz file's {len(file.clues)} clues do not match its grid")
    runs = draft.runs()
    draft.number(cells[0] for _, cells in runs)
    text = str if file.version_tuple() >= (2,) else _latin
    clues = []
    for (axis, cells), written in zip(runs, file.clues):
        clue, enumeration = split_enumeration(text(written), len(cells))
        clues.append(Clue(axis.direction, draft.labels[cells[0]], escape(clue), enumeration))
    names = ("title", "author", "copyright", "notes")
    return draft.puzzle(clues, **{name: text(getattr(file, name)).strip() for name in names})


def _write_squares(puzzle: Puzzle, file: puz.Puzzle) -> bool:
    """False if some square's letters would not go in."""
    whole = True
    for index, square in enumerate(all_squares(puzzle.size)):
        letters, marks = puzzle.letters.get(square, "-"), puzzle.marks_at(square)
        single = len(letters) == 1 and letters.isascii() and letters not in ".:"
        sign = letters[0] if single or (letters[0].isascii() and letters[0].isalnum()) else "X"
        blocked = square in puzzle.blocks
        file.solution += "." if blocked else sign
        file.fill += "." if blocked else sign if marks.given else "-"
        file.markup().markup[index] = _CIRCLED * marks.circle + _REVEALED * marks.given
        if not single:
            fits = len(file.rebus().solutions) < _MOST_REBUSES and not set(letters) & set(":;")
            whole &= fits
            file.rebus().add_rebus_squares([index] * fits, letters if fits else sign)
    return whole


def _clean(text: str) -> str:
    return text.replace("\0", "").encode(errors="replace").decode()


def write(puzzle: Puzzle) -> tuple[bytes, list[str]]:
    require_flat(puzzle, ".puz")
    runs = plain_runs(puzzle, bars=False)
    clues = [_clean(with_enumeration(entry.clue, entry)) for _, entry in clued_runs(puzzle, runs)]
    texts = [_clean(t) for t in (puzzle.title, puzzle.author, puzzle.copyright, puzzle.notes)]
    # Version 2 is UTF-8, but fewer programs open it.
    everything = "".join([*clues, *texts, *puzzle.letters.values()])
    file = puz.Puzzle("1.3" if max(everything, default="") <= "\xff" else "2.0")
    file.width, file.height, _ = puzzle.size
    file.title, file.author, file.copyright, file.notes = texts
    file.clues = clues
    if not puzzle.letters:
        file.solution_state = _NO_SOLUTION
    lost = [] if _write_squares(puzzle, file) else ["some rebus squares"]
    return file.tobytes(), losses(puzzle, _HELD, runs) + lost
