import re
from collections import Counter

import pytest

import check_bank
import crossword3d
import editor
from crossword3d.lexicon.bank import TRICKY_STYLES, bank_of
from crossword3d.make.clues.fairness import clue_problem
from crossword3d.make.clues.sources import suggestions
from support import DATA


def test_every_line_of_the_banks_is_in_form():
    assert check_bank.faults() == []


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("ASTER\t\tword\tmedium\t60\tdefinition: Daisy\tanagram: Flower in torn rates", None),
        (
            "ASTER\t\tword\tmedium\t60\tdefinition: Daisy\tanagram: Flower in torn rags",
            "false anagram",
        ),
        ("ALE\t\tword\tmedium\t60\tdefinition: Beer\thidden: Drink in a glass", "false hidden"),
        (
            "ARE\t\tword\teasy\t60\tdefinition: Exist\treversal: Exist, as age returns",
            "false reversal",
        ),
        ("ATM\tATM\tshort\teasy\t60\tdefinition: Cash machine", "short form"),
        ("ANT\t\tword\teasy\t60\twordplay: Hill worker?", "straight clue"),
        ("ANT\t\tword\teasy\t40\tdefinition: Picnic pest", "must score"),
        ("ANT\t\tword\teasy\t60\tdefinition: One of the ants", "holds its answer"),
        ("ATSEA\tat sea\tphrase\teasy\t60\tblank: All ___", "vague"),
        ("BEE\t\tword\teasy\t60\tdefinition: Hive dweller", "wrong file"),
        ("ANT word easy 60 definition: Picnic pest", "between tabs"),
    ],
)
def test_the_bank_checker_names_what_is_wrong(tmp_path, line, fault):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "a.tsv").write_text(line + "\n")
    found = list(check_bank.faults_in(tmp_path / "en"))
    assert [fault in text for text in found] == ([True] if fault else [])


@pytest.mark.parametrize("language", ["en-US", "en-GB"])
def test_the_english_bank_is_deep(language):
    answers = list(bank_of(language))
    kinds = Counter(banked.kind for banked in answers)
    assert len(answers) >= 24_000
    assert min(kinds["name"] + kinds["short"], kinds["phrase"]) >= 3000
    assert sum(any(c.style in TRICKY_STYLES for c in banked.clues) for banked in answers) >= 5000


def test_the_list_has_names_and_phrases_and_is_scored_by_what_can_be_clued():
    words = crossword3d.load_words()
    assert min(map(words.score, ["ASIA", "MONDAY", "NASA", "NOIDEA"])) >= 50
    assert (words.spelling("NOIDEA"), words.score("ICECREAM") > 70) == ("no idea", True)
    assert max(words.score(word) or 0 for word in bank_of("en").listed("unfit")) < 50


def test_each_country_has_its_own_spellings_and_senses():
    american, british = ({b.answer for b in bank_of(code)} for code in ("en-US", "en-GB"))
    assert ({"COLOR", "COLOUR"} & american, {"COLOR", "COLOUR"} & british) == (
        {"COLOR"},
        {"COLOUR"},
    )
    assert re.search(r"\bcar\b", suggestions("BOOT", "en-GB")[0].text, re.I)
    clues = " ".join(clue.text for banked in bank_of("en-GB") for clue in banked.clues)
    assert re.findall(r"\b(?:color|center|favorite|theater|neighbor)s?\b", clues) == []


def test_wordnet_is_a_last_resort_with_no_fragments_or_unfit_senses():
    rows = [
        row.split("\t") for row in (DATA / "clues" / "wordnet.tsv").read_text().splitlines()[1:]
    ]
    assert [word for word, _, clue in rows[::7] if clue_problem(clue, word, "en-US")] == []
    unfit = re.compile(r"^Of |^\S+$|subnormal|saclike|Informal terms")
    assert [clue for _, _, clue in rows if unfit.search(clue)] == []
    word, _, clue = next(row for row in rows if row[0] not in editor.bank())
    assert [(found.text, found.source) for found in suggestions(word, "en")] == [(clue, "WordNet")]
    assert {found.source for found in suggestions("ONION", "en")} == {"model-written bank"}
