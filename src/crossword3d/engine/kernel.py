"""The compiled library, as kernel/crossword3d.h declares it."""

from __future__ import annotations

import ctypes
import mmap
import os
import sys
from ctypes import c_double, c_int32, c_void_p
from functools import cache
from typing import Any

from crossword3d.errors import InputError
from crossword3d.files import PACKAGE

LIBRARIES = os.path.join(PACKAGE, "engine", "lib")

_INT, _REAL, _POINTER = c_int32, c_double, c_void_p
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "xw_table_bytes": (_REAL, _POINTER),
    "xw_table_build": (_POINTER, _POINTER, _POINTER, _POINTER, _POINTER, _POINTER),
    "xw_solver_bytes": (_REAL, _INT, _INT, _INT),
    "xw_solver_make": (_POINTER, _POINTER, _REAL, _INT, _INT, _POINTER, _POINTER),
    "xw_set_letters": (None, _POINTER, _POINTER, _INT),
    "xw_set_endings": (None, _POINTER, _POINTER, _INT),
    "xw_start": (None, _POINTER, _POINTER),
    "xw_run": (_INT, _POINTER, _REAL),
    "xw_report": (None, _POINTER, _POINTER),
    "xw_best_letters": (None, _POINTER, _POINTER),
    "xw_current_letters": (None, _POINTER, _POINTER),
    "xw_estimate": (_REAL, _POINTER, _INT, _POINTER, _POINTER),
    "xw_pattern": (_INT, _POINTER, _REAL, _POINTER),
    "xw_sudoku_bytes": (_REAL,),
    "xw_sudoku_make": (_INT, _POINTER, _INT, _INT, _REAL, _INT, _POINTER),
    "xw_sudoku_solve": (_INT, _POINTER, _INT, _POINTER, _INT, _POINTER),
    "xw_sudoku_grade": (_INT, _POINTER, _INT, _POINTER),
    "xw_branch": (_INT, _POINTER, _POINTER),
}


def library_path(name: str) -> str:
    suffix = {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")
    return os.path.join(LIBRARIES, name + suffix)


def load(path: str) -> ctypes.CDLL:
    try:
        library = ctypes.CDLL(path)
    except OSError as error:
        raise InputError(
            f"the kernel will not load, so install crossword3d again: {error}"
        ) from None
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


@cache
def kernel() -> ctypes.CDLL:
    """The fastest build this processor can run. Its calls release the GIL."""
    portable = load(library_path("kernel"))
    return load(library_path("kernel-avx2")) if portable.xw_has_avx2() else portable


def reserve(size: float) -> ctypes.Array[ctypes.c_char]:
    """Memory for the kernel. Pages it never touches cost nothing."""
    options = {} if sys.platform == "win32" else {"flags": mmap.MAP_PRIVATE}
    try:
        return (ctypes.c_char * int(size)).from_buffer(mmap.mmap(-1, int(size), **options))
    except OSError:
        raise MemoryError from None
