"""Bytes into text, word lists, and other programs' files that are malformed."""

import copy
import gzip
import json
import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import crossword3d
from crossword3d.errors import InputError
from crossword3d.files import MEGABYTE, decode, gunzip
from crossword3d.formats import grid_text, ipuz, reading
from crossword3d.formats.markup import from_html
from crossword3d.lexicon.parsing import parse_words
from crossword3d.model.letters import language_of
from support import cases, write

IPUZ = {
    "dimensions": {"width": 3, "height": 1},
    "styles": {"ring": {"shapebg": "circle", "barred": "R"}},
    "puzzle": [[{"cell": 1, "style": "ring", "value": "C"}, 0, 0]],
    "solution": [["C", {"value": "A"}, ["T"]]],
    "clues": {
        "Across": [
            {"number": 1, "clue": "Pet", "cells": [[1, 1], [2, 1], [3, 1]], "numbers": [1, "2"]},
            {"number": 2, "continued": [{"direction": "Down", "number": 1}]},
        ]
    },
}
DEFINITION = {
    "width": 3,
    "height": 1,
    "acrossClues": [{"number": 1, "x": 1, "y": 1, "answer": "cat", "clue": "Pet", "hints": [1]}],
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text", ["café;50", "Größe\nÜbel\nBär\n", "É..\n.#.\n...", "œuf;60\nit’s “so”;70\n", ""]
)
def test_short_text_is_read_in_each_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_text_that_looks_nothing_like_prose_is_read(encoding):
    chance = random.Random(1)
    for _ in range(200):
        text = "".join(chance.choices("..#AÑÉÜ\n\x1b;5", k=chance.randint(1, 60)))
        assert decode(text.encode(encoding)) == text


def test_a_plain_grid_and_the_shipped_words_need_no_slow_import():
    code = (
        "import sys, crossword3d; crossword3d.read('grid.txt'); crossword3d.load_words();"
        "print({'charset_normalizer', 'platformdirs', 'gzip'} & set(sys.modules))"
    )
    write("grid.txt", "C..\n.#.\n...\n")
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_gzip_is_read_whole_and_within_the_limit():
    assert gunzip(gzip.compress(b"one ") + gzip.compress(b"two"), 100) == b"one two"
    with pytest.raises(InputError, match="damaged or cut short"):
        gunzip(gzip.compress(b"one")[:-3], 100)
    with pytest.raises(InputError, match="limit of 1 MB"):
        gunzip(gzip.compress(bytes(2 * MEGABYTE)), MEGABYTE)


@pytest.mark.parametrize(
    ("source", "plain", "styled"),
    [
        ("x<y & AT&T <me@example.com>", "x<y & AT&T <me@example.com>", ""),
        ("<EM class='a'>Up<strong> &lt;</em>on<!-- no -->", "Up <on", "<i>Up<b> &lt;</b></i>on"),
        ("a<br/>b<script>c</script><b>d<![x]>", "a\nbd<![x]>", "a\nb<b>d&lt;![x]&gt;</b>"),
    ],
)
def test_html_keeps_its_text_and_only_bold_and_italics(source, plain, styled):
    assert from_html(source) == (plain, styled)


@pytest.mark.parametrize("case", cases("word-lists"), ids=lambda case: case["about"])
def test_word_lists_are_read_as_in_the_page(case):
    parsed = parse_words(case["text"], language_of(case["language"]))
    assert (parsed.scores, parsed.spellings) == (case["scores"], case["spellings"])
    assert len(parsed.skipped + parsed.misscored) == case["skipped"]


def test_a_total_and_a_missing_score_are_noted_but_still_excluded(cli):
    write("list.csv", "word,score\nplanet,60\ncomet,70\norbit,N/A\nTotal,130\n")
    note = "skipped 2 lines whose score is a total or not a number (first at line 4)"
    assert note in cli("words --words list.csv").err
    assert not crossword3d.load_words(exclude="list.csv").score("ORBIT")


def test_a_mistake_of_ours_is_not_blamed_on_the_file(monkeypatch):
    monkeypatch.setattr(ipuz, "read", lambda document: document + 1)
    with pytest.raises(TypeError):
        reading.parse(json.dumps(IPUZ).encode())


def _places(value, path=()):
    keys = value if isinstance(value, dict) else range(len(value) * isinstance(value, list))
    for key in keys:
        yield (*path, key)
        if isinstance(value[key], (dict, list)):
            yield from _places(value[key], (*path, key))


def _outcome(data):
    """Any other exception fails the test."""
    with suppress(InputError):
        return type(reading.parse(data))
    return InputError


@pytest.mark.parametrize("document", [IPUZ, DEFINITION])
def test_a_field_of_the_wrong_shape_is_read_or_refused(document):
    outcomes = set()
    for *parents, last in _places(document):
        for wrong in (None, True, -1, 99, 1.5, "text", [], [1], [[1]], ["a", "b"], {"a": 1}):
            holder = changed = copy.deepcopy(document)
            for key in parents:
                holder = holder[key]
            holder[last] = wrong
            outcomes.add(_outcome(json.dumps(changed).encode()))
    assert outcomes == {crossword3d.Puzzle, InputError}


@pytest.mark.parametrize("suffix", ["puz", "jpz", "xd", "exolve", "ipuz"])
def test_a_damaged_file_is_read_or_refused(suffix):
    crossword3d.write(grid_text.read("CAT\nO#O\nWET"), f"good.{suffix}")
    good, chance, outcomes = Path(f"good.{suffix}").read_bytes(), random.Random(1), set()
    for _ in range(150):
        start = chance.randrange(len(good))
        patch = bytes(chance.choices(b'\0\xff\n "-.09:<[az', k=chance.randrange(3)))
        outcomes.add(_outcome(good[:start] + patch + good[start + chance.randrange(4) :]))
    assert InputError in outcomes
