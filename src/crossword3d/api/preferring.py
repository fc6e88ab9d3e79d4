"""The files of preferred words: a setter's sheets, with their clues, or a filler's scored lists."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from crossword3d.api.listening import Listener
from crossword3d.api.requests import Paths, listed
from crossword3d.errors import shorten
from crossword3d.files import decode, read_bytes
from crossword3d.lexicon.loading import LARGEST_LIST
from crossword3d.model.geometry import LONGEST_SIDE
from crossword3d.model.letters import language_of
from crossword3d.model.numbering import SHORTEST_ENTRY
from crossword3d.model.puzzle import Entry, Puzzle


class Preferred(NamedTuple):
    title: str
    words: list[str]
    clues: dict[str, str]
    """By the word's symbols."""

    def written_into(self, puzzle: Puzzle) -> Puzzle:
        """Drafted clues give way. A title or a clue that a person put in the grid does not."""
        if not (self.title or self.clues):
            return puzzle
        symbols = language_of(puzzle.language).symbols

        def clued(entry: Entry) -> Entry:
            clue = self.clues.get(symbols(entry.answer))
            return (
                entry.with_clue(clue) if clue and (entry.clue_source or not entry.clue) else entry
            )

        titled = replace(puzzle, title=puzzle.title or self.title)
        return titled.with_entries(map(clued, puzzle.entries))


def _sheet_of(text: str, language: str) -> tuple[str, list[tuple[str, str, str]]]:
    # Imported late: most fills read no sheet.
    from crossword3d.formats.word_sheet import is_scored_list, parse_sheet
    from crossword3d.lexicon.parsing import parse_words

    if not is_scored_list(text):
        return parse_sheet(text)
    parsed = parse_words(text, language_of(language), scored=False)
    return "", [(parsed.spellings.get(word, word), "", "") for word in parsed.scores]


def read_preferred(paths: Paths, language: str, listener: Listener) -> Preferred:
    title = ""
    spellings: dict[str, str] = {}
    clues: dict[str, str] = {}
    for path in listed(paths):
        heading, rows = _sheet_of(decode(read_bytes(path, LARGEST_LIST)), language)
        title = title or heading
        for word, clue, _ in rows:
            symbols = language_of(language).symbols(word)
            if not SHORTEST_ENTRY <= len(symbols) <= LONGEST_SIDE:
                reason = f"an entry has from {SHORTEST_ENTRY} to {LONGEST_SIDE} letters"
                listener.warn(f"cannot prefer '{shorten(word)}': {reason}")
            elif not symbols.isalpha():
                listener.warn(f"cannot prefer '{shorten(word)}': it may hold only letters")
            else:
                spellings.setdefault(symbols, word)
                if clue:
                    clues.setdefault(symbols, clue)
    return Preferred(title, list(spellings.values()), clues)
