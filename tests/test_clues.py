import csv
import io
import shlex
import sys
from pathlib import Path

import pytest

import crossword3d
from crossword3d.make.clues.sources import suggestions
from support import spawn, write


@pytest.fixture
def puzzle():
    crossword3d.write(crossword3d.read(write("grid.txt", "CAT\nO#O\nWAY")), "p.json")


def clues(path="p.json"):
    return {entry.key: entry.clue for entry in crossword3d.read(path).entries if entry.clue}


@pytest.mark.parametrize(
    "sheet",
    [
        b"1x\tPet, often\n2y\tPlaything\n",
        b'Clues for Friday\r\n\r\nEntry,Answer,Clue\r\n1 Across,CAT,"Pet, often"\r\n2 Down,TOY,Plaything\r\n',
        "sep=;\nanswer;clue\ncat;Pet, often\ntoy;Plaything".encode("utf-16"),
        b"number,direction,clue\n1,across,Pet, often\n2,down,Plaything\n",
        b"1A: Pet, often\n2D: Plaything\n",
    ],
)
def test_a_sheet_imports_as_a_spreadsheet_or_a_person_saves_it(cli, puzzle, sheet):
    Path("sheet").write_bytes(sheet)
    cli("clue p.json --import sheet")
    assert clues() == {"1x": "Pet, often", "2y": "Plaything"}


def test_unmatched_rows_are_listed_and_written_clues_need_force(cli, puzzle):
    assert "line 2 (9x)" in cli("clue p.json --import", write("a", "1x\tMine\n9x\tLost")).err
    assert (
        "kept the written clues of 1 Across"
        in cli("clue p.json --import", write("b", "1x\tTheirs")).err
    )
    assert clues() == {"1x": "Mine"}
    cli("clue p.json --import b --force")
    assert clues() == {"1x": "Theirs"}


def test_a_sheet_without_its_clue_column_makes_no_clues_of_the_answers(cli, puzzle):
    cli("clue p.json --import", write("a", "1x\tCAT\n2y\tTOY"))
    assert clues() == {}


def test_an_exported_sheet_is_text_to_a_spreadsheet_and_imports_unchanged(cli, puzzle):
    tricky = {"1x": "=1+1", "1y": '"Moo," it says', "2y": "'@home", "3x": "-ish é"}
    crossword3d.write(crossword3d.clue(crossword3d.read("p.json"), tricky), "clued.json")
    cli("clue clued.json --export c.tsv")
    cells = [
        c
        for row in csv.reader(io.StringIO(Path("c.tsv").read_text("utf-8-sig")), delimiter="\t")
        for c in row
    ]
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    cli("clue p.json --import c.tsv")
    assert clues() == tricky


def test_the_interview_saves_each_clue_so_a_kill_loses_none_and_it_resumes(puzzle):
    process = spawn("clue p.json", stdin=-1)
    process.stdin.write("Mouser\n")
    process.stdin.flush()
    while "[2/4]" not in process.stdout.readline():
        pass
    process.kill()
    process.communicate()
    assert clues() == {"1x": "Mouser"}
    assert "[1/3] 1 Down: COW" in spawn("clue p.json", stdin=-1).communicate("1\n\nPath\n")[0]
    assert clues() == {"1x": "Mouser", "1y": suggestions("COW", "en")[0].text, "3x": "Path"}


def test_auto_fills_only_the_empty_clues(cli, puzzle):
    cli("clue p.json --auto --import", write("a", "1x\tMine"))
    assert (len(clues()), clues()["1x"]) == (4, "Mine")


def command(code):
    return shlex.join(
        [sys.executable, "-c", f"import json, sys, time; asked = json.load(sys.stdin); {code}"]
    )


def test_a_clue_command_is_asked_and_its_reply_is_checked(cli, puzzle):
    reply = "[{'entry': e['entry'], 'clue': 'A cat' if e['answer'] == 'CAT' else asked['language']}"
    reply += " for e in asked['entries']]"
    result = cli("clue p.json --clue-command", command(f"print('Sure!', json.dumps({reply}))"))
    assert clues() == dict.fromkeys(["1y", "2y", "3x"], "en-US")
    assert "1 Across has a clue that holds its answer" in result.err


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("sys.exit(3)", "status 3"),
        ("time.sleep(60)", "no answer within"),
        ("print('nonsense')", "no clues as JSON"),
    ],
)
def test_a_clue_command_that_fails_loses_nothing(cli, puzzle, code, cause):
    before, limit = Path("p.json").read_bytes(), 1 if "sleep" in code else 30
    assert (
        cause
        in cli(f"clue p.json --clue-timeout {limit} --clue-command", command(code), status=2).err
    )
    assert Path("p.json").read_bytes() == before
    assert (
        cause
        in cli(f"make --first -o q.json --clue-timeout {limit} --clue-command", command(code)).err
    )
    assert crossword3d.read("q.json").filled
