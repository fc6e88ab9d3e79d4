"""A scored word list, held in the form the kernel reads: one block of bytes for each length."""

from __future__ import annotations

import copy
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from crossword3d.errors import InputError
from crossword3d.files import line_after
from crossword3d.interface import XW
from crossword3d.model.letters import language_of

MOST_SYMBOLS = XW["MAX_SYMBOLS"]
HIGHEST_SCORE = 200
PREFERRED = XW["PREFERRED"]
"""The score that asks the kernel to work a word in wherever it can."""


class Bucket(NamedTuple):
    """The words of one length in alphabetical order, a byte a letter, and a byte a score."""

    letters: bytes = b""
    scores: bytes = b""


class WordList:
    """Words and their scores. Get one from `load_words`."""

    def __init__(
        self,
        language: str,
        alphabet: str,
        buckets: Mapping[int, Bucket],
        spellings: Mapping[int, bytes] | None = None,
        notes: Iterable[str] = (),
        word_notes: Mapping[int, bytes] | None = None,
    ) -> None:
        self.language = language
        self.notes = tuple(notes)
        self._alphabet = alphabet
        self._buckets = buckets
        self._word_notes = word_notes or {}  # By length: sorted records of a word and its note.
        self._spellings = (
            spellings or {}
        )  # By length: sorted lines of WORD, a tab and its spelling.
        self._to_codes = {ord(symbol): code for code, symbol in enumerate(alphabet)}
        self._to_symbols = dict(enumerate(alphabet))

    def __len__(self) -> int:
        return sum(len(bucket.scores) for bucket in self._buckets.values())

    def __contains__(self, word: str) -> bool:
        return self.score(word) is not None

    def __iter__(self) -> Iterator[tuple[str, int]]:
        letters = language_of(self.language).letters
        for length in sorted(self._buckets):
            yield from ((letters(word), score) for word, score in of_length(self, length))

    def score(self, word: str) -> int | None:
        symbols = language_of(self.language).symbols(word)
        if not set(symbols).issubset(self._alphabet):
            return None
        bucket = bucket_of(self, len(symbols))
        place, found = _locate(bucket, _codes(self, symbols))
        return bucket.scores[place] if found else None

    def spelling(self, word: str) -> str:
        """As it is normally written, such as "ice cream". Empty if that is just its letters."""
        symbols = language_of(self.language).symbols(word)
        lines = self._spellings.get(len(symbols), b"")
        return line_after(lines, symbols)


# The rest is for the package's own use, which keeps the class's public surface small.


def alphabet_of(words: WordList) -> str:
    return words._alphabet


def lengths_of(words: WordList) -> list[int]:
    return sorted(words._buckets)


def bucket_of(words: WordList, length: int) -> Bucket:
    return words._buckets.get(length, Bucket())


def is_banked(words: WordList) -> bool:
    """Whether it knows which of its words have clues, so that a fill can be steered to them."""
    return bool(words._word_notes)


def notes_of(words: WordList, length: int) -> bytes:
    return words._word_notes.get(length, b"")


def of_length(words: WordList, length: int) -> Iterator[tuple[str, int]]:
    """Symbols and score."""
    bucket = bucket_of(words, length)
    text = bucket.letters.decode("latin-1").translate(words._to_symbols)
    return zip((text[i : i + length] for i in range(0, len(text), length or 1)), bucket.scores)


def _codes(words: WordList, symbols: str) -> bytes:
    return symbols.translate(words._to_codes).encode("latin-1")


def _locate(bucket: Bucket, codes: bytes) -> tuple[int, bool]:
    low, high, length = 0, len(bucket.scores), len(codes)
    while low < high:
        middle = (low + high) // 2
        if bucket.letters[middle * length : (middle + 1) * length] < codes:
            low = middle + 1
        else:
            high = middle
    return low, bool(length) and bucket.letters[low * length : (low + 1) * length] == codes


def _checked_alphabet(alphabet: str) -> str:
    if len(alphabet) > MOST_SYMBOLS:
        raise InputError(
            f"the words use {len(alphabet)} different letters, over the limit of {MOST_SYMBOLS}"
        )
    return alphabet


def _spelling_lines(spellings: Mapping[str, str], old: Mapping[int, bytes]) -> dict[int, bytes]:
    groups: dict[int, dict[str, str]] = {}
    for word, spelling in spellings.items():
        if len(word) not in groups:
            lines = old.get(len(word), b"").decode().split("\n")[:-1]
            groups[len(word)] = {line[: len(word)]: line + "\n" for line in lines}
        groups[len(word)][word] = f"{word}\t{spelling}\n"
    return {**old, **{n: "".join(sorted(new.values())).encode() for n, new in groups.items()}}


def build(
    language: str,
    scores: Mapping[str, int],
    spellings: Mapping[str, str],
    notes: Iterable[str] = (),
) -> WordList:
    """From words in symbols."""
    by_length: dict[int, list[str]] = {}
    for word in sorted(scores):
        by_length.setdefault(len(word), []).append(word)
    texts = {length: "".join(group) for length, group in by_length.items()}
    alphabet = _checked_alphabet("".join(sorted(set[str]().union(*texts.values()))))
    buckets: dict[int, Bucket] = {}
    words = WordList(language, alphabet, buckets, _spelling_lines(spellings, {}), notes)
    for length, group in by_length.items():
        buckets[length] = Bucket(
            _codes(words, texts[length]), bytes(map(scores.__getitem__, group))
        )
    return words


def revised(
    words: WordList, changes: Mapping[str, int | None], spellings: Mapping[str, str] | None = None
) -> WordList:
    """A copy with some words (in symbols) added, rescored or, with None, removed."""
    added = "".join(word for word, score in changes.items() if score is not None)
    result = with_symbols(words, added)
    buckets = dict(result._buckets)
    edits: dict[int, list[tuple[bytes, int | None]]] = {}
    known = set(result._alphabet)
    for word, score in changes.items():
        if known.issuperset(word):
            edits.setdefault(len(word), []).append((_codes(result, word), score))
    for length, group in edits.items():
        old = bucket_of(result, length)
        letters, scores, copied = bytearray(), bytearray(), 0
        for codes, score in sorted(group):
            place, found = _locate(old, codes)
            letters += old.letters[copied * length : place * length]
            scores += old.scores[copied:place]
            copied = place + found
            if score is not None:
                letters += codes
                scores.append(score)
        buckets[length] = Bucket(
            bytes(letters) + old.letters[copied * length :], bytes(scores) + old.scores[copied:]
        )
    lines = _spelling_lines(spellings or {}, words._spellings)
    return WordList(
        words.language, result._alphabet, buckets, lines, words.notes, words._word_notes
    )


def with_notes(words: WordList, notes: Mapping[str, bytes]) -> WordList:
    """A copy with notes on some of its words (in symbols), in place of any that they had."""
    by_length: dict[int, dict[bytes, bytes]] = {}
    for word, note in notes.items():
        if (length := len(word)) not in by_length:
            old, stride = notes_of(words, length), length + len(note)
            by_length[length] = {
                old[at : at + length]: old[at + length : at + stride]
                for at in range(0, len(old), stride)
            }
        by_length[length][_codes(words, word)] = note
    result = copy.copy(words)
    result._word_notes = {
        **words._word_notes,
        **{n: b"".join(map(b"".join, sorted(noted.items()))) for n, noted in by_length.items()},
    }
    return result


def with_symbols(words: WordList, symbols: Iterable[str]) -> WordList:
    """The same words, over an alphabet that also has these symbols."""
    alphabet = words._alphabet + "".join(sorted(set(symbols).difference(words._alphabet)))
    parts = words._buckets, words._spellings, words.notes, words._word_notes
    return WordList(words.language, _checked_alphabet(alphabet), *parts)


def pack(words: WordList) -> bytes:
    """The index as it is cached and as the page reads it: a line of JSON, then the blocks."""
    counts = [[length, len(bucket_of(words, length).scores)] for length in lengths_of(words)]
    body = b"".join(part for length, _ in counts for part in words._buckets[length])
    header = {
        "language": words.language,
        "alphabet": words._alphabet,
        "counts": counts,
        "notes": words.notes,
        "noted": [[length, len(records)] for length, records in words._word_notes.items()],
        "spelt": [[length, len(lines)] for length, lines in words._spellings.items()],
    }
    tail = [*words._spellings.values(), *words._word_notes.values()]
    content = b"".join([json.dumps(header).encode(), b"\n", body, *tail])
    return content + zlib.crc32(content).to_bytes(4, "little")


def unpack(data: bytes) -> WordList | None:
    """None if the index is damaged."""
    if len(data) < 5 or zlib.crc32(memoryview(data)[:-4]) != int.from_bytes(data[-4:], "little"):
        return None
    start = data.index(b"\n") + 1
    header = json.loads(data[:start])
    buckets = {}
    for length, count in header["counts"]:
        middle = start + length * count
        buckets[length] = Bucket(data[start:middle], data[middle : middle + count])
        start = middle + count
    spellings = {length: data[start : (start := start + size)] for length, size in header["spelt"]}
    noted = {length: data[start : (start := start + size)] for length, size in header["noted"]}
    return WordList(
        header["language"], header["alphabet"], buckets, spellings, header["notes"], noted
    )


def at_least(words: WordList, min_score: int) -> WordList:
    if min_score <= 0:
        return words
    weak = (
        word for n in lengths_of(words) for word, score in of_length(words, n) if score < min_score
    )
    return revised(words, dict.fromkeys(weak))
