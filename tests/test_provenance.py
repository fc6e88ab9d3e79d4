from pathlib import Path

import pytest

import provenance


def test_the_shipped_data_is_what_its_builders_last_wrote_from_todays_inputs():
    assert provenance.complaints() == []


@pytest.mark.parametrize(
    ("name", "changed", "noticed"),
    [
        ("tools/inflect.py", "other", ["the inputs of tools/build_clues.py"]),
        ("src/crossword3d/data/daily/names.txt", "other", ["the outputs of tools/build_clues.py"]),
        (
            "src/crossword3d/data/clues/en/a.tsv",
            "ANT\tclue",
            ["the inputs of tools/build_clues.py"],
        ),
        ("src/crossword3d/data/clues/en/a.tsv", "APE\tanother clue", []),
    ],
)
def test_a_change_is_noticed_unless_it_only_rewords_a_clue(name, changed, noticed):
    Path(name).parent.mkdir(parents=True)
    Path("tools").mkdir(exist_ok=True)
    Path(name).write_text("APE\tclue")
    for builder in provenance.BUILDERS:
        provenance.record(builder, Path())
    Path(name).write_text(changed)
    assert [line.partition(" have")[0] for line in provenance.complaints(Path())] == noticed
