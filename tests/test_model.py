import json
from pathlib import Path

import pytest

import crossword3d
from crossword3d.formats import grid_text, native
from crossword3d.make.clues.fairness import gives_away
from crossword3d.model.checks import grid_faults, repeated_answers
from crossword3d.model.drawn import drawn_entries, with_blocks
from crossword3d.model.letters import language_of
from crossword3d.model.statistics import statistics
from support import FIRST_CUBE, cases, write


@pytest.mark.parametrize("case", cases("bad-puzzles"), ids=lambda case: case["message"])
def test_a_bad_file_gets_one_sentence(case, cli):
    write("bad.json", json.dumps(case["document"]))
    assert cli("show bad.json", status=2).err == f"error: bad.json: {case['message']}\n"


@pytest.mark.parametrize("case", cases("good-puzzles"))
def test_the_lenient_forms_of_a_file_are_read_and_survive_saving(case):
    puzzle = native.from_document(case["document"])
    assert [entry.answer for entry in puzzle.entries] == case["answers"]
    assert native.from_document(native.to_document(puzzle)) == puzzle


@pytest.mark.parametrize("case", cases("letters"), ids=lambda case: case["text"])
def test_letters_fold_as_each_country_does(case):
    assert language_of(case["language"]).squares(case["text"]) == case["squares"].split()


@pytest.mark.parametrize("case", cases("giveaways"))
def test_a_clue_that_holds_its_answer_or_stem_is_caught(case):
    assert gives_away(case["clue"], case["answer"], "en-US") == case["givesAway"]


@pytest.mark.parametrize("case", cases("ids"), ids=lambda case: case["id"])
def test_a_file_with_no_id_always_gets_the_same_one(case):
    assert native.from_document(case["document"]).id == case["id"]


@pytest.mark.parametrize("case", cases("paths"), ids=lambda case: case["about"])
def test_entries_are_checked_as_paths_and_drawn_ones_outlive_a_change_of_blocks(case):
    puzzle = native.from_document(case["document"])
    assert [entry.name for entry in drawn_entries(puzzle)] == case["drawn"]
    assert [fault.kind for fault in grid_faults(puzzle)] == case["faults"]
    if "blocks" in case:
        entries = native.validated(with_blocks(puzzle, map(tuple, case["blocks"]))).entries
        assert [[e.name, len(e.cells), e.clue, [*e.continues]] for e in entries] == case["after"]


@pytest.mark.parametrize(
    "case", [case for case in cases("paths") if not case["faults"]], ids=lambda case: case["about"]
)
def test_entries_that_turn_are_filled_with_words_and_pass_the_check(case, cli):
    write("grid.json", json.dumps(case["document"]))
    cli("fill grid.json --first -o out.json")
    cli("check out.json")
    entries = crossword3d.read("out.json").entries
    assert [e.cells for e in entries] == [e.cells for e in crossword3d.read("grid.json").entries]
    assert all(crossword3d.load_words().score(entry.answer) for entry in entries)


def test_each_repeated_answer_is_named_once_with_all_its_entries():
    grid = grid_text.read("CAT#DOG#CAT#EMU#DOG#CAT")
    assert [fault.message for fault in repeated_answers(grid)] == [
        "CAT is used more than once: 1 Across and 3 Across and 6 Across",
        "DOG is used more than once: 2 Across and 5 Across",
    ]


def test_unknown_fields_survive_a_read_and_a_write():
    document = json.loads(FIRST_CUBE.read_text("utf-8"))
    document["series"] = {"number": 4}
    document["entries"][0]["difficulty"] = "hard"
    crossword3d.write(crossword3d.read(write("in.json", json.dumps(document))), "out.json")
    assert json.loads(Path("out.json").read_text("utf-8")) == document


def test_the_seven_cube_lattice_has_the_known_figures():
    figures = statistics(crossword3d.design(7))
    assert figures["directions"] == {"Across": 16, "Down": 16, "Away": 16}
    assert figures["words_per_letter"] == 1.62
    assert figures["summary"] == "12 crosswords (4/4/4 facing X/Y/Z)"


def test_numbers_run_in_z_then_y_then_x_order():
    grid = grid_text.read("...\n.#.\n...\n\n.##\n###\n###\n\n...\n###\n###")
    assert [entry.key for entry in grid.entries] == ["1x", "1y", "1z", "2y", "3x", "4x"]


@pytest.mark.parametrize(
    ("text", "checks", "message"),
    [
        (
            "...\n...",
            1,
            "squares in a run of only two: [0, 0, 0], [1, 0, 0], [2, 0, 0], [0, 1, 0], [1, 1, 0], [2, 1, 0]",
        ),
        ("...#...", 1, "squares cut off from the rest: [4, 0, 0], [5, 0, 0], [6, 0, 0]"),
        (
            "...\n.##\n.##",
            2,
            "squares in fewer than 2 words: [1, 0, 0], [2, 0, 0], [0, 1, 0], [0, 2, 0]",
        ),
        ("###", 1, "the grid has no open squares"),
    ],
)
def test_a_fault_names_its_squares(text, checks, message):
    assert [fault.message for fault in grid_faults(grid_text.read(text), checks)] == [message]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_grid_text_reads_the_same_however_it_was_saved(encoding, ending):
    Path("grid.txt").write_bytes("\nc . .  \n.#.\n...\n\n\n".replace("\n", ending).encode(encoding))
    assert crossword3d.read("grid.txt") == grid_text.read("C..\n.#.\n...")
