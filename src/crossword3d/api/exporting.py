"""Saving a puzzle that exists in another form: a page, or another program's file."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import NamedTuple

from crossword3d.api.listening import QUIET, Listener
from crossword3d.api.requests import (
    Output,
    Withholding,
    announced,
    name_from,
    warn_of_unused,
    withheld,
)
from crossword3d.disk import STANDARD_OUTPUT, Saved
from crossword3d.errors import InputError
from crossword3d.files import PathName
from crossword3d.formats.reading import read_puzzle
from crossword3d.formats.writing import SUFFIXES
from crossword3d.model.enumerations import enumerated
from crossword3d.model.planes import find_plane, slice_of
from crossword3d.publish.opening import read_any
from crossword3d.publish.saving import NAMED, named_format, save, target_for


@dataclass
class ExportRequest(Output, Withholding):
    enumerations: bool | None = None


@dataclass
class ConvertRequest(ExportRequest):
    to: str | None = None
    plane: str | None = None


class Converted(NamedTuple):
    format: str
    saved: Saved


def export_file(file: PathName, request: ExportRequest, listener: Listener = QUIET) -> Saved:
    """The playable page, unless the output's name asks for something else."""
    item, name = read_any(file, request.enumerations), name_from(file, ".html")
    output = request.output or name
    target = target_for(output, os.path.basename(name), request.force, request.plain, [file])
    if target.format != "html":
        warn_of_unused(request, ("no_reveal", "no_design"), "a file that is not a page", listener)
    return announced(save(item, target._replace(settings=withheld(request))), listener)


def convert_file(file: PathName, request: ConvertRequest, listener: Listener = QUIET) -> Converted:
    if not request.output:
        raise InputError("convert needs -o, such as -o puzzle.ipuz")
    suffix = next((suffix for suffix, name in SUFFIXES.items() if name == request.to), ".json")
    name = os.path.basename(name_from(file, suffix))
    target = target_for(request.output, name, request.force, request.plain, [file])
    if not (request.to or named_format(target.path) or target.path == STANDARD_OUTPUT):
        raise InputError(
            f"cannot tell a format from {target.path}: use {', '.join(NAMED)}, or --to"
        )
    target = target._replace(format=request.to or target.format)
    puzzle = enumerated(read_puzzle(file), request.enumerations)
    if request.plane:
        puzzle = slice_of(puzzle, find_plane(puzzle, request.plane))
    return Converted(target.format, announced(save(puzzle, target), listener))
