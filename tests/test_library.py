"""The library does what the commands do."""

import datetime
import os
import subprocess
import sys
from pathlib import Path

import pytest

import crossword3d as cw
from support import FIRST_CUBE, ROOT, write


def test_every_public_name_is_documented():
    manual = (ROOT / "docs" / "library.md").read_text("utf-8")
    assert [n for n in cw.__all__ if not (getattr(cw, n) and f"`{n}" in manual)] == []


def test_make_puzzle_makes_what_the_command_makes(cli):
    write("own.tsv", "zorble\tMy own word\n")
    cli("make --size 7 --seed 3 --first --level easy --enumerations --clues own.tsv -o p.json")
    request = cw.MakeRequest(
        size=7, seed=3, first=True, level="easy", enumerations=True, own_clues="own.tsv"
    )
    made = cw.make_puzzle(request)
    assert (made.puzzle, made.saved.files) == (cw.read("p.json"), ())


def test_fill_and_clue_take_an_own_bank_and_enumerations():
    grid, bank = cw.read(write("g.txt", "ZORB..")), write("own.tsv", "zorble\tMy own word\n")
    filled = cw.fill(grid, own_clues=bank, enumerations=True)
    assert (filled.entries[0].answer, filled.entries[0].enumeration) == ("ZORBLE", "6")
    (entry,) = cw.clue(filled, own_clues=[bank], enumerations=False).entries
    assert (entry.clue, entry.enumeration) == ("My own word", "")


def test_fill_takes_one_preferred_word_or_a_list_by_its_path():
    grid = cw.read(write("g.txt", "....."))
    assert cw.fill(grid, prefer="LASER").entries[0].answer == "LASER"
    assert cw.fill(grid, write("words.txt", "qwxyz")).entries[0].answer == "QWXYZ"


def test_what_is_not_text_is_refused():
    puzzle = cw.read(write("g.txt", "CAT"))
    with pytest.raises(cw.InputError, match="must be text"):
        cw.clue(puzzle, {"1x": 5})
    with pytest.raises(cw.InputError, match="must be text"):
        cw.fill(puzzle, pins={"1x": 5})


def test_fills_are_counted_and_listed():
    grid, request = write("g.txt", "C.."), cw.FillRequest(words=write("w.txt", "cat\ncow\ndog"))
    assert cw.count_fills(grid, request).fills == 2
    assert {fill.entries[0].answer for fill in cw.each_fill(grid, request)} == {"CAT", "COW"}


def test_a_listener_hears_what_is_never_printed(capsys):
    heard = []

    class Ear(cw.Listener):
        def warn(self, text):
            heard.append(text)

    cw.make_puzzle(cw.MakeRequest(size=4, first=True, no_clues=True), Ear())
    assert "an even size" in heard[0]
    assert capsys.readouterr() == ("", "")


def test_a_program_makes_a_daily_a_sudoku_a_booklet_and_a_site():
    (day,) = cw.make_dailies(cw.DailyRequest(dir="in", date=datetime.date(2027, 1, 5)))
    sudoku = cw.make_sudoku(cw.SudokuRequest(flat=True, level="easy", output="in/")).sudoku
    assert cw.check_sudoku(sudoku).verdict.grade == "easy"
    cw.print_puzzles([day.puzzle, sudoku], cw.PrintRequest(output="b.pdf"))
    assert Path("b.pdf").read_bytes().startswith(b"%PDF")
    cw.build_site("in", cw.SiteRequest(date=day.date, words=write("w.txt", "cat")))
    assert sorted(os.listdir("site/play")) == ["2027-01-05.html", "sudoku.html"]


@pytest.mark.parametrize(
    ("line", "unused"),
    [
        ("fill g.txt --first -o f.json", "reportlab publish.page make.daily make.making"),
        ("fill g.txt --first", "publish.saving crossword3d.sudoku"),
        ("make --first", "reportlab make.daily publish.booklet http.server"),
        (f"check {FIRST_CUBE}", "make.daily publish.page sudoku.solving"),
        ("show g.txt", "crossword3d.engine crossword3d.lexicon"),
        ("print g.txt -o g.html", "reportlab"),
    ],
)
def test_a_command_loads_only_what_it_uses(line, unused):
    write("g.txt", "...")
    script = (
        "import sys; from crossword3d.cli.main import main; assert not main(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, *line.split()], text=True)
    assert [name for name in unused.split() if name in loaded] == []
