"""The compiled library, as kernel/crossword3d.h declares it."""

from __future__ import annotations

import ctypes
import mmap
import os
import sys
from ctypes import c_double, c_int32, c_void_p
from functools import cache

from crossword3d.errors import InputError
from crossword3d.files import PACKAGE
from crossword3d.interface import FUNCTIONS

LIBRARIES = os.path.join(PACKAGE, "engine", "lib")

_TYPES = {"void": None, "int32_t": c_int32, "double": c_double, "pointer": c_void_p}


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
    for name, types in FUNCTIONS.items():
        function = getattr(library, name)
        function.restype, *function.argtypes = map(_TYPES.__getitem__, types)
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
