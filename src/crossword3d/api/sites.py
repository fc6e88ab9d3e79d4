"""Building a static site from a folder of puzzles."""

from __future__ import annotations

import datetime
from dataclasses import dataclass

from crossword3d.api.listening import QUIET, Listener
from crossword3d.api.requests import Withholding, WordChoice, withheld
from crossword3d.api.vocabulary import vocabulary
from crossword3d.disk import STANDARD_OUTPUT
from crossword3d.errors import InputError
from crossword3d.files import PathName
from crossword3d.lexicon.wordlist import at_least
from crossword3d.make.daily.archive import DEFAULT_ZONE, parse_date, utc_offset
from crossword3d.publish import site


@dataclass
class SiteRequest(WordChoice, Withholding):
    output: PathName = "site"
    force: bool = False
    title: str = "Crosswords"
    date: datetime.date | str = "today"
    timezone: str = DEFAULT_ZONE


def build_site(folder: PathName, request: SiteRequest, listener: Listener = QUIET) -> site.Built:
    if request.output == STANDARD_OUTPUT:
        raise InputError("a site is a folder, so it cannot go to standard output")
    today = parse_date(str(request.date), request.timezone)
    words = None
    if not request.no_design:
        words = at_least(vocabulary(request, listener).words, request.min_score)
    plan = site.Plan(request.title, today, utc_offset(request.timezone), words, withheld(request))
    built = site.build_site(folder, request.output, plan, request.force)
    for text in (*(f"left out {failure}" for failure in built.failures), *built.warnings):
        listener.warn(text)
    return built
