"""Rebuilds the shipped word lists, byte for byte.

usage: python tools/build_words.py [LANGUAGE ...]
needs: the Debian packages in sources.VERSIONS, and `pip install wordfreq==3.1.1`

A dictionary decides which words exist. Frequency only raises a word that a dictionary vouches for.
"""

from __future__ import annotations

import math
import re
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Callable

import wordfreq

import provenance
from crossword3d.model.letters import language_codes, language_of
from sources import (
    DATA,
    PARTS_OF_SPEECH,
    VERSIONS,
    licence_of,
    read_source,
    tag_counts,
    wordnet_records,
    write_text,
)

DICTIONARIES = Path("/usr/share/dict")
Scored = Iterator[tuple[str, int]]

# SCOWL's size level bounds the score that frequency can give a word.
LEVEL_SCORES = {
    10: (70, 90),
    20: (60, 90),
    35: (50, 80),
    40: (45, 75),
    50: (45, 65),
    55: (40, 55),
    60: (40, 55),
    70: (40, 45),
    80: (35, 35),
}
# Level 80 is for word games. Its short words get dense cubes filled; its long ones add nothing.
LONGEST_OBSCURITY = 8
# SCOWL files these with common words, but their frequency belongs to a name or an abbreviation.
NOT_EVERYDAY = (
    "hes shes mes ems ins dos ids mas pas fer chi non ken lee don bob cox dis lib meg sis sim sol "
    "tom tho hoc mil pol cis deb yuk ifs ohs ahs ups ins inter sans wont cant ante als des ole"
)

OTHER_SOURCES = {
    "de": ("wngerman", "ngerman"),
    "es": ("wspanish", "spanish"),
    "fr": ("wfrench", "french"),
    "it": ("witalian", "italian"),
    "nl": ("wdutch", "dutch"),
}
LONGEST_UNATTESTED = {"de": 9, "es": 21, "fr": 9, "it": 13, "nl": 9}

WORDFREQ_CREDIT = """\
Scores derive from the data of wordfreq 3.1.1 by Robyn Speer (https://github.com/rspeer/wordfreq),
which is under the Creative Commons Attribution-ShareAlike 4.0 licence
(https://creativecommons.org/licenses/by-sa/4.0/). wordfreq draws on Wikipedia, Google Books Ngrams,
the Leeds Internet Corpus, ParaCrawl, OpenSubtitles and the SUBTLEX lists of Marc Brysbaert and
others, which are freely available data.
"""


@cache
def _frequencies(language: str) -> dict[str, float]:
    return dict(wordfreq.get_frequency_dict(language, "best"))


def zipf(word: str, language: str) -> float:
    """3 is once in a million words, 6 once in a thousand, and 0 never seen."""
    frequency = _frequencies(language).get(word.casefold())
    return round(math.log10(frequency) + 9, 2) if frequency else 0


def by_frequency(zipf_value: float, lowest: int, highest: int) -> int:
    return max(lowest, min(highest, 5 * round((40 + (zipf_value - 1.6) * 18) / 5)))


def _inflections(word: str) -> set[str]:
    forms = {word + ending for ending in ("", "s", "es")}
    if word.endswith("y"):
        forms.add(word[:-1] + "ies")
    stems = {word.removesuffix("e"), word + word[-1]}
    return forms | {stem + ending for stem in stems for ending in ("ed", "ing")}


def offensive(language: str) -> Callable[[str], bool]:
    text = (Path(__file__).parent / "offensive" / f"{language}.txt").read_text("utf-8")
    fold = language_of(language).symbols
    rules = re.sub("(?m)^#.*", "", text).split()
    pattern = re.compile("|".join(fold(rule).replace("*", ".*") for rule in rules if "*" in rule))
    exact = {
        fold(form)
        for rule in rules
        for form in (
            _inflections(rule) if language == "en" and rule.isalpha() else {rule.lstrip("=")}
        )
    }

    def is_offensive(spelling: str) -> bool:
        parts = map(fold, [spelling, *re.split("[ -]", spelling)])
        return any(part in exact or pattern.fullmatch(part) for part in parts)

    return is_offensive


def scowl(groups: tuple[str, ...], kind: str, level: int) -> list[str]:
    read_source(DICTIONARIES / "scowl" / "english-words.10")
    paths = (DICTIONARIES / "scowl" / f"{group}-{kind}.{level}" for group in groups)
    return [word for path in paths if path.exists() for word in read_source(path).split()]


def english_words(code: str) -> Scored:
    own, other = ("american", "british") if code == "en-US" else ("british", "american")
    names = {
        name.lower()
        for kind in ("upper", "proper-names", "abbreviations")
        for level in (10, 20, 35, 40, 50)
        for name in scowl(("english",), kind, level)
    }
    # The other side's spellings come back at the obscure levels, as variants.
    foreign = {
        word for level in LEVEL_SCORES if level <= 60 for word in scowl((other,), "words", level)
    }
    foreign -= {word for level in LEVEL_SCORES for word in scowl((own,), "words", level)}
    for level, (lowest, highest) in LEVEL_SCORES.items():
        for word in scowl(("english", own), "words", level):
            if not (word.isalpha() and word.islower()) or (level > 35 and word in foreign):
                continue
            if not re.search("[aeiouy]", word) or (level == 80 and len(word) > LONGEST_OBSCURITY):
                continue
            if word in NOT_EVERYDAY.split():
                yield word, min(highest, 45)
            elif word in names and level > 20:
                yield word, by_frequency(zipf(word, "en"), lowest, min(highest, lowest + 15))
            else:
                yield word, by_frequency(zipf(word, "en"), lowest, highest)


def english_phrases(words: dict[str, int]) -> Scored:
    """WordNet's phrases that occur in its tagged texts and are made of everyday words."""
    counts: Counter[str] = Counter()
    for lemma, _, _, count in tag_counts():
        counts[lemma] += count
    written = {
        field.partition("(")[0]
        for part in PARTS_OF_SPEECH
        for record in wordnet_records(f"data.{part}")
        for field in record.partition("|")[0].split()
    }
    for lemma, count in counts.items():
        parts = re.split("[_-]", lemma)
        everyday = all(words.get(part, 0) >= 65 or part == "a" for part in parts)
        if 2 <= len(parts) <= 4 and everyday and lemma in written and "one" not in parts:
            yield lemma.replace("_", " "), 60 if count >= 2 else 50


def english(code: str) -> Scored:
    words: dict[str, int] = {}
    for word, score in english_words(code):
        words.setdefault(word, score)
    yield from words.items()
    solid = set(words)
    yield from (item for item in english_phrases(words) if re.sub("[ -]", "", item[0]) not in solid)


def other_language(code: str) -> Scored:
    for word in read_source(DICTIONARIES / OTHER_SOURCES[code][1]).split("\n"):
        # Only German capitalises common words.
        plain = word[1:].islower() if code == "de" else word.islower()
        if not (
            word.isalpha() and plain and re.search("[AEIOUYĲ]", language_of(code).symbols(word))
        ):
            continue
        own = zipf(word, code)
        # English turns up in every corpus, and lends its frequency to words spelt the same.
        borrowed = max(0.0, zipf(word, "en") - own)
        if own:
            yield word, by_frequency(own - 2 * borrowed, 40, 90)
        elif len(word) <= LONGEST_UNATTESTED[code]:
            yield word, 30


def build(code: str) -> None:
    is_english = code.startswith("en")
    is_offensive = offensive(code[:2])
    best: dict[str, tuple[int, float, str]] = {}
    for spelling, score in english(code) if is_english else other_language(code):
        symbols = language_of(code).symbols(spelling)
        if (
            3 <= len(symbols) <= 21
            and re.fullmatch("[A-ZÑĲ]+", symbols)
            and not is_offensive(spelling)
        ):
            candidate = score, zipf(spelling, code[:2]), spelling
            best[symbols] = max(candidate, best.get(symbols, candidate))
    folder = DATA / "words" / code
    rows = (best[symbols] for symbols in sorted(best))
    write_text(folder / "words.txt", "".join(f"{word};{score}\n" for score, _, word in rows))
    packages = ["scowl", "wordnet-base"] if is_english else [OTHER_SOURCES[code][0]]
    sources = " and ".join(f"{package} {VERSIONS[package]}" for package in packages)
    notices = "".join(f"\n==== {name} ====\n\n{licence_of(name)}" for name in packages)
    write_text(
        folder / "LICENSE.txt",
        f"words.txt is built by tools/build_words.py from Debian's {sources}.\n"
        "It selects and scores their words, and is under their terms, which follow.\n\n"
        f"{WORDFREQ_CREDIT}\nOffensive words were taken out by a model-labelled list that started from the"
        " npm packages\ncuss (MIT) and naughty-words (CC BY 4.0).\n" + notices,
    )
    print(f"{code}: {len(best):,} words")


if __name__ == "__main__":
    for language_code in sys.argv[1:] or language_codes():
        build(language_code)
    for licence in ("GPL-2", "GPL-3"):
        text = read_source(Path("/usr/share/common-licenses") / licence)
        write_text(DATA / "words" / f"{licence}.txt", text)
    if not sys.argv[1:]:
        provenance.record("build_words.py")
