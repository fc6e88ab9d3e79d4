import itertools
import json
import random
import signal
import time
from pathlib import Path

import pytest

import crossword3d
import oracle
import referee
from crossword3d.engine import kernel, solver
from crossword3d.engine.problem import translate
from crossword3d.formats import grid_text
from crossword3d.lexicon.wordlist import build
from crossword3d.make.filling import Settings, count_fills
from support import answers, seeds, shipped, sound, spawn, write

SQUARE = "....\n" * 4


def short_list(score=75):
    return write(
        "short.txt", "".join(f"{w}\n" for w, s in shipped().items() if len(w) == 4 and s >= score)
    )


def has_saved_a_part():
    return Path("ck").exists() and json.loads(Path("ck").read_text())["parts"]


@pytest.mark.parametrize("batch", seeds(3, 20))
def test_the_kernel_agrees_with_an_obvious_filler(batch):
    outcomes = set()
    for seed in range(50 * batch, 50 * batch + 50):
        text, words = oracle.random_problem(seed)
        expected = sum(1 for _ in oracle.fills(referee.read_grid(text), words))
        chance = random.Random(seed)
        grid, listed = (
            grid_text.read(text),
            build("en-US", {w: chance.choice([40, 70, 90]) for w in words}, {}),
        )
        assert count_fills(grid, listed, Settings(jobs=1 + seed % 2)).fills == expected, seed
        try:
            filled = crossword3d.fill(grid, listed, seed=seed, quality=seed % 3, first=True)
            assert referee.complaints(filled.letters, words) == []
            assert grid.letters.items() <= filled.letters.items()
        except crossword3d.NoFillError as error:
            filled = not error.proved
        assert bool(filled) == (expected > 0), seed
        outcomes.add(expected > 0)
    assert outcomes == {True, False}


def test_every_build_of_the_kernel_gives_a_seed_the_same_fill(monkeypatch):
    problem = translate(crossword3d.design(7), crossword3d.load_words()).problem

    def run(spare_bytes=0):
        engine = solver.Solver(problem, spare_bytes)
        engine.start(solver.Options(solver.Goal.BEST, seed=5, quality=3, effort=5e7))
        while engine.run() == solver.Status.RUNNING:
            pass
        return engine.letters()

    fastest = run()
    assert run(spare_bytes=50_000) == fastest, "running out of memory changed the result"
    monkeypatch.setattr(solver, "kernel", lambda: kernel.load(kernel.library_path("kernel")))
    assert run() == fastest


def test_a_seed_gives_one_puzzle_on_any_number_of_cores_and_seeds_differ(cli):
    for name, flags in {
        "a": "--seed 1 --jobs 1",
        "b": "--seed 1 --jobs 3",
        "c": "--seed 2",
    }.items():
        cli(f"make -o {name}.json {flags}")
    assert Path("a.json").read_bytes() == Path("b.json").read_bytes()
    assert len(set(answers("a.json")) & set(answers("c.json"))) < 14


def test_seeds_do_not_all_find_the_same_best_fill_of_a_tight_grid():
    grid = crossword3d.design(7)
    fills = [{e.answer for e in crossword3d.fill(grid, seed=s).entries} for s in range(1, 13)]
    assert max(len(one & other) for one, other in itertools.combinations(fills, 2)) < 32


def test_a_chosen_seed_is_printed_and_makes_the_puzzle_again(cli):
    seed = cli("make --first -o a.json").out.split("seed ")[1].split()[0]
    cli(f"make --first -o b.json --seed {seed}")
    assert answers("a.json") == answers("b.json")


def test_quality_and_polish_raise_the_score_and_keep_the_style(cli):
    write("grid.txt", grid_text.write(crossword3d.design(7)))
    flags = ("--quality 0", "--first", "")
    plain, first, best = (cli(f"fill grid.txt --seed 1 --json {flag}").json for flag in flags)
    assert plain["mean_score"] + 10 < min(first["mean_score"], best["mean_score"])
    assert plain["worst"]["score"] < first["worst"]["score"] < best["worst"]["score"]
    words = list(best["answers"].values())
    assert sum(w.endswith("S") and w[:-1] in shipped() for w in words) <= len(words) / 3


def test_by_default_two_entries_do_not_share_a_stem(cli):
    write("grid.txt", "....\n.###\n.###\n.###\n.###")
    write("list", "SEEK;90\nSEEKS;90\nSTORM;70")
    assert set(cli("fill grid.txt --words list --json").json["answers"].values()) == {
        "SEEK",
        "STORM",
    }
    write("list", "SEEK;90\nSEEKS;90")
    assert cli("fill grid.txt --words list").out.startswith("SEEK")


def test_by_default_two_rare_words_do_not_cross(cli):
    write("grid.txt", "...\n.##\n.##")
    # The rare pair has the better total, so only the rule can turn it down.
    write("list", "ABB;49\nACC;49\nDEE;51\nDFF;45\nLONGER;90")
    for seed in seeds(5, 20):
        made = cli(f"fill grid.txt --words list --seed {seed} --json").json["answers"]
        assert set(made.values()) == {"DEE", "DFF"}


def test_min_score_is_a_hard_floor(cli):
    cli("make --min-score 75 --quality 0 --seed 1 -o a.json")
    assert min(shipped()[word] for word in answers("a.json")) >= 75


def test_pins_stay_even_if_they_are_not_in_the_list(cli):
    made = cli("make --pin 1x=LASER --pin 3y=rozzy --first --seed 1 -o a.json --json").json[
        "answers"
    ]
    assert (made["1x"], made["3y"]) == ("LASER", "ROZZY")
    sound("a.json", {*shipped(), "ROZZY"})


@pytest.mark.parametrize(
    ("pins", "reason"),
    [
        ("--pin 1x=LASERS", "6 letters for 5 squares"),
        ("--pin 99x=LASER", "no entry 99x"),
        (
            "--pin 1x=LASER --pin 1y=TIGER",
            "it needs T at [0, 0, 0], which has L from 1 Across, LASER",
        ),
        ("--pin LASER", "a pin looks like 3x=LASER"),
    ],
)
def test_a_pin_that_cannot_fit_says_why(cli, pins, reason):
    assert reason in cli(f"make {pins}", status=2).err


def test_preferred_words_are_worked_in_and_named(cli):
    theme = ["TIGER", "ZEBRA", "OTTER", "LLAMA", "HYENA", "PANDA"]
    report = cli("make --seed 1 -o a.json --json --prefer", write("theme", "\n".join(theme))).json
    assert set(report["preferred"]) == set(theme) & set(answers("a.json"))
    assert len(report["preferred"]) >= 4


def test_no_fill_is_told_apart_from_none_found(cli):
    proved = cli("fill", write("a.txt", "QZ.\n...\n..."), status=1).err
    assert proved.startswith("no fill exists: nothing fits")
    assert "1 Across" in proved
    assert (
        "though one may exist"
        in cli("fill --time 0.2", write("b.txt", "........\n" * 8), status=1).err
    )


def test_a_failed_make_keeps_the_grid_and_prints_a_line_that_tries_again(cli):
    line = cli("make --size 11 --breaks 0 --time 0.1 -o p.json", status=1).err.split("again: ")[1]
    assert line.startswith("crossword3d fill p.grid.json -o p.json")
    assert len(crossword3d.read("p.grid.json").entries) == 108


def test_ctrl_c_saves_the_best_fill_so_far():
    process = spawn(
        "make --size 15x15 --style american --time 60 --checkpoint ck --seed 1 --polish 1 -o a.json"
    )
    while not Path("ck").exists():
        time.sleep(0.05)
    time.sleep(3)
    process.send_signal(signal.SIGINT)
    assert "keeping the best fill" in process.communicate(timeout=30)[1]
    assert process.returncode == 130
    sound("a.json")


def test_all_streams_as_many_different_fills_as_count_says(cli):
    line = f"fill {write('grid.txt', SQUARE)} --words {short_list(80)}"
    lines = cli(f"{line} --all").out.splitlines()
    assert len(set(lines)) == len(lines) == int(cli(f"{line} --count").out) > 0


def test_a_count_goes_on_from_its_checkpoint_after_a_kill(cli):
    line = f"fill {write('grid.txt', SQUARE)} --words {short_list(70)} --count"
    process = spawn(f"{line} --checkpoint ck --jobs 1")
    while not has_saved_a_part():
        time.sleep(0.02)
    process.kill()
    process.communicate()
    assert process.returncode == -signal.SIGKILL
    assert cli(f"{line} --checkpoint ck").out == cli(line).out
    assert "another grid" in cli(f"{line} --checkpoint ck --min-score 9", status=2).err


def test_a_cluster_counts_exactly_when_a_worker_is_killed_midway(cli):
    distributed = pytest.importorskip("distributed")
    line = f"fill {write('grid.txt', SQUARE)} --words {short_list(70)} --count"
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "dashboard_address": None,
        "host": "127.0.0.1",
    }
    with distributed.LocalCluster(**options) as cluster:
        process = spawn(f"{line} --checkpoint ck --cluster {cluster.scheduler_address}")
        while process.poll() is None and not has_saved_a_part():
            time.sleep(0.02)
        assert process.poll() is None
        cluster.workers[0].process.process._process.kill()
        out, err = process.communicate(timeout=200)
        assert out == cli(line).out, err
        hunt = "make --size 5 --first --seed 4 --json -o a.json"
        assert (
            cli(f"{hunt} --cluster {cluster.scheduler_address}").json["answers"]
            == cli(hunt).json["answers"]
        )


def test_the_estimate_is_near_the_exact_count(cli):
    flags = f"{write('grid.txt', SQUARE)} --words {short_list(70)} --json"
    exact = cli(f"fill {flags} --count").json["fills"]
    assert exact / 10 < 10 ** cli(f"check {flags}").json["estimate"]["log10_fills"] < exact * 10


def test_check_tells_plenty_from_none_and_suggests_blocks_that_help(cli):
    assert (
        "fills: plenty" in cli("check", write("a.txt", grid_text.write(crossword3d.design(7)))).out
    )
    estimate = cli("check --json", write("b.txt", "........\n" * 8)).json["estimate"]
    assert estimate["verdict"] == "almost surely none"
    assert estimate["helpful_blocks"][0]["log10_fills"] > estimate["log10_fills"]


def test_an_alphabet_of_more_than_32_letters_fills():
    signs = "ABCDEFGHIJKLMNOPQRSTUVWXYZБГДЖЗИЛПФЦЧШЩЫЭЮЯ"
    words = random.Random(1).sample(list(map("".join, itertools.product(signs, repeat=3))), 9000)
    listed = crossword3d.load_words(write("list", "\n".join(words)))
    filled = crossword3d.fill(grid_text.read("...\n...\n..."), listed, seed=1)
    assert referee.complaints(filled.letters, words) == []
