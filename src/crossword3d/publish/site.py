"""A static site from a folder of puzzles. Every link is relative."""

from __future__ import annotations

import datetime
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from crossword3d.errors import InputError
from crossword3d.files import PathName, encode
from crossword3d.lexicon.wordlist import WordList
from crossword3d.make.clues.sources import suggestion_lines
from crossword3d.make.daily.archive import as_date
from crossword3d.model.puzzle import Puzzle
from crossword3d.publish.assets import check_asset, is_foreign, save_asset, slug_of
from crossword3d.publish.booklet import Paper, sheets_for
from crossword3d.publish.guarding import existing_content, is_published
from crossword3d.publish.installing import SERVICE_WORKER, digest, identity_files, service_worker
from crossword3d.publish.opening import read_any
from crossword3d.publish.page import page_for, workshop_page
from crossword3d.publish.print_html import print_page
from crossword3d.publish.saving import Target, check, save_bytes
from crossword3d.publish.site_index import Listing, archive_page, index_page, newest_dailies

_SUFFIXES = (".json", ".puz", ".ipuz", ".jpz", ".xd", ".exolve", ".xml", ".txt", ".gz")
_DAILIES_AHEAD = 14
_OTHERS_AHEAD = 30


class Plan(NamedTuple):
    title: str
    today: datetime.date
    utc_offset: int
    """Of the zone whose today it is, in minutes."""
    words: WordList | None
    """For the workshop, if there is to be one."""
    settings: Mapping[str, bool]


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
        stem = slug = slug_of(path.stem)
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
    """The pages from earlier builds, told from any that were put there by the links they hold."""
    pages = set()
    for page in root.glob("play/*.html"):
        link = f'"print":"{_links(page.stem)["print"]}"'
        if is_published(str(page)) and encode(link) in page.read_bytes():
            pages |= {page, root / "print" / page.name}
    for name, sign in (("archive.html", b'href="play/'), ("workshop.html", b'"home":"index.html"')):
        if sign in existing_content(str(root / name)):
            pages.add(root / name)
    return {page for page in pages if is_published(str(page))}


def _pages(listings: Sequence[Listing], plan: Plan) -> Iterator[tuple[str, str]]:
    for slug, item, _, _ in listings:
        yield f"play/{slug}.html", page_for(item, {**_links(slug), **plan.settings})
        sheets = sheets_for([item], False)
        yield f"print/{slug}.html", print_page(sheets, Paper(), getattr(item, "language", "en"))
    if plan.words is not None:
        clues = suggestion_lines(plan.words.language)
        yield "workshop.html", workshop_page(plan.words, clues, home="index.html")
    yield "sudoku.html", page_for(None, {"home": "index.html", **plan.settings})
    if any(listing.date for listing in listings):
        yield "archive.html", archive_page(plan.title, listings)
    workshop = plan.words is not None
    yield "index.html", index_page(plan.title, listings, plan.today, plan.utc_offset, workshop)


def _stored_ahead(listings: Sequence[Listing], names: Iterable[str]) -> list[str]:
    """What a first visit downloads. Anything else is stored once it has been opened."""
    undated = [listing for listing in listings if not listing.date]
    chosen = newest_dailies(listings)[:_DAILIES_AHEAD] + undated[:_OTHERS_AHEAD]
    puzzles = [f"{kind}/{listing.slug}.html" for listing in chosen for kind in ("play", "print")]
    return [name for name in names if "/" not in name] + puzzles


def build_site(folder: PathName, output: PathName, plan: Plan, force: bool) -> Built:
    if not os.path.isdir(folder):
        raise InputError(f"no such folder: {os.fspath(folder)}")
    root, built = Path(output).resolve(), Built(os.path.join(output, "index.html"), [], [], [], [])
    check(Target(str(root / "index.html"), "html", force))
    check_asset(str(root / SERVICE_WORKER), force)
    listings = _gather(Path(folder), root, plan.today, built)
    stale, digests = _written_before(root), {}
    for name, page in _pages(listings, plan):
        target, data = Target(str(root / name), "html", force or root / name in stale), encode(page)
        built.warnings.extend(save_bytes(target, data).warnings)
        stale.discard(root / name)
        digests[name] = digest(data)
    for name, data in identity_files(plan.title).items():
        # The owner's own icon or manifest takes the place of ours.
        if not is_foreign(str(root / name)):
            save_asset(str(root / name), data, force)
        digests[name] = digest(existing_content(str(root / name)))
    worker = service_worker(digests, _stored_ahead(listings, digests))
    save_asset(str(root / SERVICE_WORKER), worker, force)
    # The page of a puzzle that was withdrawn must not stay public.
    for path in stale:
        path.unlink()
    return built
