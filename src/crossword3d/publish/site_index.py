"""The site's front page and its archive of dailies."""

from __future__ import annotations

import datetime
import itertools
import json
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from crossword3d.errors import plural
from crossword3d.model.geometry import Axis, size_name
from crossword3d.model.puzzle import Puzzle
from crossword3d.publish.bundle import script, styles
from crossword3d.publish.figures import Figure, Text, cube_figure, plane_figure, sudoku_figure, svg
from crossword3d.publish.opening import Playable
from crossword3d.publish.page import progress_key, static_page

_NEWSPRINT = "#efe8d8"
_RECENT_DAILIES = 6
_EPOCH = datetime.date(1970, 1, 1)


class Listing(NamedTuple):
    slug: str
    item: Playable
    date: datetime.date | None
    file_name: str


def _picture(item: Playable) -> Figure:
    if not isinstance(item, Puzzle):
        return (
            sudoku_figure(item.givens, _NEWSPRINT)
            if item.flat
            else cube_figure((9, 9, 9), frozenset())
        )
    if not item.flat:
        return cube_figure(item.size, item.blocks)
    figure = plane_figure(item, Axis.Z, 0, False, _NEWSPRINT)
    return figure._replace(items=[shape for shape in figure.items if not isinstance(shape, Text)])


def _card(listing: Listing) -> str:
    slug, item, date, file_name = listing
    if isinstance(item, Puzzle):
        facts = f"{size_name(item.size)} · {plural(len(item.entries), 'entry', 'entries')}"
    else:
        facts = f"{item.given_count} givens"
    title = item.title or file_name
    lines = "<br>".join(
        map(escape, filter(None, [str(date or ""), getattr(item, "author", ""), facts]))
    )
    return (
        f'<li><a class="play" href="play/{slug}.html">{svg(_picture(item), "")}<h3>{escape(title)}</h3></a>'
        f'<p>{lines}</p><p><span data-progress="{escape(progress_key(item))}"></span>'
        f'<a href="print/{slug}.html" aria-label="Print {escape(title)}">Print</a></p></li>\n'
    ).replace('role="img" aria-label=""', 'aria-hidden="true"')


def _data(name: str, value: object) -> str:
    """An attribute for web/site.js."""
    return f' data-{name}="{escape(json.dumps(value))}"'


def _section(heading: str, listings: Iterable[Listing], data: str = "") -> str:
    cards = "".join(map(_card, listings))
    return (
        f"<section><h2{data}>{escape(heading)}</h2>\n<ul>{cards}</ul></section>\n" if cards else ""
    )


def newest_dailies(listings: Sequence[Listing]) -> list[Listing]:
    return sorted(
        (item for item in listings if item.date), key=lambda item: str(item.date), reverse=True
    )


def _page(title: str, links: dict[str, str], sections: Iterable[str]) -> str:
    nav = "".join(f'<a href="{target}.html">{name}</a>' for target, name in links.items())
    body = f"<header><h1>{escape(title)}</h1><nav>{nav}</nav></header>\n<main>{''.join(sections)}</main>"
    return static_page(title, "en", styles("base", "site"), body, script("site.js"), "index.html")


def _streak(dailies: Sequence[Listing]) -> str:
    days = itertools.groupby(dailies, lambda daily: daily.date)
    keys = [[progress_key(daily.item) for daily in day] for _, day in days]
    return f'<p class="streak"{_data("streak", keys)}></p>\n' if keys else ""


def index_page(
    title: str, listings: Sequence[Listing], today: datetime.date, utc_offset: int, workshop: bool
) -> str:
    dailies = newest_dailies(listings)
    links = {"archive": "Archive"} if dailies else {}
    sections = [
        _streak(dailies),
        _section(
            "Today's puzzle",
            (item for item in dailies if item.date == today),
            _data("day", [(today - _EPOCH).days, utc_offset]),
        ),
        _section("Recent days", [item for item in dailies if item.date != today][:_RECENT_DAILIES]),
        _section("Puzzles", (item for item in listings if not item.date)),
    ]
    links["sudoku"] = "Sudoku"
    if workshop:
        links["workshop"] = "Workshop"
    return _page(title, links, sections)


def archive_page(title: str, listings: Sequence[Listing]) -> str:
    months = itertools.groupby(newest_dailies(listings), lambda item: f"{item.date:%B %Y}")
    return _page(f"{title}: archive", {"index": "Home"}, (_section(*month) for month in months))
