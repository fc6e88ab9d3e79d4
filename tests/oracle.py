"""A slow, obvious filler, and small random problems to put to it."""

import itertools
import random

import referee


def fills(letters, words, used=()):
    """Every way to finish the grid with no word twice."""
    paths = referee.runs(letters)
    if len(used) == len(paths):
        yield letters
        return
    path = paths[len(used)]
    for word in words:
        fits = len(word) == len(path) and all(
            letters[s] in (".", sign) for s, sign in zip(path, word)
        )
        if fits and word not in used:
            yield from fills({**letters, **dict(zip(path, word))}, words, (*used, word))


def random_problem(seed):
    """Grid text and words."""
    chance = random.Random(seed)
    width, height, depth = chance.choice([(3, 3, 1), (4, 3, 1), (4, 4, 1), (3, 3, 3), (5, 3, 1)])
    while True:
        share = chance.uniform(0.1, 0.5) if depth > 1 else 0.15

        def sign(x, y, z, share=share):
            lattice = x % 2 + y % 2 + z % 2 > 1
            return "#" if chance.random() < (0.95 if lattice and depth > 1 else share) else "."

        rows = [
            ["".join(sign(x, y, z) for x in range(width)) for y in range(height)]
            for z in range(depth)
        ]
        text = "\n\n".join("\n".join(layer) for layer in rows)
        squares = referee.read_grid(text)
        paths = referee.runs(squares)
        if 2 <= len(paths) <= 8 and min(map(len, paths)) > 2 and referee.is_connected(squares):
            break
    if chance.random() < 0.3:
        text = text.replace(".", "A", 1)
    words = []
    for length in (3, 4, 5):
        every = list(map("".join, itertools.product("ABC", repeat=length)))
        words += chance.sample(every, chance.randint(3, 4 * length))
    return text, words
