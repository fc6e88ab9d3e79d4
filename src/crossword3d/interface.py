"""The kernel's constants, structs and functions, as kernel/crossword3d.h declares them."""

from __future__ import annotations

import json
import struct
from collections.abc import Sequence

from crossword3d.files import package_bytes

_DECLARED = json.loads(package_bytes("data", "kernel.json"))
_CODES = {"double": "d", "int32_t": "i", "uint16_t": "H"}

XW: dict[str, int] = _DECLARED["constants"]
"""By name, without the prefix."""
FUNCTIONS: dict[str, list[str]] = _DECLARED["functions"]


class Struct:
    def __init__(self, name: str) -> None:
        self.fields: dict[str, int] = _DECLARED["structs"][name]["fields"]
        code = _CODES[_DECLARED["structs"][name]["type"]]
        self._layout = struct.Struct(f"<{sum(self.fields.values())}{code}")
        self.size = self._layout.size

    def pack(self, **values: float | Sequence[int]) -> bytes:
        """Every field must be given. An array is cut to fit, or padded with zeros."""
        flat: list[float] = []
        for name, count in self.fields.items():
            value = values[name]
            flat += [value] if isinstance(value, (int, float)) else [*value, *[0] * count][:count]
        return self._layout.pack(*flat)

    def unpack(self, data: bytes) -> dict[str, float]:
        """For a struct that holds no array."""
        return dict(zip(self.fields, self._layout.unpack(data)))
