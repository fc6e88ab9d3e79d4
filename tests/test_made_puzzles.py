"""What plain `make` gives, as judged by bench/editor.py."""

import re
from pathlib import Path

import pytest

import crossword3d
import editor
import referee
from support import seeds, write

KINDS = [
    *(
        f"--size {size} --style {style}"
        for size in (5, 7)
        for style in ("lattice", "stack", "scatter", "shell", "core")
    ),
    "--size 15x15",
    "--size 15x15 --style american",
    "--size 15x15 --language en-GB",
]


def entries(path="p.json"):
    return referee.read_document(Path(path))[0]["entries"]


def levels(made):
    return [editor.bank()[entry["answer"]][2] for entry in made]


def styles(made):
    cells = (
        cell
        for e in made
        for cell in editor.bank()[e["answer"]][4:]
        if cell.endswith(f": {e['clue']}")
    )
    return [re.match(r"\w+", cell)[0] for cell in cells]


@pytest.mark.parametrize("kind", KINDS)
def test_a_default_puzzle_can_be_handed_over_unread(cli, kind):
    for seed in seeds(1, 10):
        assert cli(f"make {kind} --seed {seed} -o p.json").err == ""
        made = entries()
        assert [entry["answer"] for entry in made if not editor.is_banked(entry)] == []
        assert [*editor.leaks(made), *editor.dupes(made), *editor.crossed_names(made)] == []
        assert sum("short" in editor.bank()[e["answer"]][1] for e in made) <= 1 + len(made) // 20


def test_the_editor_can_tell_a_bad_puzzle():
    bad = [
        {"answer": "ELITE", "clue": "Cream of the crop", "cells": [[0]]},
        {"answer": "CREAM", "clue": "", "cells": [[1]]},
        {"answer": "ICECREAMS", "spelling": "ice creams", "clue": "", "cells": [[2]]},
        {"answer": "ASIA", "clue": "", "cells": [[3]]},
        {"answer": "NASA", "clue": "", "cells": [[3]]},
    ]
    assert [*editor.leaks(bad), *editor.dupes(bad), *editor.crossed_names(bad)] == [
        ("Cream of the crop", "CREAM"),
        ("CREAM", "ICECREAMS"),
        ("ASIA", "NASA"),
    ]


def test_twenty_small_cubes_hold_four_hundred_words():
    cubes = (crossword3d.fill(crossword3d.design(5), seed=seed) for seed in range(20))
    assert len({entry.answer for cube in cubes for entry in cube.entries}) >= 400


def test_fill_make_and_the_library_steer_alike(cli):
    cli("make --seed 4 -o made.json")
    cli("grid -o grid.json")
    cli("fill grid.json --seed 4 -o filled.json")
    letters = crossword3d.fill(crossword3d.design(5), crossword3d.load_words(), seed=4).letters
    assert (
        crossword3d.read("made.json").letters == crossword3d.read("filled.json").letters == letters
    )


@pytest.mark.parametrize("size", ["5", "7", "15x15"])
def test_an_easy_puzzle_keeps_to_a_childs_words_and_plain_clues(cli, size):
    cli(f"make --size {size} --level easy --seed 1 -o p.json")
    assert set(levels(entries())) == {"easy"}
    assert set(styles(entries())) <= {"definition", "synonym", "association", "blank"}


def test_a_made_puzzle_has_a_title_of_its_own_and_second_clues_that_spoil_nothing(cli):
    titles = set()
    for seed in (1, 2, 3):
        assert cli(f"make --seed {seed} -o p.json").err == ""
        titles.add(crossword3d.read("p.json").title)
    assert len(titles - {"", "Crossword"}) == 3
    seconds = [{**entry, "clue": entry.get("second_clue", "")} for entry in entries()]
    offered = [(first, second) for first, second in zip(entries(), seconds) if second["clue"]]
    assert len(offered) >= 8
    assert all(
        editor.is_banked(second) and first["clue"] != second["clue"] for first, second in offered
    )
    assert list(editor.leaks(seconds)) == []
    cli("make --language de --first -o p.json")
    assert crossword3d.read("p.json").title.startswith("Wortwürfel Nr. ")


def test_a_grid_too_open_for_easy_words_says_so(cli):
    result = cli("make --size 4 --style scatter --blocks 0 --level easy --first --seed 1 -o p.json")
    assert "words that a child may not know" in result.err


def test_a_hard_puzzle_has_richer_words_and_trickier_clues(cli):
    found = {}
    for level in ("medium", "hard"):
        cli(f"make --level {level} --seed 1 -o p.json")
        plain = [
            style in ("definition", "synonym", "association", "blank")
            for style in styles(entries())
        ]
        found[level] = levels(entries()).count("easy"), sum(plain)
    assert all(hard < medium for hard, medium in zip(found["hard"], found["medium"]))


@pytest.mark.parametrize(
    ("given", "start", "dupe", "other"),
    [("HOTPOTATOES", "POTA..", "POTATO", "POTASH"), ("SEEKING", "SEE.S", "SEEKS", "SEEDS")],
)
def test_the_filler_avoids_the_kin_of_a_given_entry(cli, given, start, dupe, other):
    row, column = given, start
    at, down = next((row.index(sign), column.index(sign)) for sign in column if sign in row)
    lines = [
        row if y == down else "#" * at + sign + "#" * (len(row) - at - 1)
        for y, sign in enumerate(column)
    ]
    write("grid.txt", "\n".join(lines))
    write("list.txt", f"{dupe};90\n{other};50\n")
    assert other in cli("fill grid.txt --words list.txt --json").json["answers"].values()
    assert dupe not in cli("fill grid.txt --seed 1 --json").json["answers"].values()


def rows_of(*words):
    """A puzzle of separate rows, which is unsound but has answers enough to review."""
    width = max(map(len, words))
    return write("rows.txt", f"\n{'#' * width}\n".join(word.ljust(width, "#") for word in words))


@pytest.mark.parametrize(
    ("pair", "related"),
    [
        *(
            (pair, True)
            for pair in [
                "USE USES",
                "POTATO HOTPOTATOES",
                "ATE EATING",
                "TEAPOT TEASET",
                "RAIN RAINBOW",
            ]
        ),
        *(
            (pair, False)
            for pair in ["RAT RATED", "CORN CORNER", "CAR CARES", "SON SEASON", "ATSEA ATREST"]
        ),
    ],
)
def test_check_warns_of_dupes_and_not_of_lookalikes(cli, pair, related):
    found = cli("check --json", rows_of(*pair.split()), status=1).json["warnings"]
    assert [warning["kind"] for warning in found] == ["dupe"] * related


def test_a_clue_that_holds_another_answer_is_a_warning_and_no_fault(cli):
    puzzle = crossword3d.read(write("grid.txt", "CAT\nO#O\nWAY"))
    crossword3d.write(crossword3d.clue(puzzle, {"TOY": "Cat's plaything"}), "p.json")
    assert "valid\nwarning: the clue of 2 Down holds CAT (1 Across)\n" in cli("check p.json").out


def test_words_outside_the_bank_are_named_for_the_setter_to_look_at(cli):
    warnings = cli(
        "make --style freeform --from",
        write("mine.txt", "quadrennium\nqzxj\nonion"),
        "-o",
        "p.json",
    ).err
    assert re.search("WordNet's: QUADRENNIUM", warnings)
    assert re.search("no clue yet: QZXJ", warnings)


def test_a_setters_bank_comes_before_ours_and_its_answers_join_the_list(cli):
    write("mine.csv", "word,clue\ncat,Tibbles\ncoz-y,Our word for snug\n")
    write("grid.txt", "CAT\nO##\nZ##\n.##")
    cli("fill grid.txt --clues mine.csv --min-score 75 -o p.json")
    cli("clue p.json --auto --clues mine.csv")
    assert {(e["clue"], e["clue_source"]) for e in entries()} == {
        ("Tibbles", "setter's bank"),
        ("Our word for snug", "setter's bank"),
    }


def test_a_british_puzzle_gives_every_length_and_a_flag_switches_that(cli):
    cli("make --size 9x9 --seed 1 -o p.json")
    lengths = [sum(map(int, re.findall("[0-9]+", entry["enumeration"]))) for entry in entries()]
    assert lengths == [len(entry["cells"]) for entry in entries()]
    last = f"({entries()[-1]['enumeration']})"
    for line in ("print p.json -o p.html", "convert p.json -o p.xd", "convert p.json -o p.exolve"):
        for flag, shown in (("", True), ("--no-enumerations", False)):
            cli(f"{line} --force {flag}")
            assert (last in Path(line.split()[-1]).read_text("utf-8")) == shown
    cli("make --size 9x9 --seed 1 --no-enumerations -o p.json")
    assert not any("enumeration" in entry for entry in entries())
    cli("make --seed 1 --enumerations -o p.json")
    assert all(entry["enumeration"] for entry in entries())
