"""Putting bytes on the disk, whole or not at all."""

from __future__ import annotations

import contextlib
import itertools
import os
import stat
import sys
from collections.abc import Iterator
from typing import NamedTuple

from crossword3d.errors import InputError
from crossword3d.files import PathName
from crossword3d.terminal import harmless

if sys.platform != "win32":
    import fcntl

STANDARD_OUTPUT = "-"


class Saved(NamedTuple):
    files: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    """What the format could not hold."""
    kept: tuple[str, ...] = ()
    """Copies of the old files that held a person's work."""
    warnings: tuple[str, ...] = ()

    def plus(self, other: Saved) -> Saved:
        return Saved(*(mine + theirs for mine, theirs in zip(self, other)))


def write_whole(path: PathName, data: bytes) -> None:
    """Writes beside the target and renames, so no reader ever sees part of a file."""
    try:
        mode = os.stat(path).st_mode if os.path.exists(path) else None
        if mode is not None and not stat.S_ISREG(mode):
            with open(path, "wb") as device:
                device.write(data)
        else:
            _replace(os.path.realpath(path), data, mode)
    except BrokenPipeError:
        raise
    except OSError as error:
        reason = (error.strerror or "").lower()
        raise InputError(f"cannot write {os.fspath(path)}: {reason}") from None


def _replace(target: str, data: bytes, mode: int | None) -> None:
    folder, name = os.path.split(target)
    os.makedirs(folder, exist_ok=True)
    draft = os.path.join(folder, f".{name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            os.chmod(draft, stat.S_IMODE(mode))
        os.replace(draft, target)
    finally:
        with contextlib.suppress(OSError):
            os.remove(draft)


def write_out(data: bytes) -> None:
    if sys.stdout.isatty() or not hasattr(sys.stdout, "buffer"):
        sys.stdout.write(harmless(data.decode(errors="replace")))
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(data)


def unused_name(path: str, tag: str) -> str:
    """Such as puzzle.old.json, or else puzzle.old2.json."""
    stem, suffix = os.path.splitext(path)
    names = (f"{stem}.{tag}{copy if copy > 1 else ''}{suffix}" for copy in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))


def keep_copy(path: str) -> str:
    """Copies a file to a new name beside it, and gives that name."""
    copy = unused_name(path, "old")
    try:
        with open(path, "rb") as file:
            _replace(os.path.abspath(copy), file.read(), os.stat(path).st_mode)
    except OSError as error:
        raise InputError(f"cannot write {copy}: {(error.strerror or '').lower()}") from None
    return copy


@contextlib.contextmanager
def turn_at(path: str) -> Iterator[None]:
    """Waits until no other process has a turn at this file's folder, where folders can be locked.

    The file itself cannot carry the lock, because each write replaces it.
    """
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                folder = os.open(os.path.dirname(os.path.realpath(path)), os.O_RDONLY)
                stack.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
        yield
