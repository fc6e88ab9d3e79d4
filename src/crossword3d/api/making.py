"""Making a whole puzzle: a grid, its fill and its clues."""

from __future__ import annotations

import os
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from crossword3d.api.designing import PATTERN_FIELDS, Shape
from crossword3d.api.filling import FillRequest, finish, opened, run_search, search_for
from crossword3d.api.listening import QUIET, Listener
from crossword3d.api.requests import Paths, announced, listed, warn_of_unused
from crossword3d.api.results import Made, delivered, reviewed, targets_of, worded
from crossword3d.api.themes import design_for, read_theme, warn_about_theme
from crossword3d.api.vocabulary import read_own_bank
from crossword3d.disk import STANDARD_OUTPUT
from crossword3d.errors import InputError, NoFillError, shorten
from crossword3d.files import PathName
from crossword3d.formats.word_sheet import read_sheet
from crossword3d.lexicon.bank import BANKED_SCORE
from crossword3d.lexicon.wordlist import is_banked
from crossword3d.make.chance import checked_seed
from crossword3d.make.clues.drafting import draft_clues
from crossword3d.make.clues.sources import OwnBank
from crossword3d.make.filling import Drawn, Settings
from crossword3d.make.freeform import lay_out
from crossword3d.make.making import Givens, Sight, fillable_grid
from crossword3d.make.titles import title_for
from crossword3d.model.authorship import Origin, stamped
from crossword3d.model.geometry import parse_size
from crossword3d.model.letters import DEFAULT_LANGUAGE
from crossword3d.model.puzzle import Puzzle
from crossword3d.publish.saving import Target, check_new, save

_CREDITS = ("title", "author", "copyright", "notes")
_NOT_FOR_FREEFORM = (
    *PATTERN_FIELDS,
    *("words", "exclude", "min_score", "pins", "prefer", "prefer_files", "quality"),
    *("time", "first", "polish", "jobs", "checkpoint", "cluster", "around", "theme", "theme_words"),
)


@dataclass
class MakeRequest(FillRequest, Shape):
    source: PathName | None = None
    """A sheet of your own words, for the freeform style."""
    depth: int | None = None
    theme: Paths = ()
    """Sheets of words, with or without clues, to build the grid round."""
    theme_words: str | Sequence[str] = ()
    around: Puzzle | PathName | None = None
    """A grid whose letters and blocks stay."""
    no_clues: bool = False
    clue_command: str | None = None
    clue_timeout: float = 120


class UnfilledError(NoFillError):
    """A grid was drawn but not filled. `kept` names the file that holds it, if there is one."""

    def __init__(self, cause: NoFillError, seed: int, kept: str | None) -> None:
        super().__init__(f"{cause} (seed {seed})", cause.proved)
        self.kept = kept


def _clued(puzzle: Puzzle, own: OwnBank, request: MakeRequest, listener: Listener) -> Puzzle:
    if request.no_clues:
        warn_of_unused(request, ["clue_command"], "--no-clues", listener)
        return puzzle
    if request.clue_command:
        # Imported late: few puzzles need another process.
        from crossword3d.make.clues.command import clues_from_command

        try:
            puzzle, problems = clues_from_command(
                puzzle, request.clue_command, request.clue_timeout
            )
        except InputError as error:
            problems = [str(error)]
        except KeyboardInterrupt:
            problems = ["the clue command was interrupted"]
        for text in problems:
            listener.warn(text)
    return draft_clues(puzzle, request.level, own)


def _freeform(request: MakeRequest, targets: list[Target], listener: Listener) -> Made:
    if not request.source:
        raise InputError("the freeform style needs --from FILE, a list of your words")
    warn_of_unused(request, _NOT_FOR_FREEFORM, "the freeform style", listener)
    if listener.watcher:
        listener.warn("the freeform style ignores --watch")
    seed, language = checked_seed(request.seed), request.language or DEFAULT_LANGUAGE
    bounds = parse_size(request.size) if request.size else None
    sheet = read_sheet(request.source)
    layout = lay_out(sheet.rows, language, seed, request.depth, bounds)
    for word, reason in zip(layout.unplaced, layout.reasons):
        listener.warn(f"could not place {shorten(word)}: {reason}")
    own = read_own_bank(request.own_clues, layout.puzzle.language)
    titled = replace(layout.puzzle, title=sheet.title or title_for(layout.puzzle))
    puzzle = worded(_clued(titled, own, request, listener), request)
    concerns = reviewed(puzzle, "medium", listener)
    saved = delivered(puzzle, targets, listener)
    return Made(puzzle, seed, saved, concerns, unplaced=layout.unplaced)


def _keep_grid(grid: Puzzle, targets: list[Target], listener: Listener) -> str | None:
    if not targets or targets[0].path == STANDARD_OUTPUT:
        return None
    path = os.path.splitext(targets[0].path)[0] + ".grid.json"
    target = targets[0]._replace(path=path, format="crossword3d")
    announced(save(stamped(grid, Origin()), target, refuse=False), listener)
    return path


def _patterned(request: MakeRequest, targets: list[Target], listener: Listener) -> Made:
    began = time.monotonic()
    around = opened(request.around) if request.around else None
    search = search_for(request, listener, around.language if around else DEFAULT_LANGUAGE)
    theme = read_theme(request.theme, request.theme_words, search.words.language)
    design = design_for(request, theme.words, around)
    if theme.words and is_banked(search.words) and not design.is_dense:
        # A theme is not worth obscure words round it.
        least = max(search.settings.min_score, BANKED_SCORE)
        search = search._replace(settings=replace(search.settings, min_score=least))
    givens, resize = Givens(search.pins, theme.words, around), request.size is None and not around
    check_new(targets)
    drawn: list[Drawn] = []

    def draw(settings: Settings, sight: Sight) -> Drawn:
        drawn.append(fillable_grid(design, search.words, settings, givens, resize, sight))
        for text in () if listener.watcher or theme.words else design.warnings(drawn[-1].grid):
            listener.warn(text)
        return drawn[-1]

    try:
        fill = run_search(draw, search, listener, began)
    except NoFillError as error:
        if listener.watcher or not drawn:
            raise
        kept = _keep_grid(drawn[-1].grid, targets, listener)
        raise UnfilledError(error, search.seed, kept) from None
    left_out = [*theme.left_out, *drawn[-1].left_out]
    warn_about_theme(fill.puzzle, theme.words, left_out, design, listener)
    title = theme.title or search.preferred.title or title_for(fill.puzzle)
    puzzle = replace(fill.puzzle, title=title)
    if around:
        puzzle = replace(
            puzzle, **{name: getattr(around, name) or getattr(puzzle, name) for name in _CREDITS}
        )
    fill = replace(fill, puzzle=_clued(puzzle, search.own, request, listener))
    origin = None if request.clue_command or theme.words or around else Origin(invented_title=True)
    made = finish(fill, origin, search, request, targets, listener)
    return made._replace(unplaced=[item.word for item in left_out])


def make_puzzle(request: MakeRequest, listener: Listener = QUIET) -> Made:
    """Designs a grid, fills it, clues it and, given an output, saves it."""
    targets = targets_of(request, "puzzle.html", request.page)
    if request.style == "freeform" and request.theme and not request.source:
        request = replace(request, source=listed(request.theme)[0], theme=())
    if request.style == "freeform" or (request.source and not request.style):
        return _freeform(request, targets, listener)
    if request.source or request.depth is not None:
        raise InputError("--from and --depth go with --style freeform; --theme suits any style")
    return _patterned(request, targets, listener)
