import itertools
import os
import pty
import select
import termios
import time
from pathlib import Path

import pytest

import crossword3d
import referee
from crossword3d.model.letters import language_codes
from support import THOROUGH, answers, is_symmetric, seeds, shipped, sound, spawn, write

FIRST = "" if THOROUGH else "--first"


@pytest.mark.parametrize("size", [5, 7])
@pytest.mark.parametrize("style", ["lattice", "stack", "scatter", "shell", "core"])
def test_every_style_makes_a_sound_symmetric_cube(cli, style, size):
    for seed in seeds(3, 20):
        cli(f"make --size {size} --style {style} --seed {seed} --first -o p.json")
        assert is_symmetric(sound("p.json")[0])


@pytest.mark.parametrize("size", [9, 11, 15])
def test_big_lattices_are_broken_enough_to_fill(cli, size):
    for seed in seeds(1, 20):
        cli(f"make --size {size} --seed {seed} --first -o p.json")
        assert is_symmetric(sound("p.json")[0])


@pytest.mark.parametrize("size", ["5", "7", "15x15"])
def test_a_default_puzzle_comes_out_fully_clued(cli, size):
    cli(f"make --size {size} --seed 3 -o p.json")
    assert all(
        e["clue"] and e["clue_type"] and e["clue_source"] for e in sound("p.json")[0]["entries"]
    )
    cli(f"make --size {size} --seed 3 -o p.json --no-clues --first")
    assert not any(entry["clue"] for entry in sound("p.json")[0]["entries"])


def test_the_options_steer_the_pattern(cli):
    assert "far faces sparse" in cli("grid --size 6").err
    lengths = cli("grid --size 9 --breaks 0.3 --seed 1 --json").json["lengths"]
    assert 75 - lengths["9"] == pytest.approx(0.3 * 75, abs=4)
    assert cli("grid --size 7 --style scatter --blocks 90 --seed 1 --json").json[
        "blocks"
    ] == pytest.approx(90, abs=10)
    cli("grid --size 7x5x5 --style scatter --symmetry none --min-checks 2 --seed 1 -o g.json")
    cli("check g.json --min-checks 2")


@pytest.mark.parametrize("style", ["scatter", "shell", "core"])
def test_a_grown_pattern_keeps_some_long_entries(style):
    for seed in seeds(3, 20):
        grid = crossword3d.design(7, style=style, seed=seed)
        assert sum(len(entry.cells) == 7 for entry in grid.entries) >= 4


def test_shell_leans_to_the_faces_and_core_to_the_middle(cli):
    def share_on_faces(style):
        cli(f"make --size 7 --style {style} --seed 1 --first -o p.json")
        blocks = sound("p.json")[0]["blocks"]
        return sum(bool({0, 6} & set(block)) for block in blocks) / len(blocks)

    assert share_on_faces("shell") > share_on_faces("core")


def test_a_very_dense_cube_just_works(cli):
    report = cli(
        "make --size 7 --style scatter --words-per-letter 2.6 --first --seed 1 -o p.json --json"
    ).json
    assert report["words_per_letter"] == pytest.approx(2.6, abs=0.05)
    sound("p.json")


def checked_squares(letters):
    paths = referee.runs(letters)
    return paths, {square for square in letters if sum(square in path for path in paths) == 2}


def assert_british(document, letters):
    paths, checked = checked_squares(letters)
    blocks = set(map(tuple, document["blocks"]))
    assert is_symmetric(document)
    assert {len(path) for path in paths} <= set(range(4, 11))
    assert all(a in checked or b in checked for path in paths for a, b in zip(path, path[1:]))
    assert all(2 * len(checked.intersection(path)) >= len(path) for path in paths)
    assert not any(
        {(x + 1, y, 0), (x, y + 1, 0), (x + 1, y + 1, 0)} <= blocks for x, y, _ in blocks
    )


@pytest.mark.parametrize("language", language_codes())
def test_each_language_makes_newspaper_grids_and_cubes(cli, language):
    patterns = set()
    for seed in seeds(2, 20):
        cli(f"make --size 15x15 --language {language} --seed {seed} {FIRST} -o p.json")
        document, letters = sound("p.json")
        assert_british(document, letters)
        assert len({len(entry["cells"]) for entry in document["entries"]}) >= 4
        patterns.add(str(document["blocks"]))
        cli(f"make --size 5 --language {language} --seed {seed} {FIRST} -o p.json")
        assert sound("p.json")[0]["language"] == language
    assert len(patterns) == len(seeds(2, 20))


@pytest.mark.parametrize("side", range(5, 24) if THOROUGH else [5, 6, 8, 15, 23])
def test_both_newspaper_styles_work_at_every_size(cli, side):
    cli(f"make --size {side}x{side} --seed 1 --first -o p.json")
    assert_british(*sound("p.json"))
    cli(f"make --size {side}x{side} --style american --seed 1 --first -o p.json")
    document, letters = sound("p.json")
    paths, checked = checked_squares(letters)
    assert is_symmetric(document)
    assert checked == set(letters)
    assert side != 15 or len(paths) <= 78


def test_the_options_steer_a_newspaper_grid(cli):
    british = cli("grid --size 15x15 --min-length 5 --max-length 9 --seed 1 --json").json
    assert set(map(int, british["lengths"])) <= set(range(5, 10))
    american = cli("grid --size 15x15 --style american --max-entries 72 --seed 1 --json").json
    assert sum(american["lengths"].values()) <= 72


def test_a_list_in_another_alphabet_fills(cli):
    words = list(map("".join, itertools.product("ΑΒΓΔ", repeat=3)))
    cli(
        "fill -o p.json --words",
        write("list", "\n".join(words).lower()),
        write("grid.txt", "...\n" * 3),
    )
    sound("p.json", words)


@pytest.mark.parametrize("flags", ["", "--depth 5"])
def test_freeform_lays_out_a_teachers_words_and_names_those_left_out(cli, flags):
    words = [word for word, score in shipped().items() if score == 85 and 4 <= len(word) <= 8][
        ::40
    ][:30]
    write(
        "words.csv",
        "word,clue\n" + "".join(f"{w.lower()},Clue {i}\n" for i, w in enumerate(words)) + "zzqq,\n",
    )
    result = cli(f"make --style freeform --from words.csv --seed 1 -o p.json {flags}")
    document, _ = sound("p.json", {*words})
    assert {(e["answer"], e["clue"]) for e in document["entries"]} == {
        (w, f"Clue {i}") for i, w in enumerate(words)
    }
    assert "could not place zzqq" in result.err
    assert (document["size"][2] > 1) == bool(flags)


@pytest.mark.parametrize(
    ("flags", "stages"),
    [("", [b"letters tried"]), ("--size 7x7 --theme-words Otis", [b"moving blocks", b"filled"])],
)
def test_watch_steps_makes_a_new_grid_and_restores_the_terminal(flags, stages):
    ours, theirs = pty.openpty()
    before = termios.tcgetattr(theirs)
    line = f"make --watch {flags} --seed 1 --first -o p.json"
    process = spawn(line, stdin=theirs, stdout=theirs)

    def wait_for(text):
        seen, deadline = b"", time.monotonic() + 60
        while text not in seen:
            assert select.select([ours], [], [], deadline - time.monotonic())[0], seen[-500:]
            seen += os.read(ours, 65536)

    for stage in stages:
        wait_for(stage)
    os.write(ours, b" ")
    wait_for(b"seed 2")
    os.write(ours, b"f")
    wait_for(b"filled")
    os.write(ours, b"\x1b")
    wait_for(b"\x1b[?25h\x1b[?1049l")
    process.communicate(timeout=30)
    assert (process.returncode, termios.tcgetattr(theirs)) == (0, before)
    assert Path("p.json").exists()
    assert "OTIS" in answers("p.json") if flags else len(answers("p.json")) == 27
