"""A static site from a folder of puzzles. Every link is relative."""

from __future__ import annotations

import datetime
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from crossword3d.errors import InputError
from crossword3d.files import PathName, encode
from crossword3d.lexicon.wordlist import WordList
from crossword3d.make.clues.sources import suggestion_lines
from crossword3d.make.daily.archive import as_date
from crossword3d.model.puzzle import Puzzle
from crossword3d.publish.booklet import Paper, sheets_for
from crossword3d.publish.guarding import existing_content, is_published
from crossword3d.publish.opening import read_any
from crossword3d.publish.page import page_for, workshop_page
from crossword3d.publish.print_html import print_page
from crossword3d.publish.saving import Target, check, save_bytes
from crossword3d.publish.site_index import Listing, archive_page, index_page

_SUFFIXES = (".json", ".puz", ".ipuz", ".jpz", ".xd", ".exolve", ".xml", ".txt", ".gz")


class Built(NamedTuple):
    home: str
    """The path of the index page."""
    published: list[str]
    held_back: list[str]
    failures: list[str]
    warnings: list[str]


def _puzzle_files(folder: Path, output: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        generated = output != folder.resolve() and output in path.resolve().parents
        if path.suffix.lower() in _SUFFIXES and path.is_file() and not hidden and not generated:
            yield path


def _gather(folder: Path, output: Path, today: datetime.date, built: Built) -> list[Listing]:
    listings: dict[str, Listing] = {}
    for path in _puzzle_files(folder, output):
        try:
            item = read_any(path)
        except InputError as error:
            built.failures.append(str(error))
            continue
        # Almost any few words also read as a text grid.
        is_text = path.suffix.lower() == ".txt"
        if is_text and isinstance(item, Puzzle) and not any(entry.clue for entry in item.entries):
            built.warnings.append(f"left out {path}: it is text with no clues")
            continue
        date = as_date(path.name[:10]) or as_date(getattr(item, "date", ""))
        if date and date > today:
            built.held_back.append(str(path))
            continue
        stem = slug = re.sub(r"[^a-z0-9]+", "-", path.stem.lower()).strip("-")[:80] or "puzzle"
        copies = 1
        while slug in listings:
            slug = f"{stem}-{(copies := copies + 1)}"
        # A dated file from a newspaper is not one of this site's dailies.
        listings[slug] = Listing(slug, item, as_date(path.name[:10]), path.stem)
        built.published.append(str(path))
    return list(listings.values())


def _links(slug: str) -> dict[str, str]:
    return {"home": "../index.html", "print": f"../print/{slug}.html"}


def _written_before(root: Path) -> set[Path]:
    """The puzzles' pages from earlier builds. Only those link to a print page of their own name."""
    pages = set()
    for page in root.glob("play/*.html"):
        link = f'"print":"{_links(page.stem)["print"]}"'
        if is_published(str(page)) and encode(link) in page.read_bytes():
            pages |= {page, root / "print" / page.name}
    archive = root / "archive.html"
    if b'href="play/' in existing_content(str(archive)):
        pages.add(archive)
    return {page for page in pages if is_published(str(page))}


def build_site(
    folder: PathName,
    output: PathName,
    title: str,
    words: WordList,
    today: datetime.date,
    force: bool,
) -> Built:
    if not os.path.isdir(folder):
        raise InputError(f"no such folder: {os.fspath(folder)}")
    root, built = Path(output).resolve(), Built(os.path.join(output, "index.html"), [], [], [], [])
    check(Target(str(root / "index.html"), "html", force))
    listings = _gather(Path(folder), root, today, built)
    stale = _written_before(root)

    def put(name: str, page: str) -> None:
        target = Target(str(root / name), "html", force or root / name in stale)
        built.warnings.extend(save_bytes(target, encode(page)).warnings)
        stale.discard(root / name)

    for slug, item, _, _ in listings:
        put(
            f"play/{slug}.html",
            page_for(item, _links(slug)),
        )
        put(
            f"print/{slug}.html",
            print_page(sheets_for([item], False), Paper(), getattr(item, "language", "en")),
        )
    put("workshop.html", workshop_page(words, suggestion_lines(words.language), home="index.html"))
    put("sudoku.html", page_for(None, {"home": "index.html"}))
    if any(listing.date for listing in listings):
        put("archive.html", archive_page(title, listings))
    put("index.html", index_page(title, listings, today))
    # The page of a puzzle that was withdrawn must not stay public.
    for page in stale:
        page.unlink()
    return built
