import datetime
import json
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

import referee
from support import DATA, ROOT, THOROUGH, answers, shipped, sound, with_our_programs, write

WORKFLOW = ROOT / "examples" / "daily-workflow.yml"


def assert_follows_the_rules(path):
    document, letters = sound(path)
    entries, (width, height, depth) = document["entries"], document["size"]
    lengths = [len(entry["answer"]) for entry in entries]
    assert (document["encoding"], depth, len(entries)) == ("plain", 1, 10)
    assert sum(entry.get("theme", False) for entry in entries) in (4, 5)
    assert sum(length >= 6 for length in lengths) >= 2 >= lengths.count(3)
    assert len(letters) > 0.65 * width * height
    assert {x for x, _, _ in letters} == set(range(width))
    assert {y for _, y, _ in letters} == set(range(height))
    starts = list(dict.fromkeys(path[0] for path in referee.runs(letters)))
    assert [e["number"] for e in entries] == [starts.index(tuple(e["start"])) + 1 for e in entries]
    assert len({entry["clue_type"] for entry in entries}) >= 4
    assert not set(answers(path)) & set((DATA / "daily" / "crosswordese.txt").read_text().split())
    for entry in entries:
        assert shipped()[entry["answer"]] >= 45
        assert 0 < len(entry["clue"]) < 80
        assert entry["answer"] not in entry["clue"].upper().split()
    return document


def test_days_in_a_row_follow_the_rules_and_do_not_repeat(cli):
    days = 365 if THOROUGH else 16
    cli(f"daily --date 2027-12-18 --days {days}")
    paths = sorted(Path("public/puzzles").iterdir())
    documents = {path.stem: assert_follows_the_rules(path) for path in paths}
    assert (
        len({str(document["blocks"]) + str(document["size"]) for document in documents.values()})
        == days
    )
    for day in range(days):
        week = [word for path in paths[day : day + 8] for word in answers(path)]
        assert len(set(week)) == len(week)
    assert (documents["2027-12-25"]["title"], documents["2028-01-01"]["title"]) == (
        "Christmas",
        "New Year",
    )


def test_a_date_gives_one_puzzle_and_an_existing_file_is_kept(cli):
    for folder in "ab":
        cli(f"daily --date 2027-05-05 --theme pirates --dir {folder}")
    assert Path("a/2027-05-05.json").read_bytes() == Path("b/2027-05-05.json").read_bytes()
    write("a/2027-05-05.json", "mine")
    assert cli("daily --date 2027-05-05 --dir a").out.startswith("kept")
    assert Path("a/2027-05-05.json").read_text() == "mine"


@pytest.mark.parametrize(("flags", "hours"), [("", 9), ("--timezone Pacific/Pago_Pago", -11)])
def test_tomorrow_is_reckoned_in_the_zone(cli, flags, hours):
    def tomorrow():
        return str(
            (
                datetime.datetime.now(datetime.timezone.utc) + datetime.timedelta(1, hours=hours)
            ).date()
        )

    assert {
        tomorrow(),
        cli(f"daily --date tomorrow --json {flags}").json[0]["date"],
        tomorrow(),
    } <= {tomorrow()}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"clue": "x" * 80}, "has a clue of 80 characters"),
        ({"clue_type": "riddle"}, "needs a clue_type"),
        ({"number": 77}, "should be numbered 1"),
        ({"clue": ""}, "has no clue"),
    ],
)
def test_check_names_the_entry_at_fault(cli, change, fault):
    cli("daily --date 2027-05-05 --dir .")
    cli("check --daily 2027-05-05.json")
    document = json.loads(Path("2027-05-05.json").read_text())
    document["entries"][0].update(change)
    out = cli("check --daily", write("other.json", json.dumps(document)), status=1).out
    assert f"{document['entries'][0]['answer']}, {fault}" in out


def test_check_finds_crosswordese_abbreviations_and_last_weeks_words(cli):
    out = cli("check --daily", write("grid.txt", "ERNE\nT###\nC###"), status=1).out
    assert "ERNE, is crosswordese" in out
    assert "ETC, is an abbreviation" in out
    cli("daily --date 2027-05-05 --dir .")
    shutil.copy("2027-05-05.json", "2027-05-09.json")
    assert "was used on 2027-05-05" in cli("check --daily 2027-05-09.json", status=1).out


def test_the_daily_cube_is_clued(cli):
    cli("daily --cube --date 2027-10-31 --dir .")
    document, _ = sound("2027-10-31.json")
    assert (document["size"], document["title"]) == ([5, 5, 5], "Halloween")
    assert all(entry["clue"] for entry in document["entries"])


def test_the_workflows_steps_make_check_commit_and_publish():
    def shell(script, folder="."):
        return subprocess.run(
            ["bash", "-eo", "pipefail", "-c", script],
            cwd=folder,
            env=with_our_programs(),
            check=True,
            capture_output=True,
            text=True,
        ).stdout

    shell(
        "git init -q --bare remote && git clone -q remote work && cd work && git config push.default current"
    )
    steps = [
        step
        for step in yaml.safe_load(WORKFLOW.read_text())["jobs"]["make"]["steps"]
        if "run" in step
    ]
    for _ in range(2):
        for step in steps[1:]:
            shell(step["run"], "work")
    assert len(shell("git log --all --name-only --format=", "remote").split()) == 2
    assert len(list(Path("work/site/play").iterdir())) == 1


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_workflow_passes_actionlint():
    subprocess.run(["actionlint", str(WORKFLOW)], check=True)
