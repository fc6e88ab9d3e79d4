import json
import random
import subprocess

import pytest

from crossword3d import Definition, DefinitionError
from support import ROOT, write


def clue(number, x, y, answer, **more):
    return {
        "number": number,
        "x": x,
        "y": y,
        "answer": answer,
        "clue": f"About {len(answer)}",
        **more,
    }


ACROSS = [clue(1, 1, 2, "Hello", hints=[2]), clue(2, 3, 5, "Old")]
DOWN = [clue(1, 1, 2, "History", hints=[2, 7]), clue(3, 5, 1, "World")]


def test_the_example_board(cli):
    board = Definition(width=5, height=8, across_clues=ACROSS, down_clues=DOWN)
    assert str(board).split() == [
        "####W",
        "Hello",
        "i###r",
        "s###l",
        "t#Old",
        "o####",
        "r####",
        "y####",
    ]
    crossing = board.matrix[1][4]
    assert (crossing.letter, crossing.positions) == ("o", {"across": 5, "down": 2})
    assert crossing is board.down_clues[1].cells[1]
    assert (
        Definition.from_dict(json.loads(json.dumps(board.to_dict()))).to_dict() == board.to_dict()
    )
    puzzle = board.to_puzzle()
    assert [entry.key for entry in puzzle.entries] == ["1x", "1y", "2x", "3y"]
    assert {at for at, marks in puzzle.marks.items() if marks.given} == {
        (1, 1, 0),
        (0, 2, 0),
        (0, 7, 0),
    }
    assert "HISTORY" in cli("show", write("board.json", json.dumps(board.to_dict()))).out


def test_a_board_can_have_depth():
    board = Definition(
        width=3,
        height=1,
        depth=3,
        across_clues=[clue(1, 1, 1, "cat")],
        away_clues=[clue(1, 1, 1, "Cow")],
    )
    assert [entry.answer for entry in board.to_puzzle().entries] == ["CAT", "COW"]


@pytest.mark.parametrize(
    ("across", "down", "message"),
    [
        (
            [],
            [clue(3, 5, 1, "World")],
            "Clue at (5,1) 'World' exceeds vertical bounds, height of 4.",
        ),
        (
            ACROSS[:1],
            [clue(3, 4, 1, "Word")],
            "1 Across and 3 Down disagree at (4,2): Hel[l]o doesn't match with W[o]rd",
        ),
        (ACROSS[:1], [clue(4, 1, 2, "Hi")], "'Hi' should be number 1"),
        ([clue(1, 1, 1, "Hi"), clue(1, 1, 3, "Ho")], [], "1 Across is used twice"),
        ([clue(1, 1, 1, "Hi", hints=[3])], [], "hint at 3, outside its answer"),
        ([{"number": 1, "x": 1, "y": 1, "clue": ""}], [], "is missing 'answer'"),
    ],
)
def test_a_wrong_board_says_what_is_wrong(across, down, message):
    with pytest.raises(DefinitionError) as caught:
        Definition(width=5, height=4, across_clues=across, down_clues=down)
    assert message in str(caught.value)
    assert isinstance(caught.value, ValueError)


_THEIRS = """
const { CrosswordDefinition } = require("crossword-definition");
console.log(JSON.stringify(JSON.parse(require("fs").readFileSync(0)).map((options) => {
  try {
    return new CrosswordDefinition(options).matrix.flat().map((c) => [c.answer?.toUpperCase(), c.hint,
      c.clueLabel, c.acrossClue?.number, c.downClue?.number, c.acrossClueLetterIndex + 1, c.downClueLetterIndex + 1]);
  } catch { return null; }
})));
"""


def test_random_boards_agree_with_the_npm_package():
    chance = random.Random(1)

    def clues():
        spot = lambda: chance.randint(1, 4)  # noqa: E731
        words = ("".join(chance.choices("aAb", k=chance.randint(2, 3))) for _ in range(3))
        return [
            clue(n, spot(), spot(), w, hints=[chance.randint(1, 2)])
            for n, w in zip(chance.sample(range(1, 4), 2), words)
        ]

    def ours(options):
        try:
            cells = [cell for row in Definition.from_dict(options).matrix for cell in row]
        except DefinitionError:
            return None
        ways = ("across", "down")
        return [
            [
                c.letter and c.letter.upper(),
                c.hint,
                c.number,
                *((w in c.clues and c.clues[w].number) or None for w in ways),
                *map(c.positions.get, ways),
            ]
            for c in cells
        ]

    boards = [
        {"width": 5, "height": 6, "acrossClues": clues(), "downClues": clues()} for _ in range(500)
    ]
    theirs = json.loads(
        subprocess.check_output(
            ["node", "-e", _THEIRS], input=json.dumps(boards).encode(), cwd=ROOT
        )
    )
    assert list(map(ours, boards)) == theirs
    assert 50 < theirs.count(None) < 450
