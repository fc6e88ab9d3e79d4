"""The model-written themes, and which one suits a date."""

from __future__ import annotations

import datetime
from functools import cache
from typing import NamedTuple

from crossword3d.errors import InputError, first_few, shorten
from crossword3d.files import package_bytes
from crossword3d.model.naming import plain_name

_SEASONAL_EVERY = 3


class Theme(NamedTuple):
    title: str
    when: tuple[str, ...]
    """Days as MM-DD, or months as MM. With neither, it suits any time of year."""
    words: tuple[str, ...]


@cache
def themes() -> tuple[Theme, ...]:
    lines = package_bytes("data", "daily", "themes.tsv").decode().splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return tuple(
        Theme(title, tuple(when.split()), tuple(words.split())) for title, when, words in rows
    )


def theme_named(name: str) -> Theme:
    wanted = plain_name(name)
    exact = [theme for theme in themes() if plain_name(theme.title) == wanted]
    matches = exact or [theme for theme in themes() if wanted in plain_name(theme.title)]
    if len(matches) != 1:
        known = first_few([theme.title for theme in matches or themes()], 100)
        raise InputError(f"no one theme is called '{shorten(name)}': choose from {known}")
    return matches[0]


def _easter(year: int) -> datetime.date:
    """By the Gregorian computus."""
    golden, century = year % 19, year // 100
    moon = (19 * golden + century - century // 4 - (8 * century + 13) // 25 + 15) % 30
    moon -= moon == 29 or (moon == 28 and golden > 10)
    full_moon = datetime.date(year, 3, 21) + datetime.timedelta(moon)
    return full_moon + datetime.timedelta(7 - full_moon.isoweekday() % 7)


def themes_for(date: datetime.date) -> list[Theme]:
    """Best first: the day's holiday, every few days the season, and otherwise a topic in turn."""
    today = {f"{date:%m-%d}", "easter" if date == _easter(date.year) else ""}
    holidays = [theme for theme in themes() if today.intersection(theme.when)]
    seasons = [theme for theme in themes() if f"{date:%m}" in theme.when]
    topics = [theme for theme in themes() if not theme.when]
    rounds, phase = divmod(date.toordinal(), _SEASONAL_EVERY)

    def rotated(group: list[Theme], turns: int) -> list[Theme]:
        return group[turns % len(group) :] + group[: turns % len(group)]

    seasonal = rotated(seasons, rounds)[:1] if phase == 0 else []
    return holidays + seasonal + rotated(topics, date.toordinal() - rounds)
