import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import build_kernel
from support import ROOT, THOROUGH, sound

TOUR = """make --size 5 --seed 1 -o cube.html
make --size 15x15 --language de --seed 1 --first -o german.html
daily --date 2027-01-05 --dir .
export 2027-01-05.json
sudoku make --level master --seed 1 -o sudoku.html
sudoku solve sudoku.json
print cube.json -o cube.pdf"""
thorough_only = pytest.mark.skipif(not THOROUGH, reason="runs with --thorough")


def build(folder, *flags, **environment):
    command = [
        sys.executable,
        "-m",
        "build",
        "--no-isolation",
        "-o",
        str(folder),
        *flags,
        str(ROOT),
    ]
    subprocess.run(command, check=True, capture_output=True, env={**os.environ, **environment})
    return next(Path(folder).glob("*.whl"))


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the source archive, which is left beside it."""
    return build(tmp_path_factory.mktemp("dist"))


def install_and_tour(python, source):
    subprocess.run([python, "-m", "venv", "env"], check=True)
    bare = Path("env/bin").resolve()
    (bare / "git").symlink_to(shutil.which("git"))
    environment = {**os.environ, "PATH": str(bare)}
    subprocess.run([bare / "pip", "install", "-q", str(source)], check=True, env=environment)
    for line in TOUR.splitlines():
        subprocess.run(
            [bare / "crossword3d", *line.split()], check=True, env=environment, capture_output=True
        )
    for name in ("cube", "german", "2027-01-05"):
        sound(f"{name}.json")
    pages = [str(path.resolve()) for path in Path().glob("*.html")]
    solved = subprocess.check_output(
        ["node", ROOT / "tests" / "web" / "solve-pages.js", *pages], text=True
    )
    assert solved.count("Solved in") == 4


def test_the_wheel_works_alone_with_no_compiler_or_node(wheel):
    assert wheel.stat().st_size < 15_000_000
    with zipfile.ZipFile(wheel) as archive:
        metadata = archive.read(
            next(name for name in archive.namelist() if name.endswith("METADATA"))
        )
    assert b"GPL-3.0-or-later" in metadata
    install_and_tour(sys.executable, wheel)


@thorough_only
@pytest.mark.parametrize("kind", ["wheel", "source archive", "git"])
@pytest.mark.parametrize("version", ["3.9", "3.13"])
def test_every_way_of_installing_works_on_the_oldest_and_newest_python(wheel, version, kind):
    candidates = [
        *Path(sys.base_prefix).parent.glob(f"{version}.*/bin/python"),
        shutil.which(f"python{version}"),
    ]
    if not candidates[0]:
        pytest.skip(f"Python {version} is not installed")
    sources = {
        "wheel": wheel,
        "source archive": next(wheel.parent.glob("*.tar.gz")),
        "git": f"git+{ROOT.as_uri()}",
    }
    install_and_tour(candidates[0], sources[kind])


@thorough_only
@pytest.mark.parametrize("target", build_kernel.TARGETS)
def test_each_platforms_wheel_holds_that_platforms_code(target):
    wheel = build("dist", "--wheel", CROSSWORD3D_TARGET=target)
    tag, suffix, magic, where, machine = {
        "linux-x86_64": ("manylinux2014_x86_64", "so", b"\x7fELF", 18, b"\x3e\0"),
        "linux-arm64": ("manylinux2014_aarch64", "so", b"\x7fELF", 18, b"\xb7\0"),
        "macos-x86_64": ("macosx_11_0_x86_64", "dylib", b"\xcf\xfa", 4, b"\x07\0\0\x01"),
        "macos-arm64": ("macosx_11_0_arm64", "dylib", b"\xcf\xfa", 4, b"\x0c\0\0\x01"),
        "windows-x86_64": ("win_amd64", "dll", b"MZ", None, b"PE\0\0\x64\x86"),
        "windows-arm64": ("win_arm64", "dll", b"MZ", None, b"PE\0\0\x64\xaa"),
    }[target]
    with zipfile.ZipFile(wheel) as archive:
        library = archive.read(f"crossword3d/engine/lib/kernel.{suffix}")
        assert {Path(name).suffix for name in archive.namelist() if "/lib/" in name} == {
            ".wasm",
            f".{suffix}",
        }
    assert tag in wheel.name
    assert library.startswith(magic)
    assert library.startswith(machine, library[60] if where is None else where)
    assert b"xw_run" in library
