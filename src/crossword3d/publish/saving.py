"""The one writer. It takes the format from the name, warns of what the format cannot hold, and
never lets a person's work go."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from crossword3d.disk import STANDARD_OUTPUT, Saved, keep_copy, write_out, write_whole
from crossword3d.errors import InputError
from crossword3d.files import PathName, encode
from crossword3d.formats.writing import SUFFIXES, serialise
from crossword3d.model.puzzle import Puzzle
from crossword3d.publish.guarding import (
    existing_content,
    held_by,
    is_published,
    refuse_loss,
    work_lost,
    would_replace,
)
from crossword3d.publish.opening import Playable
from crossword3d.sudoku import file as sudoku_file

PUBLISHED = {".html": "html", ".htm": "html", ".pdf": "pdf"}
NAMED = {**SUFFIXES, **PUBLISHED}


class Target(NamedTuple):
    path: str
    format: str
    force: bool = False
    plain: bool = False
    inputs: Sequence[PathName] = ()
    """The files that the job read."""
    settings: Mapping[str, bool] | None = None
    """For a page."""

    @property
    def published(self) -> bool:
        return self.format in PUBLISHED.values()

    @property
    def is_input(self) -> bool:
        there = self.path != STANDARD_OUTPUT and os.path.isfile(self.path)
        return there and any(os.path.samefile(self.path, path) for path in self.inputs)


def named_format(path: PathName) -> str | None:
    return NAMED.get(os.path.splitext(path)[1].lower())


def in_folder(output: PathName, usual_name: str) -> str:
    """If `output` is a folder, a file in it."""
    path = os.fspath(output)
    is_folder = path.endswith(("/", os.sep)) or (path != STANDARD_OUTPUT and os.path.isdir(path))
    return os.path.join(path, usual_name) if is_folder else path


def target_for(
    output: PathName,
    usual_name: str,
    force: bool = False,
    plain: bool = False,
    inputs: Sequence[PathName] = (),
) -> Target:
    """`usual_name` names a file in a folder, and gives the format where `output` names none."""
    path = in_folder(output, usual_name)
    return Target(path, named_format(path) or named_format(usual_name) or "", force, plain, inputs)


def check(target: Target, item: Playable | None = None) -> None:
    """Refuses now what writing would refuse, so that no work is done in vain."""
    if not (target.force or target.path == STANDARD_OUTPUT or is_published(target.path)):
        refuse_loss(target.path, held_by(target.path), item, target.published)


def _put(target: Target, data: bytes, at_stake: Sequence[str] = ()) -> Saved:
    if target.path == STANDARD_OUTPUT:
        write_out(data)
        return Saved((target.path,))
    saved = Saved((target.path,))
    if at_stake:
        copy = keep_copy(target.path)
        warning = f"kept the old {target.path} as {copy}, for its {', '.join(at_stake)}"
        saved = saved._replace(kept=(copy,), warnings=(warning,))
    write_whole(target.path, data)
    return saved


def _is_free(target: Target, data: bytes) -> bool:
    if target.force or target.path == STANDARD_OUTPUT or not os.path.isfile(target.path):
        return True
    return os.path.getsize(target.path) == len(data) and existing_content(target.path) == data


def save_bytes(
    target: Target, data: bytes, item: Playable | None = None, refuse: bool = True
) -> Saved:
    """For a puzzle or a page that is already in the target's format."""
    if _is_free(target, data):
        return _put(target, data)
    held = held_by(target.path)
    if refuse:
        refuse_loss(target.path, held, item, target.published)
    return _put(target, data, work_lost(held, data, target.is_input))


def save_table(target: Target, data: bytes, objection: str = "", keep: bool = False) -> Saved:
    """For a clue sheet or a word list. `objection` says what the old file holds that must stay."""
    if target.format not in ("", "grid"):
        raise InputError(f"this is a table of text, so it cannot be saved as {target.path}")
    if _is_free(target, data):
        return _put(target, data)
    if objection and existing_content(target.path).strip():
        raise would_replace(target.path, objection)
    return _put(target, data, ["added text"] * keep)


def _published(item: Playable, target: Target) -> tuple[bytes, list[str]]:
    # Imported late: most commands make no page, and fewer still a PDF.
    if target.format == "html":
        from crossword3d.publish.page import page_for

        return encode(page_for(item, target.settings)), []
    from crossword3d.publish.printing import booklet

    return booklet([item], "pdf")


def save(item: Playable, target: Target, refuse: bool = True) -> Saved:
    lost: list[str] = []
    if target.published:
        data, warnings = _published(item, target)
    elif isinstance(item, Puzzle):
        data, lost = serialise(item, target.format, target.plain)
        warnings = [f"{target.format} files cannot hold {', '.join(lost)}"] * bool(lost)
    elif target.format in ("crossword3d", "grid"):
        data, warnings = sudoku_file.dump(item), []
    else:
        raise InputError(f"{target.format} files cannot hold a sudoku: use .json, .html or .pdf")
    remarks = Saved(lost=tuple(lost), warnings=tuple(warnings))
    return remarks.plus(save_bytes(target, data, item, refuse))


def _beside(target: Target, suffix: str) -> Target:
    return target._replace(path=os.path.splitext(target.path)[0] + suffix, format=NAMED[suffix])


def with_companions(target: Target, page: bool = False) -> list[Target]:
    """A new puzzle's page or PDF has its data beside it, and `page` asks for a page in any case."""
    if target.published:
        return [_beside(target, ".json"), target]
    return [target, _beside(target, ".html")] if page else [target]


def check_new(targets: Sequence[Target], item: Playable | None = None) -> None:
    for target in targets[-1:] if targets and targets[-1].format == "pdf" else targets:
        check(target, item)


def save_new(item: Playable, targets: Sequence[Target]) -> Saved:
    """Whoever asks for a PDF has not named the file beside it, so that one never stops them."""
    saved = Saved()
    for target in targets:
        refuse = target.published or targets[-1].format != "pdf"
        saved = saved.plus(save(item, target, refuse))
    return saved
