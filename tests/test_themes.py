import re
from pathlib import Path

import pytest

import crossword3d
import editor
import referee
import themes
from crossword3d.model.letters import language_codes
from support import ROOT, THOROUGH, is_symmetric, seeds, shipped, sound, write

SHEETS = sorted((ROOT / "bench" / "themes").glob("*.txt"))
BIRTHDAY = ROOT / "bench" / "themes" / "cube-birthday.txt"
SOME = (
    "cube-birthday",
    "cube-chemistry",
    "british-rivers",
    "american-birds",
    "american-temperatures",
)


def entries(path="p.json"):
    return referee.read_document(Path(path))[0]["entries"]


def theme_of(path="p.json"):
    return {entry["answer"] for entry in entries(path) if entry.get("theme")}


@pytest.mark.parametrize(
    "sheet", [s for s in SHEETS if THOROUGH or s.stem in SOME], ids=lambda s: s.stem
)
def test_every_theme_word_is_placed_among_banked_words_and_the_style_holds(cli, sheet):
    kind = sheet.stem.partition("-")[0]
    cli("make --seed 1 --first -o p.json --theme", sheet, *themes.FLAGS[kind])
    assert themes.complaints(kind, Path("p.json"), themes.theme_answers(sheet)) == []
    assert all(editor.is_banked(entry) for entry in entries() if not entry.get("theme"))


def test_the_theme_checker_can_tell_a_wrong_puzzle(cli):
    cli("make --size 15x15 --seed 1 --first -o p.json")
    found = " ".join(themes.complaints("american", Path("p.json"), {"MIRIAM"}))
    assert ("MIRIAM is not a theme entry" in found, "unchecked square" in found) == (True, True)


def test_a_sheets_clues_and_heading_are_kept_and_the_box_holds_the_longest_word(cli):
    write("gift.txt", "For Miriam:\n\n" + BIRTHDAY.read_text())
    assert cli("make --theme gift.txt --seed 1 --json -o p.json").json["size"] == [9, 7, 7]
    puzzle = crossword3d.read("p.json")
    (miriam,) = (entry for entry in puzzle.entries if entry.answer == "MIRIAM")
    assert (puzzle.title, miriam.clue, miriam.clue_source) == (
        "For Miriam",
        "The birthday girl",
        "",
    )


@pytest.mark.parametrize(
    "style", ["lattice", "stack", "scatter", "shell", "core", "british", "american"]
)
def test_every_style_takes_a_theme_and_chooses_its_size(cli, style):
    cli(f"make --style {style} --theme-words Priya,Devon,bouquet --seed 1 --first -o p.json")
    answers = {entry["answer"] for entry in entries()}
    assert {"PRIYA", "DEVON", "BOUQUET"} == theme_of()
    assert max(sound("p.json", {*answers})[0]["size"]) <= 11


@pytest.mark.parametrize("language", language_codes()[1:])
def test_every_language_takes_a_theme(cli, language):
    cli(f"make --language {language} --theme-words Zoë,Rijn,Málaga --seed 1 --first -o p.json")
    assert theme_of() == {"ZOE", "RIJN", "MALAGA"}
    sound("p.json", {*shipped(language), "ZOE", "RIJN", "RĲN", "MALAGA"})


def test_a_seed_repeats_on_any_number_of_cores_and_in_the_library(cli):
    line = "make --size 11x11 --style american --seed 2 --theme-words cold_snap,heat_wave --json -o p.json"
    first, second = (cli(f"{line} --jobs {jobs}").json["answers"] for jobs in (1, 3))
    request = crossword3d.MakeRequest(
        size="11x11", style="american", seed=2, theme_words=["cold snap", "heat wave"]
    )
    made = {entry.key: entry.answer for entry in crossword3d.make_puzzle(request).puzzle.entries}
    assert first == second == made


def test_words_that_cannot_go_in_are_named_with_the_cause_and_the_rest_are_kept(cli):
    result = cli(
        "make --size 7 --seed 1 -o p.json --theme-words sourdough,R2D2,Al,Lisbon", status=1
    )
    assert re.search("sourdough: .* too long .* --size 9x7x7", result.err)
    assert re.search("R2D2: it may hold only letters.*Al: an entry has 3", result.err, re.S)
    assert theme_of() == {"LISBON"}
    assert "too long" in cli("make --size 5 --theme-words sourdough", status=2).err
    assert "a list in its alphabet" in cli("make --size 7 --theme-words Москва", status=2).err
    assert "cannot pin" in cli("make --size 15x15 --pin 1x=CAT --pin 1y=DOG", status=2).err


def test_a_crowded_grid_keeps_its_best_try(cli):
    words = "quirk,jockey,vortex,zephyr,squawk,jigsaw,plaque,fuzzy"
    result = cli(
        f"make --size 7x7 --seed 1 --first --json -o p.json --theme-words {words}", status=1
    )
    assert 0 < len(theme_of()) == 8 - len(result.json["unplaced"]) < 8
    assert "--size 9x9" in result.err


def test_an_american_phrase_with_no_partner_is_placed_and_pointed_out(cli):
    result = cli(
        "make --size 15x15 --style american --seed 1 --first -o p.json --theme-words",
        "cold turkey,mild manner,heat wave",
    )
    assert "HEATWAVE is placed, but it has no symmetric partner" in result.err
    assert len(theme_of()) == 3


def test_a_big_american_grid_takes_entries_as_wide_as_itself(cli):
    theme = "a bolt from the blue skies,once in a blue moon,out of the blue sky"
    cli("make --size 21x21 --style american --seed 1 --first -o p.json --theme-words", theme)
    assert sorted(map(len, theme_of())) == [15, 15, 21]


@pytest.mark.parametrize(
    ("flags", "rows"),
    [
        (
            "--style american",
            ["." * 11] * 2
            + ["HEATWAVE...", "." * 11, "#" + "." * 10, "...Q......."]
            + ["." * 11] * 5,
        ),
        ("--style british", ["MIRIAM....."] + ["." * 11] * 3 + ["..Z........"] + ["." * 11] * 6),
        ("", ["OTIS...", *["......."] * 6, *(["", *["......."] * 7] * 6)]),
    ],
)
def test_around_keeps_the_letters_and_blocks_that_were_drawn(cli, flags, rows):
    drawn = crossword3d.read(write("drawn.txt", "\n".join(rows)))
    cli(f"make --around drawn.txt {flags} --seed 1 --first -o p.json")
    made = crossword3d.read("p.json")
    assert (drawn.blocks <= made.blocks, drawn.letters.items() <= made.letters.items()) == (
        True,
        True,
    )
    assert theme_of() == set(re.findall("[A-Z]{3,}", "\n".join(rows)))
    assert is_symmetric(sound("p.json", {*shipped(), *theme_of()})[0])


@pytest.mark.parametrize(
    ("flags", "key", "word"),
    [
        ("--size 15x15", "1x", "SOURDOUGH"),
        ("--size 15x15", "3y", "MIRIAM"),
        ("--size 15x15 --style american", "17x", "COLDTURKEY"),
        ("--size 7", "1z", "OTIS"),
        ("--size 7 --style scatter", "1x", "LISBON"),
    ],
)
def test_a_pin_needs_no_lucky_pattern(cli, flags, key, word):
    for seed in seeds(2, 10):
        made = cli(
            f"make {flags} --pin {key}={word} --seed {seed} --first --json -o p.json --force"
        )
        assert made.json["answers"][key] == word


def test_an_open_american_grid_fills_with_good_words(cli):
    cli(
        "make --size 15x15 --style american --max-entries 66 --min-score 50 --seed 1 --first -o p.json"
    )
    assert (
        len(
            sound("p.json", {word for word, score in shipped().items() if score >= 50})[0][
                "entries"
            ]
        )
        <= 66
    )


@pytest.mark.parametrize("style", ["stack", "core"])
def test_a_deep_cube_is_designed_and_filled(cli, style):
    cli(f"make --size 21 --style {style} --seed 1 --first --no-clues -o p.json")
    assert is_symmetric(sound("p.json")[0])


def test_the_time_limit_ends_a_design_that_cannot_succeed_and_progress_is_told():
    class Ear(crossword3d.Listener):
        def progress(self, seconds, share, text):
            heard.append(text)

    heard = []
    request = crossword3d.MakeRequest(size="15x15", style="american", max_entries=30, time=1)
    with pytest.raises(crossword3d.NoFillError):
        crossword3d.make_puzzle(request, Ear())
    assert heard[0].startswith("moving blocks")
