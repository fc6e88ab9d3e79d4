"""Merging three public English lists into one scored list."""

from __future__ import annotations

import http.client
import urllib.request

from crossword3d.errors import InputError
from crossword3d.files import gunzip, read_bytes
from crossword3d.lexicon.loading import LARGEST_LIST
from crossword3d.lexicon.parsing import parse_file
from crossword3d.model.letters import DEFAULT_LANGUAGE, language_of

_RAW = "https://raw.githubusercontent.com"
ENABLE = f"{_RAW}/dolph/dictionary/master/enable1.txt"
POPULAR = f"{_RAW}/dolph/dictionary/master/popular.txt"
COMMON = f"{_RAW}/first20hours/google-10000-english/master/google-10000-english.txt"


def _download(url: str) -> bytes:
    try:
        with urllib.request.urlopen(url, timeout=30) as response:
            data = response.read(LARGEST_LIST + 1)
            if len(data) <= LARGEST_LIST and getattr(response, "length", None):
                raise InputError("the download was cut short")
            return gunzip(data, LARGEST_LIST)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise InputError(f"cannot fetch {url}: {getattr(error, 'reason', error)}") from None


def _words(source: str) -> set[str]:
    is_url = source.startswith(("http://", "https://", "file://"))
    data = _download(source) if is_url else read_bytes(source, LARGEST_LIST)
    words = set(parse_file(data, language_of(DEFAULT_LANGUAGE), source).scores)
    if not words or data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        raise InputError(f"{source} is not a word list")
    return words


def fetch_english(enable: str = ENABLE, popular: str = POPULAR, common: str = COMMON) -> str:
    """Each source is a path or a URL. The last only promotes words: it is full of abbreviations."""
    scores = dict.fromkeys(_words(enable), 40)
    scores.update(dict.fromkeys(_words(popular), 70))
    for word in _words(common).intersection(scores):
        scores[word] += 20
    return "".join(f"{word};{scores[word]}\n" for word in sorted(scores))
