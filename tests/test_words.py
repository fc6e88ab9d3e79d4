import gzip
import http.server
import os
import threading
from pathlib import Path

import pytest

from crossword3d import load_words
from crossword3d.model.letters import language_codes
from support import DATA, shipped, spawn, write

CLEAN = {"CAFE": 60, "ICECREAM": 70, "LASER": 50}
UNTIDY = {
    "semicolons": b"cafe;60\nICECREAM;70\nLaser;50\n",
    "tabs and a header": b"Word\tScore\r\nCAFE\t60\r\nICECREAM\t70\r\n\r\nLASER\t50\r\n",
    "commas, columns swapped": b'My list\nscore,word\n60,cafe\n70,"ice cream"\n50,laser\n',
    "comments and repeats": b"# mine\nCAFE;60\nCAFE;10\nice-cream;70\nlaser\n",
    "UTF-16": "café;60\nice cream;70\nlaser;50".encode("utf-16"),
    "Windows-1252": "café;60\nice cream;70\nlaser;50".encode("cp1252"),
    "a byte-order mark": "café 60\nice cream 70\nlaser 50".encode("utf-8-sig"),
    "scientific notation": b"cafe,6.0E+01\nice cream,7e1\nlaser,50\n",
    "gzip": gzip.compress(b"CAFE;60\nICECREAM;70\nLASER;50\n"),
}


@pytest.mark.parametrize("kind", UNTIDY)
def test_lists_as_people_keep_them_read_the_same(kind):
    Path("list").write_bytes(UNTIDY[kind])
    assert dict(load_words("list")) == CLEAN


def test_later_lists_override_and_exclusions_remove():
    files = [write("a", "CAT;10\nDOG;20\nEMU;30"), write("b", "cat;90")]
    assert dict(load_words(files, exclude=write("c", "emu"))) == {"CAT": 90, "DOG": 20}


def test_skipped_lines_are_counted_in_a_note_even_from_the_cache(cli):
    write("list", "CAT\nR2D2\nAT\nDOG")
    for _ in range(2):
        assert "skipped 2 lines" in cli("words --words list").err


def test_a_list_past_the_limit_is_refused_by_name(cli):
    write("list", "a\n" * 5_000_001)
    assert "limit of 5,000,000 lines" in cli("words --words list", status=2).err


def test_a_damaged_or_unwritable_cache_does_no_harm(monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", os.getcwd())
    load_words(write("list", "CAT;10"))
    (index,) = Path("crossword3d").iterdir()
    index.write_bytes(index.read_bytes().replace(b"ACT", b"BCT"))
    assert dict(load_words("list")) == {"CAT": 10}
    monkeypatch.setenv("XDG_CACHE_HOME", os.path.abspath("list"))
    assert dict(load_words("list")) == {"CAT": 10}


def test_two_commands_can_build_one_cache_at_once(monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", os.getcwd())
    outputs = [
        process.communicate() for process in [spawn("words --language es") for _ in range(2)]
    ]
    assert outputs[0] == outputs[1] == (f"es: {len(shipped('es')):,} words\n", "")
    assert len(os.listdir("crossword3d")) == 1


@pytest.mark.parametrize("language", language_codes())
def test_each_language_ships_enough_words_with_a_licence(language):
    assert len(load_words(language=language)) >= (120_000 if language[:2] == "en" else 80_000)
    assert "wordfreq" in (DATA / "words" / language / "LICENSE.txt").read_text("utf-8")


def test_the_english_lists_are_scored_and_clean():
    american, british = load_words(), load_words(language="en-GB")
    assert ("COLOR" in american, "COLOUR" in american) == (True, False)
    assert ("COLOR" in british, "COLOUR" in british) == (False, True)
    assert not {"DNS", "USPS", "SHIT", "SHITTING", "SLUTS"} & set(shipped())
    assert {"BANANA", "FLANGE", "COCKATOO"} <= set(shipped())
    assert (american.score("people"), american.score("coontie")) == (85, 40)
    assert american.spelling("ICECREAM") == "ice cream"


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("--pattern .A..E", ["TABLE", "CAUSE"]),
        ("--pattern ?a??e", ["TABLE", "CAUSE"]),
        ("--anagram ecuas", ["CAUSE"]),
        ("--contains eat", ["BLEAT"]),
    ],
)
def test_look_up_gives_the_best_first(cli, query, found):
    write("list", "CAUSE;50\nTABLE;80\nBLEAT;60")
    assert [item["word"] for item in cli(f"words --words list --json {query}").json] == found


def test_fetch_merges_three_lists_and_never_takes_a_word_from_the_third(cli):
    for name, text in {
        "enable": "aardwolf\ncat\ndog\nemu",
        "popular": "cat\ndog",
        "common": "cat\nemu\nusps",
    }.items():
        write(name, text)
    with http.server.HTTPServer(("127.0.0.1", 0), http.server.SimpleHTTPRequestHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        cli(
            f"words --fetch -o words/english.txt --enable {url}/enable --popular popular --common {url}/common"
        )
        failure = cli(
            f"words --fetch -o other.txt --enable {url}/gone --popular popular --common common",
            status=2,
        )
        server.shutdown()
    assert Path("words/english.txt").read_text() == "AARDWOLF;40\nCAT;90\nDOG;70\nEMU;60\n"
    assert "cannot fetch" in failure.err
    assert not Path("other.txt").exists()
