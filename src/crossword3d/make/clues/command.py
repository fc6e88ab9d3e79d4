"""Asking a program of the user's choice for clues, and checking what comes back."""

from __future__ import annotations

import contextlib
import json
import os
import re
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from typing import Any

from crossword3d.errors import InputError, shorten
from crossword3d.files import MEGABYTE, decode
from crossword3d.make.clues.fairness import CLUE_TYPES, LONGEST_CLUE, clue_problem, clue_type_named
from crossword3d.model.naming import entry_names, plain_name
from crossword3d.model.puzzle import Puzzle

SOURCE = "clue command"
_LONGEST_REPLY = 4 * MEGABYTE


def _request(puzzle: Puzzle) -> bytes:
    entries = [
        {"entry": e.key, "answer": e.answer, "spelling": e.spelling or e.answer.lower()}
        for e in puzzle.unclued
    ]
    instructions = (
        "Write one crossword clue for each entry, in the given language. A clue has at most "
        f"{LONGEST_CLUE} characters and never holds its answer or the answer's stem. Reply with only "
        'JSON: {"clues": [{"entry": "1x", "clue": "...", "type": "definition"}]}. '
        f"The types are: {', '.join(CLUE_TYPES)}."
    )
    request = {"instructions": instructions, "language": puzzle.language, "title": puzzle.title}
    return json.dumps({**request, "entries": entries}).encode()


def _end(process: subprocess.Popen[bytes]) -> None:
    """With whatever it started."""
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _run(command: str, request: bytes, timeout: float) -> str:
    """No shell is involved. Files stand in for pipes, which a careless program could jam."""
    with (
        tempfile.TemporaryFile() as given,
        tempfile.TemporaryFile() as reply,
        tempfile.TemporaryFile() as complaints,
    ):
        given.write(request)
        given.seek(0)
        try:
            words = command if sys.platform == "win32" else shlex.split(command) or [""]
            process = subprocess.Popen(
                words, stdin=given, stdout=reply, stderr=complaints, start_new_session=True
            )
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or str(error)
            raise InputError(f"cannot run the clue command: {reason.lower()}") from None
        deadline = time.monotonic() + timeout
        try:
            while process.poll() is None:
                if time.monotonic() > deadline:
                    raise InputError(f"the clue command gave no answer within {timeout:g} s")
                if (
                    sum(os.fstat(file.fileno()).st_size for file in (reply, complaints))
                    > _LONGEST_REPLY
                ):
                    raise InputError("the clue command wrote more than the limit of 4 MB")
                time.sleep(0.01)
        finally:
            if process.poll() is None:
                _end(process)
        reply.seek(0)
        complaints.seek(0)
        if process.returncode:
            last = decode(complaints.read(_LONGEST_REPLY)).strip().rpartition("\n")[2]
            failure = f"the clue command failed with status {process.returncode}"
            raise InputError(f"{failure}: {shorten(last, 200)}" if last else failure)
        return decode(reply.read(_LONGEST_REPLY))


def _records(value: Any) -> list[dict[str, Any]]:
    if isinstance(value, dict):
        value = value.get("clues", value.get("entries", value))
    if isinstance(value, dict):
        value = [
            {"entry": key, "clue": clue} for key, clue in value.items() if isinstance(clue, str)
        ]
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _parse(reply: str) -> list[dict[str, Any]]:
    """Language models like to wrap their JSON in talk."""
    for _, opening in zip(range(50), re.finditer(r"[\[{]", reply)):
        with contextlib.suppress(ValueError, RecursionError):
            if records := _records(json.JSONDecoder().raw_decode(reply, opening.start())[0]):
                return records
    raise InputError("the clue command's reply holds no clues as JSON")


def clues_from_command(puzzle: Puzzle, command: str, timeout: float) -> tuple[Puzzle, list[str]]:
    """Fills only empty clues. Also gives a line for each clue that was turned down."""
    if not puzzle.unclued:
        return puzzle, []
    places = {entry.answer.lower(): index for index, entry in enumerate(puzzle.entries)}
    places.update(entry_names(puzzle))
    entries, rejected = list(puzzle.entries), []
    for record in _parse(_run(command, _request(puzzle), timeout)):
        name = str(record.get("entry") or record.get("answer"))
        index = places.get(plain_name(name))
        if index is None:
            rejected.append(f"the clue command named an entry that is not here: {shorten(name)}")
            continue
        entry, text = entries[index], record.get("clue")
        clue = " ".join(text.split()) if isinstance(text, str) else ""
        if entry.clue:
            continue
        if problem := clue_problem(clue, entry.answer, puzzle.language):
            rejected.append(f"in the clue command's reply, {entry.name} {problem}")
        else:
            kind = clue_type_named(str(record.get("type") or record.get("clue_type")))
            entries[index] = entry.with_clue(clue, kind or "", SOURCE)
    if entries == list(puzzle.entries):
        raise InputError(
            f"the clue command gave no usable clue{': ' + rejected[0] if rejected else ''}"
        )
    return puzzle.with_entries(entries), rejected
