"""The Debian packages that the shipped data is built from, read where apt installs them."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "src" / "crossword3d" / "data"
WORDNET = Path("/usr/share/wordnet")
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")

VERSIONS = {
    "scowl": "2020.12.07-2",
    "wordnet-base": "1:3.0-37",
    "wngerman": "20161207-11",
    "wspanish": "1.0.30",
    "wfrench": "1.2.7-2",
    "witalian": "1.10",
    "wdutch": "1:2.20.19-2",
}


def read_source(path: Path) -> str:
    if not path.exists():
        raise SystemExit(f"error: {path} is missing: apt-get install {' '.join(VERSIONS)}")
    try:
        return path.read_text("utf-8")
    except UnicodeDecodeError:
        return path.read_text("latin-1")


def licence_of(package: str) -> str:
    return read_source(Path("/usr/share/doc") / package / "copyright")


def tag_counts() -> Iterator[tuple[str, int, int, int]]:
    """Lemma, part of speech (1 to 5), sense number, and its count in WordNet's tagged texts."""
    for line in read_source(WORDNET / "cntlist.rev").splitlines():
        key, sense, count = line.split()
        lemma, _, rest = key.partition("%")
        yield lemma, int(rest[0]), int(sense), int(count)


def wordnet_records(name: str) -> Iterator[str]:
    lines = read_source(WORDNET / name).splitlines()
    return (line for line in lines if not line.startswith(" "))


def write_text(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
