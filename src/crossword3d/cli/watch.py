"""Watching a fill in the terminal."""

from __future__ import annotations

import os
import shutil
import sys
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Callable

from crossword3d import api
from crossword3d.cli.layers import side_by_side
from crossword3d.errors import InputError, NoFillError
from crossword3d.terminal import harmless

if TYPE_CHECKING:
    from crossword3d.make.filling import Fill
    from crossword3d.make.making import Sight
    from crossword3d.make.stepping import SteppedFill
    from crossword3d.model.geometry import Square
    from crossword3d.model.puzzle import Puzzle

_ESCAPE = "\x1b"
_QUITTING = (_ESCAPE, "q")
_STEP_SECONDS = 0.04
ReadKey = Callable[[float], str]

if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def _keyboard() -> Iterator[ReadKey]:
        def read_key(wait: float) -> str:
            time.sleep(wait)
            return msvcrt.getwch() if msvcrt.kbhit() else ""

        os.system("")  # Switches the console's escape sequences on.
        yield read_key

else:
    import select
    import signal
    import termios
    import tty

    @contextmanager
    def _keyboard() -> Iterator[ReadKey]:
        def read_key(wait: float) -> str:
            if not select.select([sys.stdin], [], [], wait)[0]:
                return ""
            keys = os.read(sys.stdin.fileno(), 32).decode(errors="ignore") or _ESCAPE
            # An arrow key also begins with Escape.
            return "" if keys.startswith((_ESCAPE + "[", _ESCAPE + "O")) else keys[-1]

        before = termios.tcgetattr(sys.stdin)
        on_kill = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            tty.setcbreak(sys.stdin)
            yield read_key
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSADRAIN, before)
            signal.signal(signal.SIGTERM, on_kill)


@contextmanager
def _own_screen() -> Iterator[None]:
    try:
        sys.stdout.write("\x1b[?1049h\x1b[?25l")
        yield
    finally:
        sys.stdout.write("\x1b[?25h\x1b[?1049l")
        sys.stdout.flush()


def _draw_run(run: SteppedFill, stepwise: bool) -> None:
    stuck = run.stuck_entry()
    state = f"seed {run.seed}: {run.state()}" + (f", stuck at {stuck.name}" if stuck else "")
    _draw(replace(run.grid, letters=run.letters()), stuck.cells if stuck else (), state, stepwise)


def _draw(puzzle: Puzzle, marked: Collection[Square], state: str, stepwise: bool) -> None:
    def cell(sign: str, square: Square) -> str:
        if square not in marked:
            return harmless(sign)
        if os.environ.get("NO_COLOR"):
            return harmless(sign.lower()).replace(".", "?")
        return f"\x1b[7m{harmless(sign)}\x1b[m"

    layers = [
        [
            " ".join(cell(sign, (x, y, z)) for x, sign in enumerate(row))
            for y, row in enumerate(rows)
        ]
        for z, rows in enumerate(api.layers_of(puzzle))
    ]
    columns, rows = shutil.get_terminal_size()
    keys = f"Space: new grid   f: {'full speed' if stepwise else 'step by step'}   Esc: quit"
    lines = [harmless(state)[:columns], keys[:columns], "", *side_by_side(layers)][:rows]
    sys.stdout.write("\x1b[H" + "\x1b[K\n".join(lines) + "\x1b[J")
    sys.stdout.flush()


def watch(begin: Callable[[int, Sight], SteppedFill], seed: int) -> Fill:
    """Gives the last fill that was completed when the watcher quits."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("--watch needs a terminal")
    run, earlier, stepwise, interrupted = None, None, True, False

    def sight(part: int, pattern: Callable[[], Puzzle]) -> None:
        nonlocal stepwise
        key = read_key(_STEP_SECONDS if stepwise else 0)
        if key in _QUITTING:
            raise KeyboardInterrupt
        stepwise ^= key == "f"
        _draw(pattern(), (), f"seed {seed}: moving blocks, pattern {part + 1}", stepwise)

    try:
        with _own_screen(), _keyboard() as read_key:
            run = begin(seed, sight)
            while (key := read_key(_STEP_SECONDS if stepwise or run.over else 0)) not in _QUITTING:
                if key == " ":
                    earlier = run.result() or earlier
                    run = begin(seed := seed + 1, sight)
                stepwise ^= key == "f"
                run.advance(stepwise)
                _draw_run(run, stepwise)
    except KeyboardInterrupt:
        interrupted = True
    if fill := (run and run.result()) or earlier:
        return replace(fill, interrupted=interrupted)
    if run and run.over:
        raise NoFillError(run.state(), proved=True)
    raise KeyboardInterrupt
