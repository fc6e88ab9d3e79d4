import json
import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import crossword3d
from crossword3d.cli.main import COMMANDS
from support import FIRST_CUBE, sound, spawn, write

WRITERS = {
    "make --first -o out.json": "out.json",
    "grid --size 9 -o out.json": "out.json",
    "convert in.json -o out.exolve": "out.exolve",
    "export in.json -o out.html": "out.html",
    "print in.json -o out.pdf": "out.pdf",
    "clue in.json --title New": "in.json",
    "sudoku make -o out.json": "out.json",
    "daily --date 2027-01-05 --dir .": "2027-01-05.json",
}


def test_make_needs_no_arguments_and_keeps_the_json_beside_the_page(cli):
    cli("make")
    assert crossword3d.read("puzzle.html") == crossword3d.read("puzzle.json")
    assert sound("puzzle.json")[0]["encoding"] == "base64"
    cli("--plain make -o deep/down/p.json")
    assert sound("deep/down/p.json")[0]["encoding"] == "plain"


def test_open_hands_the_page_to_a_browser(cli, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    cli("make --first --open -o p.html")
    assert opened == [Path("p.html").resolve().as_uri()]


def test_version_is_the_librarys():
    assert crossword3d.__version__ in spawn("--version").communicate()[0].split()


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_and_loads_none_of_the_library(name):
    command = [sys.executable, "-X", "importtime", "-m", "crossword3d", name, "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert f"example:\n  crossword3d {name}" in result.stdout
    assert "crossword3d.model" not in result.stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("show nope.json", "error: no such file: nope.json"),
        ("make --size 7by7", "a size looks like"),
        ("make --size 65", "limit of 64 squares a side"),
        ("make --size 40", "limit of 40,000 squares"),
        ("make --time nan", "the time must be"),
        ("make --language xx", "no word list for 'xx'"),
        ("make --style american", "is flat"),
        ("make --frobnicate", "unrecognized arguments"),
        ("daily --date 31/12/2027", "a date is"),
        ("daily --timezone Mars", "no time zone"),
        ("show .", "cannot read ."),
        ("site nowhere", "no such folder"),
    ],
)
def test_bad_input_gets_one_line(cli, line, message):
    result = cli(line, status=2)
    assert message in result.err
    assert (result.err.count("\n"), result.out, os.listdir()) == (1, "", [])


@pytest.mark.parametrize(
    "line",
    [
        "make --first -o mine.json",
        "make --first -o mine.html",
        "grid -o mine.json",
        "sudoku make -o mine.json",
    ],
)
def test_written_clues_are_not_replaced_without_force(cli, line):
    puzzle = crossword3d.clue(crossword3d.read(write("grid.txt", "CAT")), {"cat": "My own clue"})
    crossword3d.write(puzzle, "mine.json")
    assert "holds 1 written clue; give --force" in cli(line, status=2).err
    assert crossword3d.read("mine.json") == puzzle
    cli(f"{line} --force")


def test_a_title_cannot_drive_the_terminal(cli):
    document = {**json.loads(FIRST_CUBE.read_text("utf-8")), "title": "\x1b]0;owned\x07 \ud800"}
    shown = spawn("show", write("p.json", json.dumps(document))).communicate()[0]
    assert "owned" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize("line", WRITERS)
def test_a_full_disk_gives_one_line_and_leaves_the_old_file_whole(line):
    shutil.copy(FIRST_CUBE, "in.json")
    shutil.copy(FIRST_CUBE, WRITERS[line])
    before = sorted(os.listdir())
    process = spawn(
        f"{line} --force", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))
    )
    last = process.communicate()[1].splitlines()[-1]
    assert (process.returncode, last.startswith("error: cannot write")) == (2, True)
    assert Path(WRITERS[line]).read_bytes() == FIRST_CUBE.read_bytes()
    assert sorted(os.listdir()) == before


@pytest.mark.parametrize("line", WRITERS)
def test_a_kill_in_the_middle_of_writing_leaves_the_old_file_whole(line, cli):
    cli("make --first -o warm.json")
    shutil.copy(FIRST_CUBE, "in.json")
    shutil.copy(FIRST_CUBE, WRITERS[line])
    script = "import os; from crossword3d.cli.main import main; os.fsync = lambda _: os.kill(os.getpid(), 9); main()"
    assert subprocess.run([sys.executable, "-c", script, *line.split(), "--force"]).returncode == -9
    assert Path(WRITERS[line]).read_bytes() == FIRST_CUBE.read_bytes()


def test_a_closed_pipe_ends_quietly():
    process = spawn("fill --all", write("grid.txt", "...\n" * 3))
    assert len(process.stdout.readline().split()) == 6
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 141)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ma", "make"),
        ("make --sty", "--style"),
        ("make --style sca", "scatter"),
        ("sudoku so", "solve"),
        ("sudoku make --level ex", "extreme"),
    ],
)
def test_bash_completes(cli, typed, offered):
    script = f"{cli('completion bash').out}COMP_WORDS=(crossword3d {typed}); "
    script += f'COMP_CWORD={len(typed.split())}; _crossword3d; echo "${{COMPREPLY[*]}}"'
    assert subprocess.check_output(["bash", "-c", script], text=True).split() == [offered]
