"""The checks here share nothing with the kernel: uniqueness is proved by a SAT solver."""

import itertools
import json
from pathlib import Path

import pytest
from pysat.solvers import Cadical153

from support import cases, seeds, write

GIVENS = {"easy": 200, "medium": 130, "hard": 85, "master": 55, "extreme": 42}
SQUARE_UNITS = [
    *([9 * row + i for i in range(9)] for row in range(9)),
    *([9 * i + column for i in range(9)] for column in range(9)),
    *([27 * (b // 3) + 3 * (b % 3) + 9 * (i // 3) + i % 3 for i in range(9)] for b in range(9)),
]
PLANES = [
    [cell for cell in range(729) if cell // stride % 9 == depth]
    for stride in (1, 9, 81)
    for depth in range(9)
]
CUBE_UNITS = sorted({tuple(plane[i] for i in unit) for plane in PLANES for unit in SQUARE_UNITS})


def units_of(digits):
    return SQUARE_UNITS if len(digits) == 81 else CUBE_UNITS


def has_another_solution(givens, solution):
    groups = [[9 * cell + d for d in range(1, 10)] for cell in range(len(givens))]
    groups += [[9 * cell + d for cell in unit] for unit in units_of(givens) for d in range(1, 10)]
    clauses = groups + [[-a, -b] for group in groups for a, b in itertools.combinations(group, 2)]
    clauses += [[9 * cell + int(d)] for cell, d in enumerate(givens) if d != "."]
    clauses.append([-9 * cell - int(d) for cell, d in enumerate(solution)])
    with Cadical153(bootstrap_with=clauses) as solver:
        return solver.solve()


def singles_finish(givens, hidden):
    options = [set("123456789") if d == "." else {d} for d in givens]
    before = None
    while before != (before := sum(map(len, options))):
        for unit in units_of(givens):
            known = {min(options[cell]) for cell in unit if len(options[cell]) == 1}
            for cell in (cell for cell in unit if len(options[cell]) > 1):
                options[cell] -= known
            for digit in set("123456789") - known if hidden else ():
                if len(places := [cell for cell in unit if digit in options[cell]]) == 1:
                    options[places[0]] = {digit}
    return before == len(givens)


@pytest.mark.parametrize("flat", ["", "--flat"])
@pytest.mark.parametrize("level", GIVENS)
def test_a_puzzle_has_its_givens_its_grade_and_one_solution(cli, level, flat):
    assert len(CUBE_UNITS) == 486
    for seed in seeds(2, 50):
        cli(f"sudoku make --level {level} --seed {seed} -o s.json {flat}")
        givens = json.loads(Path("s.json").read_text())["givens"]
        solution = cli("sudoku solve s.json --json").json["givens"]
        assert all(given in (".", digit) for given, digit in zip(givens, solution))
        assert all(
            {solution[cell] for cell in unit} == set("123456789") for unit in units_of(givens)
        )
        assert not has_another_solution(givens, solution)
        assert cli("sudoku check s.json --json").json["grade"] == level
        assert singles_finish(givens, hidden=False) == (level == "easy")
        assert singles_finish(givens, hidden=True) == (level in ("easy", "medium"))
        if flat:
            assert [d == "." for d in givens] == [d == "." for d in givens[::-1]]
            continue
        count = 729 - givens.count(".")
        assert (
            count <= 42 if level == "extreme" else count == pytest.approx(GIVENS[level], rel=0.05)
        )
        for axis, stride in enumerate((1, 9, 81)):
            starts = (cell for cell in range(729) if cell // stride % 3 == 0)
            assert len({frozenset(solution[c : c + 3 * stride : stride]) for c in starts}) > 12
            planes = (
                ["".join(digits[c] for c in plane) for digits in (givens, solution)]
                for plane in PLANES[9 * axis : 9 * axis + 9]
            )
            assert level in ("easy", "medium") or any(
                has_another_solution(*plane) for plane in planes
            )


@pytest.mark.parametrize("flat", ["", "--flat"])
def test_easy_always_offers_several_plain_singles(cli, flat):
    for seed in seeds(2, 50):
        digits = list(cli(f"sudoku make --level easy --seed {seed} --json {flat}").json["givens"])
        while "." in digits:
            options = {cell: set("123456789") for cell, d in enumerate(digits) if d == "."}
            for unit in units_of(digits):
                for cell in options.keys() & unit:
                    options[cell] -= {digits[other] for other in unit}
            singles = {cell: min(left) for cell, left in options.items() if len(left) == 1}
            assert len(singles) >= min(3, len(options))
            digits = [singles.get(cell, d) for cell, d in enumerate(digits)]


def test_check_tells_none_from_several_and_names_a_clash_across_planes(cli):
    assert "several solutions" in cli("sudoku check", write("a", "1" + "0" * 80), status=1).out
    clash = "5" + "." * 81 + "5" + "." * 646
    assert (
        "5 is twice in one box, at X1 Y1 Z1 and X2 Y1 Z2"
        in cli("check", write("b", clash), status=1).out
    )
    stuck = "12345678." + "." * 35 + "9" + "." * 36
    assert cli("sudoku check --json", write("c", stuck), status=1).json["solutions"] == "none"


def test_a_nearly_empty_cube_is_never_called_unique(cli):
    assert cli("sudoku check --json", write("a", "123" + "0" * 726), status=1).json[
        "solutions"
    ] in ("several", "undecided")


def test_the_bare_string_is_read_and_other_commands_take_a_sudoku(cli):
    givens = cli("sudoku make --flat --seed 1 --json").json["givens"]
    write(
        "bare.txt",
        "\r\n".join(" ".join(givens[i : i + 9]) for i in range(0, 81, 9)).replace(".", "0"),
    )
    assert cli("show bare.txt --json").json["givens"] == givens
    cli("export bare.txt")
    assert cli("show bare.html --json").json["givens"] == givens
    assert "give --force" in cli("sudoku make -o bare.txt", status=2).err


@pytest.mark.parametrize("case", [case for case in cases("bad-sudokus") if "clash" in case])
def test_a_clash_is_placed_counting_from_one(cli, case):
    assert case["clash"] in cli("sudoku check", write("s", case["text"]), status=1).out


@pytest.mark.parametrize("case", [case for case in cases("bad-sudokus") if "message" in case])
def test_a_bad_sudoku_gets_one_sentence(cli, case):
    assert (
        cli("sudoku check", write("s", case["text"]), status=2).err
        == f"error: s: {case['message']}\n"
    )
