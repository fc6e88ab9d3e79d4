import csv
import io
import json
import random
import subprocess
import zipfile
from dataclasses import replace
from pathlib import Path

import ipuz
import puz
import pytest

import crossword3d
from crossword3d import InputError
from crossword3d.formats import reading, writing
from crossword3d.formats.markup import with_enumeration
from crossword3d.model.puzzle import Marks
from support import FIRST_CUBE, ROOT, seeds, write

SAMPLES = ROOT.parent / "shared" / "formats"
LISTED = (
    list(csv.DictReader((SAMPLES / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    if SAMPLES.is_dir()
    else []
)
needs_samples = pytest.mark.skipif(
    not LISTED, reason="the folder of other programs' files is absent"
)
FLAT_FORMATS = ["puz", "ipuz", "jpz", "xd", "exolve", "definition"]


def rich_puzzle():
    puzzle = reading.parse(b"CAT#\nA#O#\nRYES\n####")
    marks = {
        (0, 0, 0): Marks(circle=True),
        (0, 1, 0): Marks(given=True, shade="#dcdcdc"),
        (3, 3, 0): Marks(void=True),
    }
    texts = {"title": "Łódź & <co>", "author": "Ann", "copyright": "© 2027", "notes": "Two\nlines"}
    puzzle = replace(puzzle, marks=marks, letters={**puzzle.letters, (1, 0, 0): "HEART"}, **texts)
    first, second, *rest = (
        replace(e, clue=f"Ω < {e.key} # [1] (2) & more") for e in puzzle.entries
    )
    styled = replace(
        first, clue="Bold & plain", clue_html="<b>Bold</b> &amp; plain", enumeration="1,2"
    )
    return puzzle.with_entries([styled, replace(second, continues=(3,)), *rest])


def features(puzzle):
    """As a solver sees them: white space does not count, and an enumeration ends its clue."""

    def marked(name):
        shown = (at for at in puzzle.marks if name == "void" or at not in puzzle.blocks)
        return {at: value for at in shown if (value := getattr(puzzle.marks[at], name))}

    def clues(field):
        written = (
            e for e in puzzle.entries if getattr(e, field) or (field == "clue" and e.enumeration)
        )
        return {e.cells: with_enumeration(getattr(e, field), e).split() for e in written}

    fields = {
        "circles": "circle",
        "shading": "shade",
        "voids": "void",
        "bars": "bars",
        "given letters": "given",
    }
    return {
        "blocks": (puzzle.size, puzzle.blocks),
        "rebus squares": dict(puzzle.letters),
        "title and author": (puzzle.title.split(), puzzle.author),
        "copyright": puzzle.copyright.split(),
        "notes": puzzle.notes.split(),
        **{name: marked(field) for name, field in fields.items()},
        "clues": clues("clue"),
        "bold and italics": clues("clue_html"),
        "linked clues": {
            e.cells: [puzzle.entries[i].cells for i in e.continues]
            for e in puzzle.entries
            if e.continues
        },
    }


def assert_round_trip(puzzle, name):
    data, lost = writing.serialise(puzzle, name)
    before, after = features(puzzle), features(reading.parse(data))
    if "entries that are not plain runs" in lost or "bars" in lost:
        lost += ["clues", "bold and italics"]
    assert {key: after[key] for key in after if key not in lost} == {
        key: before[key] for key in before if key not in lost
    }


@pytest.mark.parametrize("name", FLAT_FORMATS)
def test_writing_and_reading_back_keeps_all_that_is_not_named_as_lost(name):
    assert_round_trip(rich_puzzle(), name)
    assert "clues" not in writing.serialise(rich_puzzle(), name)[1]


@needs_samples
@pytest.mark.parametrize("row", LISTED, ids=lambda row: row["file"])
def test_other_programs_files_open_as_listed_and_convert(row, cli):
    if row["size"] == "refused":
        cli("show", SAMPLES / row["file"], status=2)
        return
    puzzle = crossword3d.read(SAMPLES / row["file"])
    assert ("x".join(map(str, puzzle.size)), str(len(puzzle.open_squares))) == (
        row["size"],
        row["open squares"],
    )
    for name in ["crossword3d", *(FLAT_FORMATS[:-1] if puzzle.flat else ["exolve"])]:
        assert_round_trip(puzzle, name)


@needs_samples
def test_the_faults_of_other_programs_are_not_ours():
    def read(name):
        return crossword3d.read(SAMPLES / name)

    for name in ("nyt_locked.puz", "test-no-solution.puz", "test-no-solution.ipuz"):
        assert not read(name).letters
        assert not read(name).unclued
    assert read("test.ipuz").letters[2, 2, 0] == "XYZ"
    assert "STAR" in read("nyt_rebus_with_notes_and_shape.puz").letters.values()
    assert read("test-zero-indexed.ipuz").entries == read("test.ipuz").entries
    assert (
        read("test-html.jpz").entries[0].clue_html.startswith("First across clue with <b>bold</b>")
    )
    assert "AIDES / DISBAR" in read("Route_66.ipuz").notes
    cube = {entry.name: entry for entry in read("test-3d.exolve").entries}
    assert all(entry.clue.startswith(entry.direction) for entry in cube.values())
    assert {"15 Back", "17 Towards", "24 Up"} < set(cube)
    snake = read("test-3d-snake.exolve")
    assert [snake.entries[i].name for i in snake.entries[0].continues] == [
        "4 Away",
        "8 Down",
        "18 Towards",
        "16 Back",
        "13 Up",
    ]


@pytest.mark.parametrize("origin", [0, 1])
def test_ipuz_cells_are_read_from_0_or_1_as_the_file_meant(origin):
    clue = {"number": 1, "clue": "Backwards", "cells": [[x + origin, origin] for x in (2, 1, 0)]}
    document = {
        "dimensions": {"width": 3, "height": 1},
        "puzzle": [[0, 0, 1]],
        "clues": {"Across": [clue]},
    }
    assert reading.parse(json.dumps(document).encode()).entries[0].cells == (
        (2, 0, 0),
        (1, 0, 0),
        (0, 0, 0),
    )


def test_a_colon_for_a_hidden_square_shifts_no_clue():
    file = puz.Puzzle()
    file.width, file.height, file.solution, file.fill = 4, 3, ":CAT:O.O:WAY", ":---:-.-:---"
    file.clues = ["Pet", "Dairy animal", "Plaything", "Route"]
    found = {entry.answer: entry.clue for entry in reading.parse(file.tobytes()).entries}
    assert found == dict(zip(["CAT", "COW", "TOY", "WAY"], file.clues))


def test_other_libraries_accept_what_we_write(cli):
    crossword3d.write(rich_puzzle(), "rich.json")
    cli("convert --plane z1 -o slice.json", FIRST_CUBE)
    files = [
        f"{stem}.{name}" for stem in ("rich", "slice") for name in ("puz", "ipuz", "jpz", "xd")
    ]
    for file in files:
        cli(f"convert {Path(file).stem}.json -o {file}")
    assert puz.read("rich.puz").title == "Łódź & <co>"
    assert puz.read("rich.puz").rebus().get_rebus_solution(1) == "HEART"
    assert ipuz.read(Path("rich.ipuz").read_text("utf-8"))["solution"][0][1] == "HEART"
    script = """import("@xwordly/xword-parser").then(({ parse }) => console.log(JSON.stringify(process.argv.slice(1)
        .map((file) => parse(require("fs").readFileSync(file), { filename: file }))
        .map(({ grid, clues }) => [grid.width, clues.across.length + clues.down.length]))))"""
    parsed = subprocess.check_output(
        ["node", "-e", script, *(str(Path(f).resolve()) for f in files)], cwd=ROOT
    )
    assert (
        json.loads(parsed) == [[4, 4]] * 4 + [[5, len(crossword3d.read("slice.json").entries)]] * 4
    )


def test_a_cube_goes_to_exolve_whole_and_to_a_flat_format_by_plane(cli):
    assert_round_trip(crossword3d.read(FIRST_CUBE), "exolve")
    assert "--plane z1" in cli("convert -o a.puz", FIRST_CUBE, status=2).err
    crossword3d.write(rich_puzzle(), "rich.json")
    assert "puz files cannot hold shading, voids" in cli("convert rich.json -o a.puz").err


def zipped(data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("puzzle.xml", data)
    return packed.getvalue()


def test_a_jpz_is_read_zipped_too():
    data = writing.serialise(rich_puzzle(), "jpz")[0]
    assert reading.parse(zipped(data)) == reading.parse(data)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped(b" " * (40 << 20)), "limit of 16 MB"),
        (lambda: b" " * (17 << 20), "limit of 16 MB"),
        (lambda: b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "defines entities"),
        (lambda: b"<a>" * 50_000, "nested more than 64"),
        (lambda: b"[" * 500_000, "nested more than 64"),
    ],
)
def test_a_hostile_file_is_refused_by_name(cli, make, cause):
    Path("file").write_bytes(make())
    assert cause in cli("show file", status=2).err


@pytest.mark.parametrize("name", [*FLAT_FORMATS, "crossword3d", "grid", "zip"])
def test_a_damaged_file_gives_a_puzzle_or_one_line(name):
    clean = writing.serialise(rich_puzzle(), name.replace("zip", "jpz"))[0]
    clean = zipped(clean) if name == "zip" else clean
    pieces = [
        b"",
        b"0",
        b"-1",
        b"99999999999",
        b"null",
        b"[]",
        b"{}",
        b'""',
        b"\n",
        b"#",
        b"\xff",
        b"true",
    ]
    refused = 0
    for seed in seeds(400, 5000):
        chance, data = random.Random(seed), bytearray(clean)
        for _ in range(chance.randint(1, 3)):
            at, other = chance.randrange(len(data)), chance.randrange(len(data))
            data[at : at + chance.randint(0, 3)] = chance.choice([*pieces, data[other : other + 9]])
        try:
            puzzle = reading.parse(bytes(data))
        except InputError:
            refused += 1
        else:
            assert reading.parse(writing.serialise(puzzle, "crossword3d")[0]).size == puzzle.size
    assert refused


@pytest.mark.parametrize("top", ["```json", "// from a friend"])
def test_json_under_a_stray_line_is_not_taken_for_a_grid(top):
    with pytest.raises(InputError, match=r"not valid JSON \(line 1"):
        reading.parse(f"{top}\n{FIRST_CUBE.read_text()}".encode())


def test_a_foreign_file_is_not_rewritten_by_clue(cli):
    text = "Title: Mine\n\n\nCAT\n\n\nA1. Pet ~ CAT\n"
    assert "give -o FILE.json" in cli("clue --title New", write("mine.xd", text), status=2).err
    assert Path("mine.xd").read_text() == text
