"""What the filler is told about a word beyond its score: the kernel's XwNote."""

from __future__ import annotations

import zlib
from collections.abc import Sequence

from crossword3d.interface import XW, Struct
from crossword3d.lexicon.bank import STRAIGHT_STYLES, Banked
from crossword3d.lexicon.roots import Roots

NOTE = Struct("Note")
BANKED = XW["BANKED"]
_TRAITS = {
    "name": XW["NAME"],
    "short": XW["SHORT_FORM"],
    "easy": XW["SIMPLE"],
    "hard": XW["LEARNED"],
}


def _keys(roots: Sequence[str]) -> list[int]:
    """Two roots that share a key only keep a few innocent words apart."""
    return [zlib.crc32(root.encode(errors="replace")) % 65535 + 1 for root in roots]


def note(roots: Roots, answer: str, spelling: str, clue: str, traits: int = 0) -> bytes:
    """The filler keeps the answers that `clue` mentions out of any grid that has this one."""
    own, mentioned = roots.of_answer(answer, spelling), roots.of_clue(clue)
    return NOTE.pack(traits=traits, roots=_keys(own), mentions=_keys(mentioned))


def traits_of(banked: Banked) -> int:
    return BANKED | _TRAITS.get(banked.kind, 0) | _TRAITS.get(banked.level, 0)


def banked_note(roots: Roots, banked: Banked) -> bytes:
    plainest = next(clue.text for clue in banked.clues if clue.style in STRAIGHT_STYLES)
    return note(roots, banked.answer, banked.spelling, plainest, traits_of(banked))
