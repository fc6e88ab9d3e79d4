import json
import os
import subprocess
import sys
import unicodedata
from functools import cache
from pathlib import Path

import editor
import referee

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "src" / "crossword3d" / "data"
FIRST_CUBE = ROOT / "examples" / "first-cube.json"
THOROUGH = bool(os.environ.get("CROSSWORD3D_THOROUGH"))
COMMAND = [sys.executable, "-m", "crossword3d"]
FOLDS = {"de": {"Ä": "AE", "Ö": "OE", "Ü": "UE"}, "es": {"Ñ": "Ñ"}}


def seeds(quick, thorough):
    return range(1, 1 + (thorough if THOROUGH else quick))


def cases(name):
    return json.loads((ROOT / "tests" / "cases" / f"{name}.json").read_text("utf-8"))


def write(name, text):
    Path(name).write_text(text, "utf-8")
    return name


def with_our_programs():
    """An environment in which a shell finds this Python's `crossword3d`."""
    return {**os.environ, "PATH": os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]}


def spawn(line, *more, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*COMMAND, *line.split(), *map(str, more)], **{**pipes, **options})


@cache
def shipped(language="en-US"):
    """The words of a shipped list, folded without the package's help."""

    def fold(sign):
        special = {"Œ": "OE", "Æ": "AE", **FOLDS.get(language, {})}
        return special.get(sign) or unicodedata.normalize("NFD", sign)[0] * sign.isalpha()

    scores = referee.read_scores(DATA / "words" / language / "words.txt")
    folded = {
        word if word.isascii() and word.isalpha() else "".join(map(fold, word)): score
        for word, score in scores.items()
    }
    if language.startswith("en"):
        suited = (
            item for item in editor.bank().items() if item[1][1].partition(" ")[2] in language
        )
        folded.update({answer: int(cells[3]) for answer, cells in suited})
    return (
        {word.replace("IJ", "Ĳ"): score for word, score in folded.items()}
        if language == "nl"
        else folded
    )


def sound(path, words=None):
    """The file's document and letters, once the referee has accepted them."""
    document, letters = referee.read_document(Path(path))
    assert referee.complaints(letters, words or shipped(document["language"])) == []
    paths = [[tuple(cell) for cell in entry["cells"]] for entry in document["entries"]]
    assert paths == referee.runs(letters)
    return document, letters


def answers(path):
    return [entry["answer"] for entry in referee.read_document(Path(path))[0]["entries"]]


def is_symmetric(document):
    blocks = set(map(tuple, document["blocks"]))
    return blocks == {tuple(side - 1 - at for at, side in zip(b, document["size"])) for b in blocks}
