"""From a size and a style to a valid empty grid."""

from __future__ import annotations

from dataclasses import dataclass

from crossword3d.errors import InputError, shorten
from crossword3d.make.chance import Chance
from crossword3d.make.patterns.grown import Aim, grown
from crossword3d.make.patterns.lattice import default_breaks, lattice
from crossword3d.make.patterns.newspaper import newspaper
from crossword3d.model.checks import grid_faults
from crossword3d.model.geometry import Size, Square, size_name
from crossword3d.model.numbering import grid_of
from crossword3d.model.puzzle import Puzzle
from crossword3d.model.statistics import statistics

_GROWN_OPTIONS = ("words_per_letter", "blocks")
_NEWSPAPER_OPTIONS = ("min_length", "max_length", "max_entries")
STYLE_OPTIONS = {
    "lattice": ("breaks",),
    **dict.fromkeys(("stack", "scatter", "shell", "core"), _GROWN_OPTIONS),
    **dict.fromkeys(("british", "american"), _NEWSPAPER_OPTIONS),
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
_TRIES = 30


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
        if 2 in self.size or max(self.size) < 3:
            raise InputError(
                f"a {size_name(self.size)} grid cannot hold words of 3 or more letters"
            )

    @property
    def chosen_style(self) -> str:
        """With none named, the one that the size and the other options point to."""
        if self.style:
            return self.style
        if self.words_per_letter is not None or self.blocks is not None:
            return "scatter"
        flat = self.size[2] == 1 and min(self.size[:2]) > 2 and self.breaks is None
        return "british" if flat else "lattice"

    @property
    def volume(self) -> int:
        return self.size[0] * self.size[1] * self.size[2]

    @property
    def varies(self) -> bool:
        """Whether another seed can give another pattern."""
        breaks = default_breaks(max(self.size)) if self.breaks is None else self.breaks
        return self.chosen_style != "lattice" or breaks > 0

    def _blocks(self, chance: Chance, attempt: int) -> set[Square]:
        style, size = self.chosen_style, self.size
        if style == "lattice":
            return lattice(size, self.breaks, self.symmetric, chance)
        if style in ("british", "american"):
            return newspaper(
                style, size, self.min_length, self.max_length, self.max_entries, chance
            )
        count, volume = self.blocks, self.volume
        if count is not None:
            count = round(count * volume if count < 1 else count)
        care = (3 if (self.words_per_letter or 0) < 2.3 else 16) * (1 + min(attempt, 7))
        long_entries = (1 + volume // 110) >> attempt // 2
        aim = Aim(self.words_per_letter, count, self.symmetric, self.min_checks, care, long_entries)
        return grown(style, size, aim, chance)

    def draw(self, seed: int, attempt: int = 0) -> Puzzle:
        """Each later attempt takes more care to be fillable."""
        chance = Chance(seed, attempt)
        for _ in range(_TRIES if self.varies else 1):
            grid = grid_of(self.size, self._blocks(chance, attempt))
            faults = grid_faults(grid, max(1, self.min_checks))
            if not faults:
                return grid
        raise InputError(
            f"the {self.chosen_style} style cannot meet these options: {faults[0].message}"
        )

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
