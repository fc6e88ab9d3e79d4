"""Nothing that a person made is lost, and a file holds what its name says."""

import json
import os
import shutil
import socket
import struct
import subprocess
import urllib.request
from dataclasses import replace
from pathlib import Path

import pytest

import crossword3d
from crossword3d import InputError, read
from support import COMMAND, FIRST_CUBE, spawn, write

CORNER = "CAT\nO#A\nWEB\n"
MAKE = "make --size 3 --first"


@pytest.fixture
def mine():
    puzzle = crossword3d.clue(read(write("corner.txt", CORNER)), {"cat": "My own clue"}, auto=False)
    crossword3d.write(puzzle, "mine.json", plain=True)
    return puzzle


def copies():
    return sorted(str(path) for path in Path().rglob("*.old*"))


@pytest.mark.parametrize("line", [MAKE, "sudoku play", "sudoku make --flat", "print corner.txt"])
def test_a_page_with_written_clues_is_kept_beside_its_replacement(cli, mine, line):
    cli("export mine.json -o puzzle.html")
    assert "kept the old puzzle.html as puzzle.old.html" in cli(f"{line} -o puzzle.html").err
    assert read("puzzle.old.html") == mine


@pytest.mark.parametrize(
    "lines",
    [
        ["make"],
        ["make --size 3 -o p.pdf"],
        ["grid --size 7 --style scatter -o g.json"],
        ["fill open.txt --first -o f.json"],
        ["fill open.txt --first -o f.json", "clue f.json --auto", "export f.json"],
        ["grid -o g.json", "fill g.json --first -o g.json"],
        ["sudoku make --flat -o s.html"],
        ["export mine.json", "print mine.json", "convert mine.json -o mine.ipuz"],
    ],
)
def test_running_again_is_quiet_when_nobodys_work_is_at_stake(cli, mine, lines):
    write("open.txt", "C..\n.#.\n...\n")
    assert not any("kept" in cli(line).err for line in lines * 2)
    assert copies() == []


@pytest.mark.parametrize("flag", ["--title Mine", "--author Me", "--pin 1x=CAT"])
def test_a_puzzle_that_a_person_steered_is_kept(cli, flag):
    cli(f"{MAKE} {flag} -o p.json")
    before = Path("p.json").read_bytes()
    assert "p.old.json" in cli(f"{MAKE} -o p.json").err
    assert Path("p.old.json").read_bytes() == before


def test_a_drafted_clue_that_was_rewritten_in_an_editor_is_kept_each_time(cli):
    cli(f"{MAKE} -o p.json")
    for copy in ("p.old.json", "p.old2.json"):
        document = json.loads(Path("p.json").read_text("utf-8"))
        document["entries"][0]["clue"] = f"Bound for {copy}"
        write("p.json", json.dumps(document))
        cli(f"{MAKE} -o p.json")
    for copy in copies():
        assert read(copy).entries[0].clue == f"Bound for {copy}"
    assert len(copies()) == 2


@pytest.mark.parametrize("filled_first", [False, True])
def test_a_pattern_written_as_json_is_kept(cli, filled_first):
    write("g.json", '{"size": [3, 3, 1], "blocks": [[1, 1, 0]]}')
    if filled_first:
        cli("fill g.json --first -o g.json")
        assert copies() == []
    cli("grid -o g.json")
    assert read("g.old.json").blocks == {(1, 1, 0)}


def test_force_replaces_without_a_copy(cli, mine):
    cli(f"{MAKE} -o mine.html --force")
    assert (read("mine.json").size, copies()) == ((3, 3, 3), [])


def test_what_a_format_drops_from_a_commands_own_input_is_kept(cli, mine):
    cli("convert mine.json --to grid -o mine.json")
    assert read("mine.old.json") == mine


def test_a_sudoku_edited_by_hand_is_kept(cli):
    cli("sudoku make --flat -o s.json")
    document = json.loads(Path("s.json").read_text())
    edited = json.dumps({**document, "givens": "." * 40 + document["givens"][40:]})
    write("s.json", edited)
    cli("sudoku make --flat -o s.json")
    assert Path("s.old.json").read_text() == edited


def test_a_clue_sheet_with_a_column_of_notes_is_kept(cli, mine):
    write("c.tsv", "entry\tanswer\tclue\tnotes\n1x\tCAT\tMy own clue\task Sam\n")
    cli("clue mine.json --export c.tsv")
    assert "ask Sam" in Path("c.old.tsv").read_text()


def test_print_does_not_replace_its_own_input(cli, mine):
    cli("export mine.json -o p.html")
    assert "is the puzzle being printed" in cli("print p.html -o ./p.html", status=2).err
    assert read("p.html") == mine


def test_imports_at_the_same_time_all_keep_their_clues(mine):
    keys = ("3x", "1y", "2y")
    sheets = [write(f"{key}.tsv", f"{key}\tFrom sheet {key}\n") for key in keys]
    processes = [spawn("clue mine.json --import", sheet) for sheet in sheets]
    assert [(process.communicate()[1], process.returncode) for process in processes] == [
        ("", 0)
    ] * 3
    clues = {entry.clue for entry in read("mine.json").entries}
    assert clues == {"My own clue", *(f"From sheet {key}" for key in keys)}


@pytest.mark.parametrize("theirs", ["cow", "web"])
def test_clues_saved_by_another_while_one_is_typed_are_kept(cli, mine, monkeypatch, theirs):
    def typing(_):
        if len(read("mine.json").unclued) < 3:
            raise EOFError
        crossword3d.write(crossword3d.clue(mine, {theirs: "Theirs"}, auto=False), "mine.json")
        return "Typed"

    monkeypatch.setattr("builtins.input", typing)
    clash = mine.unclued[0].answer == theirs.upper()
    cli("clue mine.json", status=2 if clash else 0)
    assert "Theirs" in [entry.clue for entry in read("mine.json").entries]
    assert read("mine.unsaved.json" if clash else "mine.json").entries[1].clue == "Typed"


@pytest.mark.parametrize("line", ["p.ipuz", "corner.txt -o mine.json", "mine.json -o p.pdf"])
def test_clues_that_could_not_be_saved_are_not_asked_for(cli, mine, monkeypatch, line):
    cli("convert corner.txt -o p.ipuz")
    monkeypatch.setattr("builtins.input", lambda _: pytest.fail("it asked"))
    assert cli(f"clue {line}", status=2).out == ""


def test_clue_warns_of_what_the_format_cannot_hold(cli):
    write("b.json", '{"size": [6, 1, 1], "squares": [{"at": [2, 0, 0], "bars": "x"}]}')
    cli("fill b.json --first -o b.json")
    warning = cli("convert b.json -o a.puz").err
    assert "bars" in warning
    assert cli("clue b.json --title T -o b.puz").err == warning


def test_a_site_removes_only_the_pages_that_it_wrote(cli, mine):
    os.mkdir("in")
    shutil.copy("mine.json", "in/gone.json")
    write("in/todo.txt", "buy milk")
    write("few.txt", "cat")
    line = "site in -o site --words few.txt"
    assert "todo.txt" in cli(line).err
    cli("export mine.json -o site/play/mine.html")
    cli("print mine.json -o site/print/mine.html")
    shutil.copy("site/play/gone.html", "site/play/copy.html")
    os.remove("in/gone.json")
    cli(line)
    assert sorted(os.listdir("site/play")) == ["copy.html", "mine.html"]
    assert os.listdir("site/print") == ["mine.html"]


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("export mine.json -o x.pdf", b"%PDF"),
        (f"{MAKE} -o x.pdf", b"%PDF"),
        ("sudoku make --flat -o x.pdf", b"%PDF"),
        ("clue mine.json --auto -o x.html", b"<!doctype html>"),
        ("export mine.json -o x.exolve", b"exolve-begin"),
        ("convert mine.json -o x.html", b"<!doctype html>"),
    ],
)
def test_a_file_holds_what_its_name_says(cli, mine, line, start):
    cli(line)
    assert Path(line.split()[-1]).read_bytes().startswith(start)


@pytest.mark.parametrize(
    "line", ["sudoku make --flat -o x.puz", "workshop -o x.pdf", "words --limit 1 -o x.pdf"]
)
def test_a_name_that_cannot_be_honoured_is_refused(cli, line):
    cli(line, status=2)
    assert os.listdir() == []


def test_a_new_pdf_keeps_the_puzzle_file_that_it_did_not_name(cli, mine):
    cli(f"{MAKE} -o mine.pdf")
    assert read("mine.old.json") == mine


@pytest.mark.parametrize(
    ("line", "files"),
    [
        (MAKE, ["puzzle.html", "puzzle.json"]),
        ("grid", ["grid.json"]),
        ("export mine.json", ["mine.html"]),
        ("print mine.json", ["mine.pdf"]),
        ("convert mine.json --to puz", ["mine.puz"]),
        ("clue mine.json --auto", ["mine.json"]),
        ("sudoku make --flat", ["sudoku.json"]),
        ("words --limit 3", ["words.txt"]),
    ],
)
def test_a_folder_as_the_output_gets_a_file(cli, mine, line, files):
    cli(f"{line} -o out/")
    assert sorted(os.listdir("out")) == files


@pytest.mark.parametrize("line", [MAKE, "convert mine.json", "clue mine.json --auto", "grid"])
def test_a_dash_as_the_output_is_standard_output_and_nothing_else_goes_there(cli, mine, line):
    assert cli(f"{line} -o -").json["format"] == "crossword3d"
    assert sorted(os.listdir()) == ["corner.txt", "mine.json"]


def test_flags_that_a_job_ignores_are_named(cli):
    write("f.txt", "planet\ncomet\n")
    err = cli("make --from f.txt --pin 1x=ZEBRA --words nofile.txt").err
    assert "ignores --words, --pin\n" in err
    assert "ignores --first\n" in cli("fill --count --first", write("g.txt", CORNER)).err


@pytest.mark.parametrize("closed", [">&-", "2>&-", "<&-"])
def test_a_closed_stream_is_no_crash(closed):
    command = ["bash", "-c", f'"$@" {closed}', "-", *COMMAND, "show", str(FIRST_CUBE)]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_client_that_resets_its_connection_leaves_no_trace():
    with spawn("serve --port 0", FIRST_CUBE) as server:
        try:
            url = server.stdout.readline().split()[2]
            with socket.create_connection(("127.0.0.1", int(url.split(":")[2][:-1]))) as client:
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                client.send(b"GET /")
            assert urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url).read()
        finally:
            server.terminate()
        assert server.stderr.read() == ""


def test_the_library_warns_when_it_keeps_a_copy(mine):
    crossword3d.export(mine, "p.html")
    with pytest.warns(UserWarning, match="p.old.html"):
        crossword3d.export(crossword3d.design(3), "p.html")
    assert read("p.old.html") == mine


def test_an_answer_that_clashes_with_its_squares_is_refused(mine):
    with pytest.raises(InputError, match="1 Across cannot be DOG, as its squares hold CAT"):
        mine.with_entries([replace(mine.entries[0], answer="DOG"), *mine.entries[1:]])


def test_an_answer_given_to_an_empty_entry_is_saved():
    grid = read(write("g.txt", "..."))
    crossword3d.write(grid.with_entries([replace(grid.entries[0], answer="dog")]), "p.json")
    assert read("p.json").entries[0].answer == "DOG"


def test_a_puzzle_that_could_not_be_read_back_is_not_written(mine):
    with pytest.raises(InputError, match="must be text"):
        crossword3d.write(replace(mine, title=5), "p.json")
    assert not os.path.exists("p.json")
