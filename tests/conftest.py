import json
import os
from typing import NamedTuple

import pytest

from crossword3d.cli.main import main


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    """Runs a command line, split at spaces, with any further arguments as they are."""

    def run(line, *more, status=0):
        result = Result(main([*line.split(), *map(str, more)]), *capsys.readouterr())
        assert result.status == status, result
        if status == 2:
            assert result.err.splitlines()[-1].startswith("error: ")
        return result

    return run
