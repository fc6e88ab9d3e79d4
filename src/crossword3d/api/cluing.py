"""Writing, importing, drafting and exporting the clues of a puzzle file."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Callable, NamedTuple

from crossword3d.api.listening import QUIET, Listener
from crossword3d.api.requests import Output, Paths, Wording, announced, name_from
from crossword3d.api.results import reviewed, worded
from crossword3d.api.vocabulary import read_own_bank
from crossword3d.disk import STANDARD_OUTPUT
from crossword3d.errors import InputError, first_few
from crossword3d.files import PathName, decode, read_bytes
from crossword3d.formats import clue_sheet
from crossword3d.formats.reading import LARGEST_FILE, naming, read_puzzle
from crossword3d.formats.word_sheet import title_and_rows
from crossword3d.make.clues.command import clues_from_command
from crossword3d.make.clues.drafting import draft_clues
from crossword3d.make.clues.fairness import gives_away
from crossword3d.make.clues.sources import Clue, OwnBank, suggestions
from crossword3d.model.authorship import origin_of, stamped
from crossword3d.model.checks import Fault
from crossword3d.model.puzzle import Entry, Puzzle
from crossword3d.publish.editing import Editor
from crossword3d.publish.guarding import existing_content
from crossword3d.publish.saving import save_table, target_for
from crossword3d.terminal import one_line


@dataclass
class ClueRequest(Output, Wording):
    sheet: PathName | None = None
    export: PathName | None = None
    auto: bool = False
    clue_command: str | None = None
    clue_timeout: float = 120
    own_clues: Paths = ()
    all: bool = False

    @property
    def asks_a_person(self) -> bool:
        tasks = self.sheet, self.export, self.auto, self.clue_command, self.title, self.author
        return not any(tasks) and self.enumerations is None


class Question(NamedTuple):
    entry: Entry
    offered: Sequence[Clue]
    place: int
    total: int


Ask = Callable[[Question], "Clue | str"]
"""Gives a suggestion, a new clue, or "" to skip. EOFError ends the questions."""


class Clued(NamedTuple):
    puzzle: Puzzle
    written: int
    imported: clue_sheet.Imported | None
    concerns: Sequence[Fault] | None
    """What an editor would query, if clues were drafted."""


def _interview(
    puzzle: Puzzle, everything: bool, own: OwnBank, editor: Editor, ask: Ask, listener: Listener
) -> Puzzle:
    wanted = [puzzle.entries.index(e) for e in (puzzle.entries if everything else puzzle.unclued)]
    if not wanted:
        listener.note("every entry has a clue; give --all to go through them")
        return puzzle
    editor.check(typing=True)
    for place, index in enumerate(wanted, 1):
        entries, entry = list(puzzle.entries), puzzle.entries[index]
        offered = suggestions(entry.answer, puzzle.language, own)
        try:
            reply = ask(Question(entry, offered, place, len(wanted)))
        except EOFError:
            break
        if isinstance(reply, Clue):
            entries[index] = entry.with_clue(reply.text, reply.type, reply.source)
        elif reply:
            if gives_away(reply, entry.answer, puzzle.language):
                listener.warn("that clue gives its answer away")
            entries[index] = entry.with_clue(reply)
        if reply:
            puzzle = editor.save(puzzle.with_entries(entries))
    return puzzle


def _import(puzzle: Puzzle, path: PathName, force: bool, listener: Listener) -> clue_sheet.Imported:
    text = decode(read_bytes(path, LARGEST_FILE))
    title, by_word = title_and_rows(text)
    with naming(path):
        imported = clue_sheet.apply(text, puzzle, force, by_word)
    if title and not puzzle.title and not imported.keyed:
        imported = imported._replace(puzzle=replace(imported.puzzle, title=title))
    for row in imported.unmatched:
        listener.warn(f"no entry matches {row}")
    if imported.kept:
        kept = first_few(imported.kept)
        listener.warn(f"kept the written clues of {kept}; give --force to replace them")
    return imported


def _export(puzzle: Puzzle, path: PathName, force: bool, listener: Listener) -> None:
    target, sheet = target_for(path, "clues.tsv", force), clue_sheet.write(puzzle)
    if target.path == STANDARD_OUTPUT:
        save_table(target, sheet.decode("utf-8-sig").encode())
        return
    old = "" if force else decode(existing_content(target.path))
    held = {row.clue for row in clue_sheet.read_rows(old)}
    ours = old.startswith("entry\tanswer\tclue")
    strange = not ours or held - {"", *(one_line(entry.clue) for entry in puzzle.entries)}
    annotated = any(line.count("\t") > 2 or line.startswith("#") for line in old.split("\n"))
    objection = "text that is not in the puzzle" if strange else ""
    announced(save_table(target, sheet, objection, annotated), listener)
    listener.note(f"wrote {target.path}")


def clue_puzzle(
    file: PathName, request: ClueRequest, listener: Listener = QUIET, ask: Ask | None = None
) -> Clued:
    original, name = read_puzzle(file), os.path.basename(name_from(file, ".json"))
    target = target_for(request.output or file, name, request.force, request.plain, [file])
    editor = Editor(os.fspath(file), original, target, in_place=not request.output)
    puzzle, own = worded(original, request), read_own_bank(request.own_clues, original.language)
    if not (request.sheet or request.export or request.title or request.author or puzzle.filled):
        raise InputError(f"{os.fspath(file)} has no answers to clue yet: fill it first")
    imported = concerns = None
    if request.sheet:
        imported = _import(puzzle, request.sheet, request.force, listener)
        puzzle = imported.puzzle
    if request.clue_command:
        editor.check()
        if imported and target.path != STANDARD_OUTPUT:
            puzzle = editor.save(puzzle)
        puzzle, rejected = clues_from_command(puzzle, request.clue_command, request.clue_timeout)
        for reason in rejected:
            listener.warn(reason)
    if request.auto:
        puzzle = draft_clues(puzzle, request.level, own, insist=True)
        concerns = reviewed(puzzle, "medium", listener)
        if not (request.sheet or request.clue_command or request.title or request.author):
            puzzle = stamped(puzzle, origin_of(original))
    if ask and request.asks_a_person:
        puzzle = _interview(puzzle, request.all, own, editor, ask, listener)
    written = sum(new.clue != old.clue for new, old in zip(puzzle.entries, original.entries))
    if puzzle != original or request.output:
        puzzle = editor.save(puzzle)
    announced(editor.saved, listener)
    if request.export:
        _export(puzzle, request.export, request.force, listener)
    return Clued(puzzle, written, imported, concerns)
