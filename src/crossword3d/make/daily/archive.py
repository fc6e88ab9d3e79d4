"""The folder of dailies, and the calendar it keeps."""

from __future__ import annotations

import datetime
import os
from typing import Callable

from crossword3d.errors import InputError, shorten
from crossword3d.files import PathName
from crossword3d.model.puzzle import Puzzle

DEFAULT_ZONE = "Asia/Tokyo"
DAYS_WITHOUT_REPEATS = 7


def _now_in(zone: str) -> datetime.datetime:
    import zoneinfo

    try:
        return datetime.datetime.now(zoneinfo.ZoneInfo(zone))
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        raise InputError(
            f"no time zone '{shorten(zone)}': name one such as Europe/London"
        ) from None


def today_in(zone: str) -> datetime.date:
    return _now_in(zone).date()


def utc_offset(zone: str) -> int:
    """In minutes, as it is now."""
    return int((_now_in(zone).utcoffset() or datetime.timedelta()).total_seconds() // 60)


def as_date(text: str) -> datetime.date | None:
    try:
        date = datetime.date.fromisoformat(text)
    except ValueError:
        return None
    return date if date.isoformat() == text and 1900 <= date.year <= 9000 else None


def parse_date(text: str, zone: str) -> datetime.date:
    today = today_in(zone)
    date = {"today": today, "tomorrow": today + datetime.timedelta(1)}.get(text.lower()) or as_date(
        text
    )
    if date is None:
        raise InputError(f"a date is today, tomorrow or like 2027-01-31, not '{shorten(text)}'")
    return date


def path_for(folder: PathName, date: datetime.date) -> str:
    return os.path.join(folder, f"{date}.json")


def recent_words(
    folder: PathName, date: datetime.date, read: Callable[[str], Puzzle | None]
) -> dict[str, datetime.date]:
    """The answers of the previous seven days, and when each was used."""
    used = {}
    for days in range(DAYS_WITHOUT_REPEATS, 0, -1):
        day = date - datetime.timedelta(days)
        if os.path.exists(path := path_for(folder, day)) and (puzzle := read(path)):
            used.update({entry.answer: day for entry in puzzle.entries})
    return used
