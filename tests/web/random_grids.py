"""Prints what Python makes of some seeded random grids, for rules.test.js to compare."""

import json
import random

from crossword3d.formats.native import to_document
from crossword3d.model.checks import grid_faults
from crossword3d.model.geometry import all_squares
from crossword3d.model.numbering import grid_of
from crossword3d.model.statistics import statistics

chance = random.Random(1)
grids = []
for _ in range(600):
    size = chance.randint(1, 8), chance.randint(3, 8), chance.choice([1, 1, 3, 4, 5])
    share, lattice = chance.choice([0, 0.02, 0.1, 0.3, 0.7]), chance.random() < 0.5
    squares = all_squares(size)
    grid = grid_of(
        size,
        (
            s
            for s in squares
            if chance.random() < share or (lattice and sum(at % 2 for at in s) > 1)
        ),
    )
    faults = [fault.message for fault in grid_faults(grid)]
    grids.append({"document": to_document(grid), "faults": faults, "figures": statistics(grid)})
print(json.dumps(grids))
