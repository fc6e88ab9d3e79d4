"""Reading files as people save them."""

from __future__ import annotations

import io
import json
import os
import re
import zlib
from typing import Any, Union

from crossword3d.errors import InputError

PathName = Union[str, "os.PathLike[str]"]

MEGABYTE = 1 << 20
DEEPEST_NESTING = 64
PACKAGE = os.path.dirname(os.path.abspath(__file__))

# Any bytes are Latin-1, so there is always a match.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]


def package_bytes(*parts: str) -> bytes:
    with open(os.path.join(PACKAGE, *parts), "rb") as file:
        return file.read()


def line_after(lines: bytes, key: str) -> str:
    """The rest of the line that starts with `key` and a tab. The lines are sorted, and end whole."""
    heading, low, high = f"{key}\t".encode(errors="replace"), 0, len(lines)
    while low < high:
        start = lines.rfind(b"\n", 0, (low + high) // 2) + 1
        if lines[start : start + len(heading)] < heading:
            low = lines.index(b"\n", start) + 1
        else:
            high = start
    found = lines.startswith(heading, low)
    return lines[low + len(heading) : lines.index(b"\n", low)].decode() if found else ""


def too_large(limit: int) -> InputError:
    return InputError(f"the file is larger than the limit of {limit // MEGABYTE} MB")


def read_bytes(path: PathName, limit: int) -> bytes:
    """The file's content, unzipped if it is gzip. Neither form may pass `limit` bytes."""
    name = os.fspath(path)
    try:
        with open(path, "rb") as file:
            if os.fstat(file.fileno()).st_size > limit:
                raise too_large(limit)
            return gunzip(file.read(limit + 1), limit)
    except FileNotFoundError:
        raise InputError(f"no such file: {name}") from None
    except OSError as error:
        raise InputError(f"cannot read {name}: {(error.strerror or '').lower()}") from None
    except ValueError as error:
        raise InputError(f"{name}: {error}") from None


def gunzip(data: bytes, limit: int) -> bytes:
    """Anything that is not gzip comes back as it is."""
    if data.startswith(b"\x1f\x8b"):
        import gzip

        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limit + 1)
        except (gzip.BadGzipFile, EOFError, zlib.error):
            raise InputError("the gzip data is damaged or cut short") from None
    if len(data) > limit:
        raise too_large(limit)
    return data


def decode(data: bytes) -> str:
    """Text from Unicode's encodings or Windows-1252, with every line ending made a newline."""
    from charset_normalizer import from_bytes  # Slow to import, and many runs read no text.

    # It scores samples by how like prose they look, which misjudges grids and short lists. With
    # the least sample, what counts is the byte order mark and which encodings the bytes fit.
    matches = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=1,
        threshold=float("inf"),
        preemptive_behaviour=False,
    )
    text = str(matches[0]).replace("\ufeff", "").replace("\0", "")
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def looks_like_json(text: str) -> bool:
    """Also under a code fence or a comment, so that the complaint is about the JSON."""
    return bool(re.match(r"\s*(?:(?:```|//|/\*|#).*\n\s*){0,9}\{", text[:4096]))


def parse_json(text: str) -> Any:
    too_deep = InputError(f"the JSON is nested more than {DEEPEST_NESTING} levels deep")
    try:
        value = json.loads(text, strict=False, parse_constant=lambda _: None)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"the file is not valid JSON ({where})") from None
    except ValueError:
        raise InputError("the file is not valid JSON (a number is too long)") from None
    level = [value]
    for _ in range(DEEPEST_NESTING + 1):
        nests = (item.values() if isinstance(item, dict) else item for item in level)
        level = [
            inner
            for nest in nests
            if not isinstance(nest, (str, int, float, type(None)))
            for inner in nest
            if isinstance(inner, (list, dict))
        ]
        if not level:
            return value
    raise too_deep


def is_whole(value: Any) -> bool:
    return type(value) is int or (type(value) is float and value.is_integer())


def check_version(version: Any, latest: int) -> None:
    if version is None:
        return
    if not is_whole(version) or version < 1:
        raise InputError('"version" must be a whole number from 1')
    if version > latest:
        raise InputError(
            f"the file is version {int(version)}, and this crossword3d reads up to version {latest}"
        )


def encode(text: str) -> bytes:
    # Half a surrogate pair, which JSON can hold, goes back out as its escape.
    return text.encode("utf-8", "backslashreplace")
