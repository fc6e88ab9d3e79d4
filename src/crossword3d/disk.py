"""Putting bytes on the disk, whole or not at all."""

from __future__ import annotations

import contextlib
import os
import stat

from crossword3d.errors import InputError
from crossword3d.files import PathName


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
