"""The kernel's block patterns, and its search for one that the words can fill."""

from __future__ import annotations

from ctypes import byref, c_float, c_int32, c_void_p, create_string_buffer
from typing import NamedTuple

from crossword3d.engine.kernel import kernel, reserve
from crossword3d.engine.lexicon import Lexicon
from crossword3d.engine.solver import SLICE, Options, Report, Status, read_report, tables_of
from crossword3d.interface import XW, Struct
from crossword3d.model.geometry import Size

PLAN, WISH = Struct("Plan"), Struct("Wish")
BLOCK, NO_PATTERN = XW["BLOCK"], XW["NO_PATTERN"]


def plan_of(size: Size, style: str, **options: float | None) -> dict[str, float]:
    """An XwPlan. The options that are not given are left to the style."""
    given = {name: value for name, value in options.items() if value is not None}
    sides = dict(zip(("width", "height", "depth"), size))
    return {**dict.fromkeys(PLAN.fields, XW["UNSET"]), **sides, "style": XW[style.upper()], **given}


def completed(plan: dict[str, float]) -> tuple[dict[str, float], int]:
    """With what the style chooses filled in, and its XwPlanFault."""
    memory = create_string_buffer(PLAN.pack(**plan), PLAN.size)
    fault = kernel().xw_complete_plan(memory)
    return PLAN.unpack(memory.raw), fault


def _volume(plan: dict[str, float]) -> int:
    return int(plan["width"] * plan["height"] * plan["depth"])


def varies(plan: dict[str, float]) -> bool:
    return bool(kernel().xw_plan_varies(PLAN.pack(**plan)))


def draw(plan: dict[str, float], seed: int, attempt: int) -> tuple[bytes, bool]:
    """The squares, and whether they are sound."""
    packed, squares = PLAN.pack(**plan), create_string_buffer(_volume(plan))
    sound = kernel().xw_draw(
        reserve(kernel().xw_draw_bytes(packed)), packed, seed, attempt, squares
    )
    return squares.raw, bool(sound)


def blocks_with(plan: dict[str, float], squares: bytes, square: int) -> tuple[list[int], float]:
    """The squares to block with this one, if any will do, and their worth to a fill."""
    packed, worth = PLAN.pack(**plan), c_float()
    found = (c_int32 * XW["MOST_BLOCKS_IN_A_MOVE"])()
    memory = reserve(kernel().xw_draw_bytes(packed))
    count = kernel().xw_helpful_blocks(memory, packed, squares, square, found, byref(worth))
    return found[:count], worth.value


class Brief(NamedTuple):
    """What a designer is asked for. Plain data, so that it can be sent to another machine."""

    plan: dict[str, float]
    lexicon: Lexicon
    wishes: bytes
    squares: bytes | None
    """The blocks and letters that the setter drew."""

    @property
    def has_wishes(self) -> bool:
        return bool(self.wishes or self.squares)

    @property
    def most_parts(self) -> int:
        parts: int = kernel().xw_design_parts(PLAN.pack(**self.plan), self.has_wishes)
        return parts

    def runner(self) -> Designer:
        return Designer(self)


class Designer:
    """Run as a Solver is. Its letters are a byte for every square of the grid."""

    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        self._tables = tables_of(brief.lexicon)
        self._spare_bytes = (32 << 20) + 25_000 * _volume(brief.plan)
        self._options = Options()
        self._make()

    def _make(self) -> None:
        plan, lexicon, wishes, squares = self._brief
        packed = PLAN.pack(**plan)
        size = kernel().xw_design_bytes(packed) + self._spare_bytes
        tables = (c_void_p * (XW["MAX_LENGTH"] + 1))()
        for length, table in self._tables.items():
            tables[length] = table.address
        self._memory = reserve(size)
        self._handle = kernel().xw_design_make(
            self._memory, size, packed, tables, lexicon.endings, lexicon.ending_count
        )
        kernel().xw_design_wishes(self._handle, wishes, len(wishes) // WISH.size, squares)

    def start(self, options: Options, narrowed: object = None) -> None:
        self._options = options
        kernel().xw_design_start(self._handle, options.packed())

    def run(self, work: float = SLICE / 4) -> Status:
        """Its slices are short, so that the blocks can be seen to move."""
        status = Status(kernel().xw_design_run(self._handle, work))
        if status != Status.NO_MEMORY:
            return status
        self._spare_bytes *= 4
        self._make()
        self.start(self._options)
        return Status.RUNNING

    def report(self) -> Report:
        return read_report(kernel().xw_design_report, self._handle)

    def letters(self) -> bytes:
        squares = create_string_buffer(_volume(self._brief.plan))
        kernel().xw_design_squares(self._handle, squares)
        return squares.raw
