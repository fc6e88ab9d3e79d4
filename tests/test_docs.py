"""Runs the docs. In each page, `sh` and `python` blocks run in order in one empty folder, and a block
whose fence names a file is saved there first. Commands that wait, or set a machine up, are `console`."""

import re
import shutil
import subprocess
import sys

import pytest

from support import ROOT, with_our_programs, write

PAGES = [
    ROOT / "README.md",
    *sorted(ROOT.glob("docs/*.md")),
    ROOT / "examples" / "README.md",
    *ROOT.glob("skills/*/*.md"),
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_the_documented_commands_and_examples_run(page):
    text = page.read_text("utf-8")
    for target in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / target).exists(), target
    shutil.copytree(ROOT / "examples", "examples")
    for indent, kind, name, code in re.findall(r"(?ms)^( *)```(\w+) ?(\S*)\n(.*?)^\1```", text):
        code = re.sub(f"(?m)^{indent}", "", code)
        if name:
            write(name, code)
        elif kind in ("sh", "python"):
            runner = ["bash", "-ec"] if kind == "sh" else [sys.executable, "-c"]
            result = subprocess.run(
                [*runner, code], env=with_our_programs(), capture_output=True, text=True
            )
            assert result.returncode == 0, code + result.stderr
