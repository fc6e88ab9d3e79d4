"""A setter's sheet of words, as people type, paste and save it."""

import pytest

import crossword3d
from crossword3d.formats.word_sheet import is_scored_list, parse_sheet
from support import write

SHEET = "sheet.txt"
HEADED = "Week 3 spellings\n\nplanet - It orbits a star\ncomet - It has an icy tail\npH - Acidity\n"


def pairs(text):
    return [(word, clue) for word, clue, _ in parse_sheet(text).rows]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "first",
    [
        *("crow about it", "Miriam", "RED HERRING", "Rock 'n' roll", "Mary-Jane", "Apollo 11"),
        *("famous last words", "NASA engineer", "Word", "spelling bee", "Aunt Mary"),
    ],
)
def test_a_first_line_that_is_one_of_the_words_is_no_heading(first, gap):
    sheet = parse_sheet(f"{first}{gap}swallow tail\nLisbon - Where we met\nOtis\n")
    assert sheet.title == ""
    assert [row[0] for row in sheet.rows] == [first, "swallow tail", "Lisbon", "Otis"]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Week 3 spellings\nplanet\ncomet", "Week 3 spellings"),
        ("Week 3: space\nplanet\ncomet", "Week 3: space"),
        ("Space:\nplanet\ncomet", "Space"),
        ("Title: Space\nplanet\ncomet", "Space"),
        ("Space\n=====\nplanet\ncomet", "Space"),
        ("Space\n1. planet\n2. comet", "Space"),
        ("Space words\n\nplanet\ncomet", "Space words"),
        ("The night sky\n\nplanet - Mars\ncomet - Halley's", "The night sky"),
        ("Space,\n,\nword,clue\nplanet,Mars\ncomet,", "Space"),
        ("Week 3 spellings\nplanet, comet", "Week 3 spellings"),
    ],
)
def test_a_heading_is_the_title(text, title):
    assert parse_sheet(text).title == title
    assert [word for word, _ in pairs(text)] == ["planet", "comet"]


@pytest.mark.parametrize(
    "form",
    [
        *("{} - {}", "{}\xa0 -\xa0 {}", "{}—{}", "{} – {}", "{}- {}", "{} -- {}", "{} = {}"),
        *("{}: {}", "{}\t{}", "{},{}", "{};{}", '"{}","{}"', "{} ({})", "{}     {}"),
        *("• {} - {}", "1) {}: {}", "7,{},{}", "{} (4-4) - {}"),
    ],
)
def test_a_word_and_its_clue_are_told_apart(form):
    rows = [("Mary-Jane", "My aunt, twice removed"), ("red herring", "A lead - but false")]
    if form in ("{} ({})", "{}     {}"):
        rows = [("Mary-Jane", "My aunt"), ("red herring", "A false lead")]
    assert pairs("\n".join(form.format(*row) for row in rows) + "\nOtis") == [*rows, ("Otis", "")]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("planet, It orbits a star, slowly", [("planet", "It orbits a star, slowly")]),
        ("cat,feline", [("cat", "feline")]),
        ("RED HERRING A false lead\nCOMET", [("RED HERRING", "A false lead"), ("COMET", "")]),
        ("Hello, Dolly - A show\nforty - 40", [("Hello, Dolly", "A show"), ("forty", "40")]),
        ("Otis - Our dog\nLisbon: A city", [("Otis", "Our dog"), ("Lisbon", "A city")]),
        ('cat,"Pet\nthat - purrs"\ndog,Pal', [("cat", "Pet that - purrs"), ("dog", "Pal")]),
        ("Word - Clue\ncat - Pet", [("cat", "Pet")]),
        ("WEEK 50\nZEBRA 60", [("WEEK", ""), ("ZEBRA", "")]),
    ],
)
def test_lines_that_could_be_read_two_ways(text, rows):
    assert pairs(text) == rows


@pytest.mark.parametrize("sign", [", ", ",", "; ", "\t"])
def test_words_along_one_line_are_each_a_word(sign):
    words = ["planet", "comet", "black hole", "Mars"]
    assert pairs(sign.join(words) + "\n") == [(word, "") for word in words]


def test_a_scored_list_is_told_from_a_sheet_of_clues():
    assert all(map(is_scored_list, ["CAT;50\nDOG;60;pet", "CAT 50", "score,word\n50,CAT"]))
    assert not any(map(is_scored_list, [HEADED, "Otis - Turns 12", "word,score,clue\nCAT,5,Pet"]))


def own_clues(path):
    entries = crossword3d.read(path).entries
    return {e.answer: e.clue for e in entries if e.clue and not e.clue_source}


@pytest.mark.parametrize("line", ["make --from", "make --seed 1 --size 5 --prefer"])
@pytest.mark.parametrize(("flag", "title"), [("", "Week 3 spellings"), ("--title Sky", "Sky")])
def test_a_sheet_gives_its_clues_its_title_and_a_reason_for_a_dropped_word(cli, line, flag, title):
    said = cli(f"{line} {write(SHEET, HEADED)} -o p.json {flag}").err
    assert own_clues("p.json")["COMET"] == "It has an icy tail"
    assert crossword3d.read("p.json").title == title
    assert any("pH" in warning and "letters" in warning for warning in said.splitlines())


def test_fill_takes_a_preferred_words_clue_but_keeps_one_written_in_the_grid(cli):
    grid = crossword3d.clue(crossword3d.read(write("g.txt", "CAT\nO#O\nWAY")), {"CAT": "Mine"})
    crossword3d.write(grid, "g.json")
    write("sheet.txt", "cat - Pet\ntoy - Plaything")
    cli("fill g.json --prefer sheet.txt -o p.json")
    assert own_clues("p.json") == {"CAT": "Mine", "TOY": "Plaything"}


@pytest.mark.parametrize("text", ["COMET;60;seen once\nQUILT;50", "COMET 60\nQUILT\nOTTER"])
def test_a_scored_list_gives_words_to_prefer_and_no_clues(cli, text):
    write("list.txt", text)
    assert (
        "COMET"
        in cli("make --seed 1 --size 5 --prefer list.txt -o p.json --json").json["preferred"]
    )
    assert own_clues("p.json") == {}


@pytest.mark.parametrize(
    "text",
    [
        "Week 3 spellings\n\n1. cat - Pet, often\n2. toy\xa0–\xa0Plaything\n3. way",
        "1 Across,Pet, often\n2 Down,TOY,Plaything",
        "1A - Pet, often\n2D - Plaything",
        "CAT,Pet, often\nTOY,Plaything",
    ],
)
def test_import_reads_word_sheets_and_keyed_ones(cli, text):
    write("g.txt", "CAT\nO#O\nWAY")
    write("sheet.txt", text)
    assert "no entry matches" not in cli("clue g.txt --import sheet.txt -o p.json").err
    assert own_clues("p.json") == {"CAT": "Pet, often", "TOY": "Plaything"}


@pytest.mark.parametrize("text", ["```csv\nword,clue\ncat,Pet\n```", "```\ncat - Pet\n```"])
def test_the_fence_round_a_pasted_sheet_is_no_word_or_title(text):
    assert parse_sheet(text) == ("", [("cat", "Pet", "")])
