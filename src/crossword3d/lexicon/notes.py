"""What the filler is told about a word beyond its score: the kernel's XwNote."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Sequence

from crossword3d.lexicon.bank import STRAIGHT_STYLES, Banked
from crossword3d.lexicon.roots import Roots

_ROOTS, _MENTIONS = 4, 11
_NOTE = struct.Struct(f"<{1 + _ROOTS + _MENTIONS}H")
NOTE_BYTES = _NOTE.size

BANKED = 1
_TRAITS = {"name": 2, "short": 4, "easy": 8, "hard": 16}


def _keys(roots: Sequence[str], count: int) -> list[int]:
    """Two roots that share a key only keep a few innocent words apart."""
    keys = [zlib.crc32(root.encode(errors="replace")) % 65535 + 1 for root in roots[:count]]
    return keys + [0] * (count - len(keys))


def note(roots: Roots, answer: str, spelling: str, clue: str, traits: int = 0) -> bytes:
    """The filler keeps the answers that `clue` mentions out of any grid that has this one."""
    own, mentioned = roots.of_answer(answer, spelling), roots.of_clue(clue)
    return _NOTE.pack(traits, *_keys(own, _ROOTS), *_keys(mentioned, _MENTIONS))


def traits_of(banked: Banked) -> int:
    return BANKED | _TRAITS.get(banked.kind, 0) | _TRAITS.get(banked.level, 0)


def banked_note(roots: Roots, banked: Banked) -> bytes:
    plainest = next(clue.text for clue in banked.clues if clue.style in STRAIGHT_STYLES)
    return note(roots, banked.answer, banked.spelling, plainest, traits_of(banked))
