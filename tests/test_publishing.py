import http.client
import re
import shutil
from pathlib import Path

import pypdfium2
import pytest

import crossword3d
from support import FIRST_CUBE, ROOT, spawn, write

SEVEN = ROOT / "examples" / "lattice-seven.json"


def pdf_pages(path):
    """Each page's size and text, once everything on it is known to lie within its margins."""
    pages = []
    for page in pypdfium2.PdfDocument(path):
        width, height = page.get_size()
        for item in page.get_objects():
            left, bottom, right, top = item.get_bounds()
            assert min(left, bottom, width - right, height - top) > 30
        pages.append(
            ((round(width), round(height)), " ".join(page.get_textpage().get_text_range().split()))
        )
    return pages


@pytest.mark.parametrize(
    ("flags", "size"), [("", (595, 842)), ("--paper letter --large", (612, 792))]
)
def test_a_pdf_holds_every_crossword_and_every_clue(cli, flags, size):
    cli(f"print -o p.pdf --solution {flags}", SEVEN)
    pages = pdf_pages("p.pdf")
    first_solution = next(i for i, (_, text) in enumerate(pages) if "Solution" in text)
    text = " ".join(text for _, text in pages[:first_solution])
    assert {page_size for page_size, _ in pages} == {size}
    assert all(f"{axis}{number}" in text for axis in "XYZ" for number in "1234")
    assert [e.clue for e in crossword3d.read(SEVEN).entries if e.clue not in text] == []


def test_a_booklet_takes_sudoku_other_languages_and_endless_clues(cli):
    cli("sudoku make --seed 1 -o s.json")
    german = crossword3d.fill(
        crossword3d.design("23x23", language="de", seed=1), first=True, seed=1
    )
    crossword3d.write(
        crossword3d.clue(german, {german.entries[0].key: "Größe <b> " * 900 + "Ende"}), "de.json"
    )
    cli("print s.json de.json -o p.pdf")
    text = " ".join(text for _, text in pdf_pages("p.pdf"))
    assert ("Z9" in text, "Waagerecht" in text, text.count("Größe"), "<b> Ende" in text) == (
        True,
        True,
        900,
        True,
    )
    cli("print s.json de.json -o p.html --solution")
    assert "Größe &lt;b&gt;" in Path("p.html").read_text("utf-8")


def test_pages_are_small_self_contained_and_keep_answers_out_of_sight(cli):
    cli("export -o p.html", SEVEN)
    cli("workshop -o w.html")
    page = Path("p.html").read_text("utf-8")
    assert (len(page.encode()) < 400_000, Path("w.html").stat().st_size < 4_000_000) == (True, True)
    assert not re.search(r'(src|href)="(?!data:)|id="words"', page)
    assert not re.search(rf"\b{crossword3d.read(SEVEN).entries[0].answer}\b", page)
    assert crossword3d.read("p.html") == crossword3d.read(SEVEN)


def test_a_puzzle_shows_itself_in_a_notebook():
    assert (
        crossword3d.read(FIRST_CUBE)
        ._repr_html_()
        .startswith('<iframe title="First cube" srcdoc="&lt;!doctype')
    )


def test_serve_listens_on_loopback_and_gives_only_its_own_routes():
    process = spawn("serve --port 0", FIRST_CUBE)
    try:
        port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])

        def get(path, **headers):
            connection = http.client.HTTPConnection("127.0.0.1", port)
            connection.request("GET", path, headers=headers)
            return connection.getresponse()

        assert b"First cube" in get("/").read()
        assert get("/words").read(2) == b"\x1f\x8b"
        assert (get("/../README.md").status, get("/", Host="elsewhere.test").status) == (404, 403)
    finally:
        process.kill()
        process.communicate()


def test_a_site_names_a_bad_file_builds_the_rest_and_holds_back_the_future(cli):
    cli("daily --date 2027-03-01 --days 3 --dir in")
    shutil.copy(FIRST_CUBE, "in")
    write("in/broken.json", "{")
    assert "broken.json" in cli("site in -o out --date 2027-03-02", status=1).err
    published = ["2027-03-01", "2027-03-02", "first-cube"]
    assert [sorted(p.stem for p in Path("out", f).iterdir()) for f in ("play", "print")] == [
        published
    ] * 2
    index = Path("out/index.html").read_text("utf-8")
    assert index.index("Today") < index.index("2027-03-02") < index.index("2027-03-01")
    assert "2027-03-03" not in index + Path("out/archive.html").read_text("utf-8")
    Path("in/first-cube.json").unlink()
    cli("site in -o out --date 2027-03-02", status=1)
    assert not Path("out/play/first-cube.html").exists()
