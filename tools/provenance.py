"""Whether the shipped data is what its builders would give, without their large sources.

Each builder records a digest of what it read here and of what it wrote. The tests compare them
with today's, so neither a changed input nor an edited output goes unnoticed.
"""

from __future__ import annotations

import hashlib
import json
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RECORD = "tools/provenance.json"
_DATA = "src/crossword3d/data"
_COMMON = (
    "tools/sources.py",
    "tools/build_words.py",
    "tools/offensive/*",
    f"{_DATA}/languages.json",
)
_LISTS = f"{_DATA}/words/*/*.txt"
_BANK = f"{_DATA}/clues/en"

BUILDERS = {
    "build_words.py": (_COMMON, (_LISTS, f"{_DATA}/words/*.txt")),
    "build_clues.py": (
        (*_COMMON, "tools/build_clues.py", "tools/inflect.py", _LISTS, f"{_BANK}/*"),
        (f"{_DATA}/clues/*.t??", f"{_DATA}/daily/names.txt"),
    ),
}
"""What each reads and writes. The versions of the Debian packages are in sources.py."""


def _digest(root: Path, patterns: tuple[str, ...]) -> str:
    digest = hashlib.sha256()
    paths = {path.relative_to(root).as_posix() for each in patterns for path in root.glob(each)}
    for name in sorted(paths):
        content = (root / name).read_bytes()
        if name.startswith(_BANK):
            # Only its answers are read, so a clue can be reworded without a rebuild.
            content = re.sub(rb"\t.*", b"", content) if name.endswith(".tsv") else content
        digest.update(name.encode() + hashlib.sha256(content).digest())
    return digest.hexdigest()


def _digests(root: Path, builder: str) -> dict[str, str]:
    inputs, outputs = BUILDERS[builder]
    return {"inputs": _digest(root, inputs), "outputs": _digest(root, outputs)}


def _recorded(root: Path) -> dict[str, dict[str, str]]:
    return json.loads((root / RECORD).read_bytes()) if (root / RECORD).exists() else {}


def record(builder: str, root: Path = ROOT) -> None:
    digests = {**_recorded(root), builder: _digests(root, builder)}
    (root / RECORD).write_bytes(json.dumps(digests, indent=2, sort_keys=True).encode() + b"\n")


def complaints(root: Path = ROOT) -> list[str]:
    return [
        f"the {side} of tools/{builder} have changed since it last ran: run it again"
        for builder in BUILDERS
        for side, digest in _digests(root, builder).items()
        if _recorded(root).get(builder, {}).get(side) != digest
    ]
