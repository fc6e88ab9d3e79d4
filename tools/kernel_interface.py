"""Reads the kernel's header, so that neither Python nor the page restates any of it."""

from __future__ import annotations

import json
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COPY = ROOT / "src" / "crossword3d" / "data" / "kernel.json"


def _constants(header: str) -> dict[str, int]:
    constants = {}
    for body in re.findall(r"enum \{(.*?)\}", header, re.S):
        value = -1
        for name, given in re.findall(r"XW_(\w+)(?: = (-?\d+))?", body):
            constants[name] = value = int(given) if given else value + 1
    return constants


def _structs(header: str, constants: dict[str, int]) -> dict[str, object]:
    structs: dict[str, object] = {}
    for body, name in re.findall(r"typedef struct \{(.*?)\} Xw(\w+);", header, re.S):
        lines = [line.split(None, 1) for line in body.split(";")[:-1]]
        (kind,) = {kind for kind, _ in lines}
        fields = re.findall(r"(\w+)(?:\[(?:XW_)?(\w+)\])?", " ".join(names for _, names in lines))
        counts = {field: int(constants.get(count, count or 1)) for field, count in fields}
        structs[name] = {"type": kind, "fields": counts}
    return structs


def _functions(header: str) -> dict[str, list[str]]:
    """The type of each one's result, then of its arguments."""
    return {
        name: [
            "pointer" if "*" in text else text.split()[0]
            for text in (result, *arguments.split(","))
            if text is result or text != "void"
        ]
        for result, name, arguments in re.findall(
            r"\nXW_API ([^(]*?)(xw_\w+)\((.*?)\);", header, re.S
        )
    }


def interface() -> str:
    header = re.sub(r"/\*.*?\*/", "", (ROOT / "kernel" / "crossword3d.h").read_text(), flags=re.S)
    constants = _constants(header)
    parts = {
        "constants": constants,
        "structs": _structs(header, constants),
        "functions": _functions(header),
    }
    groups = (
        f'  "{group}": {{\n'
        + ",\n".join(f'    "{name}": {json.dumps(value)}' for name, value in members.items())  # type: ignore[attr-defined]
        + "\n  }"
        for group, members in parts.items()
    )
    return "{\n" + ",\n".join(groups) + "\n}\n"


if __name__ == "__main__":
    COPY.write_text(interface())
