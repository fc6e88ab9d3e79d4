"""Time to the first fill, and to an exact count, beside the peers."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from statistics import geometric_mean, median

import peers
import referee
from chart import dot_chart
from common import DATA, RESULTS, SEEDS, grids, list_path, ours, table, verify, words
from crossword3d.errors import NoFillError
from crossword3d.formats import grid_text
from crossword3d.make.designing import Design
from crossword3d.make.filling import Settings, count_fills, fill_grid

Row = Sequence[object]
FIRST = ("--words", list_path("enable"), "--first", "--quality", 0)
MODES = ("first", "belief")


def search_seconds(grid: str, seed: int) -> float:
    settings = Settings(seed, quality=0, time=peers.LIMIT, first=True, jobs=1)
    try:
        fill = fill_grid(grid_text.read(grid), words("enable"), settings)
    except NoFillError:
        return peers.LIMIT
    verify(grid, dict(fill.puzzle.letters.items()), "enable")
    return fill.seconds


def _compare(
    named: Mapping[str, str], others: Mapping[str, str], qxw: bool
) -> Iterator[tuple[str, dict[str, float]]]:
    for name, grid in named.items():
        times = [search_seconds(grid, seed) for seed in SEEDS]
        row = {"ours": median(times), "ours, slowest seed": max(times)}
        for mode in MODES:
            # Once three of five seeds have timed out, so has the median.
            found: list[float] = []
            for seed in SEEDS:
                found.append(
                    peers.baseline(grid, "enable", seed, mode, 10)[0] if found.count(10) < 3 else 10
                )
            row[f"baseline {mode}"] = median(found)
        row["baseline, better"] = max(1e-4, min(row[f"baseline {mode}"] for mode in MODES))
        (RESULTS / "grid.txt").write_text(grid)
        commands = [
            ours("fill", RESULTS / "grid.txt", *FIRST, "--jobs", 1, "--seed", s) for s in SEEDS
        ]
        if any(ran.status for ran in commands):
            raise SystemExit(f"error: the command did not fill {name}")
        row["whole command"] = median(ran.seconds for ran in commands)
        row["MB"] = max(ran.megabytes for ran in commands)
        row.update({"Qxw": peers.qxw(grid)} if qxw else {})
        if "\n\n" not in grid.strip():
            row.update(
                {peer: peers.flat_peer(peer, program, grid) for peer, program in others.items()}
            )
        yield name, row


def _race(
    title: str, named: Mapping[str, str], others: Mapping[str, str], qxw: bool
) -> dict[str, dict[str, float]]:
    columns = [
        "ours",
        "ours, slowest seed",
        *(f"baseline {mode}" for mode in MODES),
        "baseline, better",
    ]
    columns += ["whole command", "MB", *["Qxw"] * qxw, *others]
    results = {}

    def rows() -> Iterator[Row]:
        for name, row in _compare(named, others, qxw):
            results[name] = row
            yield name, *(row.get(column, "") for column in columns)
        present = ([row[column] for row in results.values() if column in row] for column in columns)
        yield "geometric mean", *(geometric_mean(values) if values else "" for values in present)

    table(title, ["grid", *columns], rows())
    return results


def race(sets: Sequence[str], others: Mapping[str, str]) -> None:
    if not (qxw := bool(peers.QXW)):
        print("qxw is not installed, so it is left out")
    results = {}
    for name in sets:
        results.update(
            _race(name, {path.stem: path.read_text() for path in grids(name)}, others, qxw)
        )
    shown = ("ours", "baseline, better", "Qxw", *others)
    dots = {
        grid: {name: row[name] for name in shown if name in row} for grid, row in results.items()
    }
    (RESULTS / "speed.svg").write_text(dot_chart(dots))


def unseen() -> None:
    """Grids drawn now, of the kinds in the wall set, to show that nothing is fitted to its files."""
    designs = {
        "dense-5-280": Design((5, 5, 5), words_per_letter=2.8),
        "dense-6-265": Design((6, 6, 6), words_per_letter=2.65),
        "dense-7-250": Design((7, 7, 7), words_per_letter=2.5),
        "lattice-19": Design((19, 19, 19)),
        "american-15-68": Design((15, 15, 1), "american", max_entries=68),
    }
    drawn = {
        f"{name}/{seed}": design.draw(seed) for name, design in designs.items() for seed in (1, 2)
    }
    _race("unseen", {name: grid_text.write(grid) for name, grid in drawn.items()}, {}, qxw=False)


def counting() -> None:
    def rows() -> Iterator[Row]:
        for name in ("open-5x5", "open-6x6"):
            grid = (DATA / "everyday" / f"{name}.txt").read_text()
            trials = []
            for _ in range(7):
                counts = [
                    count_fills(grid_text.read(grid), words("popular"), Settings(jobs=jobs))
                    for jobs in (1, 2)
                ]
                seconds, fills = peers.baseline(grid, "popular", 1, "all")
                trials.append((counts[0].seconds, seconds, counts[1].seconds))
            one, base, two = map(median, zip(*trials))
            yield name, counts[0].fills, counts[1].fills, fills, one, base, base / one, one / two

    header = [
        "grid",
        "count",
        "on two cores",
        "baseline's count",
        "ours",
        "baseline",
        "ratio",
        "two cores' gain",
    ]
    table("counting", header, rows())


def growth() -> None:
    def rows() -> Iterator[Row]:
        for side in (11, 15, 19, 21, 25):
            drawn = [Design((side, side, side)).draw(seed) for seed in SEEDS]
            texts = [grid_text.write(grid) for grid in drawn]
            each = median(
                search_seconds(text, 1) / len(grid.entries) for text, grid in zip(texts, drawn)
            )
            (RESULTS / "grid.txt").write_text(texts[0])
            memory = ours("fill", RESULTS / "grid.txt", *FIRST, "--jobs", 1, "--seed", 1).megabytes
            # The baseline has room for 2,048 entries and 8,192 squares.
            fits = len(drawn[0].entries) <= 2048 and len(drawn[0].open_squares) <= 8192
            base = peers.baseline(texts[0], "enable", 1, "first")[0] if fits else ""
            yield side, len(drawn[0].entries), each * 1e6, memory, base

    table("growth", ["side", "entries", "µs an entry", "MB", "baseline, seconds in all"], rows())


def frontier(seconds: float) -> None:
    def rows() -> Iterator[Row]:
        for path in grids("frontier"):
            saved = RESULTS / f"{path.stem}.json"
            saved.unlink(missing_ok=True)
            estimate = json.loads(
                ours("check", path, "--words", list_path("enable"), "--json").output
            )
            ran = ours(
                "fill",
                path,
                *FIRST,
                "--time",
                seconds,
                "--seed",
                1,
                "-o",
                saved,
                limit=seconds + 60,
            )
            if not ran.status:
                verify(path.read_text(), referee.read_document(saved)[1], "enable")
            yield (
                path.stem,
                estimate["estimate"]["log10_fills"],
                "no fill" if ran.status else "filled",
                ran.seconds,
            )

    table("frontier", ["grid", "estimated log10 of fills", "result", "seconds"], rows())
