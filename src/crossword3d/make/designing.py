"""From a size and a style to a valid empty grid."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cached_property

from crossword3d.engine import designer
from crossword3d.errors import InputError, shorten
from crossword3d.files import package_bytes
from crossword3d.interface import XW
from crossword3d.model.checks import grid_faults
from crossword3d.model.geometry import Size, all_squares, size_name
from crossword3d.model.numbering import grid_of
from crossword3d.model.puzzle import Puzzle
from crossword3d.model.statistics import statistics

NEWSPAPER_STYLES = ("british", "american")
_GROWN_OPTIONS = ("words_per_letter", "blocks")
_NEWSPAPER_OPTIONS = ("min_length", "max_length", "max_entries")
STYLE_OPTIONS = {
    "lattice": ("breaks",),
    **dict.fromkeys(("stack", "scatter", "shell", "core"), _GROWN_OPTIONS),
    **dict.fromkeys(NEWSPAPER_STYLES, _NEWSPAPER_OPTIONS),
}
_RANGES = {
    "breaks": (0, 1),
    "words_per_letter": (1, 3),
    "blocks": (0, 40_000),
    "min_length": (3, 64),
    "max_length": (3, 64),
    "max_entries": (2, 9999),
    "min_checks": (0, 3),
}


@dataclass(frozen=True)
class Design:
    size: Size
    style: str | None = None
    symmetric: bool = True
    min_checks: int = 1
    breaks: float | None = None
    words_per_letter: float | None = None
    blocks: float | None = None
    """A count, or below 1 a share of the squares."""
    min_length: int | None = None
    max_length: int | None = None
    max_entries: int | None = None

    def __post_init__(self) -> None:
        style = self.chosen_style
        if style not in STYLE_OPTIONS:
            raise InputError(f"no style '{shorten(style)}': choose {', '.join(STYLE_OPTIONS)}")
        for name, (least, most) in _RANGES.items():
            value, flag = getattr(self, name), name.replace("_", "-")
            if value is not None and not least <= value <= most:
                raise InputError(f"{flag} must be from {least} to {most}, not {value}")
            if value is not None and name not in ("min_checks", *STYLE_OPTIONS[style]):
                styles = ", ".join(s for s, options in STYLE_OPTIONS.items() if name in options)
                raise InputError(f"{flag} does not apply to the {style} style, only to {styles}")
        if fault := designer.completed(self._asked())[1]:
            messages = json.loads(package_bytes("data", "styles.json"))["faults"]
            (message,) = (text for name, text in messages.items() if XW[name] == fault)
            raise InputError(message.format(size=size_name(self.size), style=style))

    @property
    def chosen_style(self) -> str:
        """With none named, the one that the size and the other options point to."""
        if self.style:
            return self.style
        if self.is_dense:
            return "scatter"
        flat = self.size[2] == 1 and min(self.size[:2]) > 2 and self.breaks is None
        return "british" if flat else "lattice"

    def _asked(self) -> dict[str, float]:
        options = {name: getattr(self, name) for name in (*_RANGES, "symmetric")}
        return designer.plan_of(self.size, self.chosen_style, **options)

    @cached_property
    def plan(self) -> dict[str, float]:
        """The kernel's XwPlan."""
        return designer.completed(self._asked())[0]

    @property
    def is_dense(self) -> bool:
        """Whether a density was asked for, which familiar words may not reach."""
        return self.words_per_letter is not None or self.blocks is not None

    @property
    def varies(self) -> bool:
        """Whether another seed can give another pattern."""
        return designer.varies(self.plan)

    def grid(self, squares: bytes) -> Puzzle:
        """From the kernel's squares."""
        pairs = zip(all_squares(self.size), squares)
        return grid_of(self.size, (square for square, code in pairs if code == designer.BLOCK))

    def draw(self, seed: int, attempt: int = 0) -> Puzzle:
        """Without regard to any words. Each later attempt takes more care to be fillable."""
        squares, sound = designer.draw(self.plan, seed, attempt)
        if sound:
            return self.grid(squares)
        style, plan = self.chosen_style, self.plan
        if style in NEWSPAPER_STYLES and self.min_checks < 2 + (style == "american"):
            raise InputError(
                f"found no {size_name(self.size)} {style} pattern with at most "
                f"{plan['max_entries']:g} entries of {plan['min_length']:g} to {plan['max_length']:g} letters"
            )
        faults = grid_faults(self.grid(squares), max(1, self.min_checks))
        raise InputError(f"the {style} style cannot meet these options: {faults[0].message}")

    def warnings(self, grid: Puzzle) -> list[str]:
        notes = []
        if self.chosen_style == "lattice" and any(side % 2 == 0 for side in self.size):
            notes.append("an even size leaves the lattice's far faces sparse; odd sizes close them")
        if self.words_per_letter and not self.blocks:
            reached = statistics(grid)["words_per_letter"]
            if abs(reached - self.words_per_letter) > 0.1:
                notes.append(f"this pattern has {reached:.2f} words per letter, the nearest found")
        if self.blocks and len(grid.blocks) < self.blocks and not self.words_per_letter:
            notes.append(f"only {len(grid.blocks)} blocks could be placed")
        return notes
