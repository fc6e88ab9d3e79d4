"""What release 68a464d promised. That release wrote every file in tests/fixtures/v1."""

import gzip
import json
import shutil
import urllib.request

import pytest

import crossword3d
import surface
from support import ROOT, spawn, write

STORED = ROOT / "tests" / "fixtures" / "v1"
PROMISED = json.loads((STORED / "surface.json").read_text("utf-8"))
CORNER = {"1x": "CAT", "3x": "WEB", "1y": "COW", "2y": "TAB"}


def test_every_flag_keeps_its_default_and_its_choices():
    flags = surface.flags()
    for name, promised in PROMISED["flags"].items():
        assert set(promised["choices"] or ()) <= set(flags[name]["choices"] or ()), name
        assert {**flags[name], "choices": None} == {**promised, "choices": None}, name
    commands = {name.rpartition(" ")[0] for name in PROMISED["flags"]}
    added = [name for name in flags.keys() - PROMISED["flags"] if flags[name]["required"]]
    assert [name for name in added if name.rpartition(" ")[0] in commands] == []


@pytest.mark.parametrize("name", PROMISED["names"])
def test_a_library_name_takes_the_same_arguments_and_has_the_same_members(name):
    promised, now = PROMISED["names"][name], surface.names()[name]
    for part in ("members", "bases"):
        assert set(promised.get(part, ())) <= set(now.get(part, ()))
    old, new = promised.get("parameters", []), now.get("parameters", [])
    positional = [parameter for parameter in old if parameter[1] != "KEYWORD_ONLY"]
    assert new[: len(positional)] == positional
    assert [parameter for parameter in old if parameter not in new] == []
    assert [parameter for parameter in new if parameter not in old and not parameter[2]] == []


def test_serve_keeps_its_routes():
    with spawn("serve --port 0", STORED / "puzzle.json") as server:
        try:
            url = server.stdout.readline().split()[2]
            get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            assert b"First cube" in get(url).read() == get(url + "index.html").read()
            assert gzip.decompress(get(url + "words").read())
            assert b"\nCAT\t" in gzip.decompress(get(url + "clues").read())
        finally:
            server.terminate()


@pytest.mark.parametrize(
    "suffix", ["json", "plain.json", "board.json", "puz", "ipuz", "jpz", "xd", "exolve"]
)
def test_a_stored_crossword_opens_whole(suffix):
    puzzle = crossword3d.read(STORED / f"corner.{suffix}")
    assert {entry.key: entry.answer for entry in puzzle.entries} == CORNER
    assert puzzle.entries[0].clue == "Café mouser"


def test_a_stored_cube_grid_sheet_and_sudoku_open(cli):
    puzzle = crossword3d.read(STORED / "puzzle.json")
    assert (puzzle.title, len(puzzle.entries), puzzle.unclued) == ("First cube", 25, [])
    cli("clue -o p.json --import", STORED / "corner.tsv", STORED / "corner.txt")
    assert crossword3d.read("p.json").entries == crossword3d.read(STORED / "corner.json").entries
    assert cli("sudoku check --json", STORED / "sudoku.json").json["solutions"] == "one"


def test_the_puzzle_in_a_stored_page_opens(cli):
    """The fixture is the page without its styles, scripts and kernel."""
    shutil.copy(STORED / "corner.page", "corner.html")
    assert crossword3d.read("corner.html") == crossword3d.read(STORED / "corner.json")
    write("other.txt", "DOG")
    cli("export other.txt -o corner.html")
