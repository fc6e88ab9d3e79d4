"""The files that `embed` and `site` write beside other people's. The browser tests play them."""

import json
import os
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

import crossword3d as cw
from crossword3d.publish.javascript import Source
from support import FIRST_CUBE, ROOT, write


def settings(page):
    return json.loads(re.search(r'id="settings"[^>]*>(.*?)<', Path(page).read_text("utf-8"))[1])


def named_files(html):
    return re.findall(r'src="([^"]*)"', html)


def test_standard_output_is_only_the_html_and_names_every_file_written(cli):
    html = cli("embed -o blog", FIRST_CUBE).out
    assert re.fullmatch(r"<script [^>]*></script>\n<crossword-3d .*</crossword-3d>\n", html)
    assert sorted(os.listdir("blog")) == named_files(html)
    assert all(path.read_bytes().isascii() for path in Path("blog").iterdir())
    assert cw.embed_puzzle(FIRST_CUBE, cw.EmbedRequest(output="blog")).html == html.strip()


def test_puzzles_of_one_name_stay_apart_and_a_mended_clue_keeps_its_address():
    request, puzzle = cw.EmbedRequest(output="blog"), cw.read(FIRST_CUBE)
    other = replace(cw.read(ROOT / "examples/lattice-seven.json"), title=puzzle.title)
    mended = cw.clue(puzzle, {puzzle.entries[0].key: "A better clue"})
    first, second, third = (cw.embed_puzzle(p, request).html for p in (puzzle, other, mended))
    assert first == third != second
    assert "A better clue" in Path("blog", named_files(first)[1]).read_text()


def test_another_script_of_the_same_name_is_not_replaced(cli):
    os.mkdir("blog")
    write("blog/crossword3d.js", "mine()")
    assert "--force" in cli("embed -o blog", FIRST_CUBE, status=2).err
    assert [path.read_text() for path in Path("blog").iterdir()] == ["mine()"]
    cli("embed -o blog --force", FIRST_CUBE)
    assert "customElements" in Path("blog/crossword3d.js").read_text()


@pytest.mark.parametrize("output", ["-", "page.html", "notes"])
def test_the_output_must_be_a_folder(cli, output):
    write("notes", "mine")
    assert "folder" in cli(f"embed -o {output}", FIRST_CUBE, status=2).err


def test_a_frame_needs_no_script_and_its_title_stays_text():
    puzzle = replace(cw.read(FIRST_CUBE), title='Größe "<b>"')
    html = cw.embed_puzzle(puzzle, cw.EmbedRequest(iframe=True, no_reveal=True)).html
    assert 'title="Gr&#246;&#223;e &quot;&lt;b&gt;&quot;"' in html
    assert [settings(page) for page in named_files(html)] == [{"reveal": False}]


def test_export_withholds_only_from_a_page(cli):
    cli("export -o p.html --no-reveal --no-design", FIRST_CUBE)
    cw.export(cw.read(FIRST_CUBE), "q.html", no_design=True)
    assert settings("p.html") == {"reveal": False, "design": False}
    assert settings("q.html") == {"design": False}
    assert "ignores --no-reveal" in cli("export -o p.json --no-reveal", FIRST_CUBE).err


def test_a_site_with_no_design_removes_its_own_workshop_and_keeps_the_owners_files(cli):
    os.mkdir("in")
    shutil.copy(FIRST_CUBE, "in")
    write("words.txt", "cat")
    os.mkdir("site")
    write("site/icon-192.png", "my icon")
    cli("site in --words words.txt --title Größe")
    manifest = json.loads(Path("site/manifest.webmanifest").read_text())
    assert (manifest["name"], Image.open("site/icon-512.png").size) == ("Größe", (512, 512))
    cli("site in --no-design --no-reveal")
    assert not Path("site/workshop.html").exists()
    assert "workshop.html" not in Path("site/index.html").read_text("utf-8")
    for page in ("site/play/first-cube.html", "site/sudoku.html"):
        assert settings(page).items() >= {"reveal": False, "design": False}.items()
    cli("workshop --words words.txt -o site/workshop.html")
    cli("site in --no-design")
    assert Path("site/workshop.html").exists()
    assert Path("site/icon-192.png").read_text() == "my icon"
    write("site/offline.js", "mine()")
    assert "offline.js" in cli("site in --no-design", status=2).err


@pytest.mark.parametrize(
    ("code", "squeezed"),
    [
        ('const a = { b: "c = d", e: / , / };\n', 'const a={b:"c = d",e:/ , /};'),
        ("a - -b + +c < /script/.x", "a - -b + +c < /script/.x"),
        ("f(`${ a ? b : c } , d`)\nreturn\nx", "f(`${ a?b:c } , d`)\nreturn\nx"),
        ("const f = () => {}\nnext()", "const f=()=>{}\nnext()"),
    ],
)
def test_a_script_loses_only_the_space_that_parts_nothing(code, squeezed):
    assert Source("a.js", code).squeezed() == squeezed
