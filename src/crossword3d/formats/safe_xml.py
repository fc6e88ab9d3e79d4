"""XML from strangers, zipped or not: no entities, and limits on size and depth."""

from __future__ import annotations

import html.entities
import io
import re
import zipfile
import zlib
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from crossword3d.errors import InputError
from crossword3d.files import DEEPEST_NESTING, decode, too_large
from crossword3d.formats.reading import LARGEST_FILE

_MOST_ELEMENTS = 100_000


def _unzipped(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [m for m in archive.infolist() if not m.filename.startswith("__MACOSX")]
            if not members:
                raise InputError("the zip file is empty")
            member = max(
                members, key=lambda m: (m.filename.endswith((".xml", ".jpz")), m.file_size)
            )
            if member.file_size > LARGEST_FILE:
                raise too_large(LARGEST_FILE)
            # The other methods cannot be told how much to inflate.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise InputError("the zip file uses a compression method other than deflate")
            with archive.open(member) as file:
                return file.read(LARGEST_FILE)
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError):
        raise InputError("the zip file is damaged or locked") from None


def _numeric(entity: re.Match[str]) -> str:
    """Puzzle editors write HTML's entities, which XML does not have."""
    code = html.entities.name2codepoint.get(entity[1])
    return f"&#{code};" if code else entity[0]


def parse_xml(data: bytes) -> Element:
    """Tags lose their namespaces."""
    text = decode(_unzipped(data) if data.startswith(b"PK") else data)
    if text.count("<") > 2 * _MOST_ELEMENTS or text.count("=") > 8 * _MOST_ELEMENTS:
        raise InputError(f"the XML is over the limit of {_MOST_ELEMENTS:,} elements")
    text = re.sub(r"&([a-zA-Z0-9]{2,8});", _numeric, text.strip())
    depth = 0
    try:
        for event, element in iterparse(io.StringIO(text), ("start", "end")):
            depth += 1 if event == "start" else -1
            if depth > DEEPEST_NESTING:
                raise InputError(f"the XML is nested more than {DEEPEST_NESTING} levels deep")
            element.tag = element.tag.rpartition("}")[2]
    except DefusedXmlException:
        raise InputError("the XML defines entities, which a puzzle has no need of") from None
    except ParseError as error:
        raise InputError(f"the file is not valid XML ({error})") from None
    root: Element = element
    return root
