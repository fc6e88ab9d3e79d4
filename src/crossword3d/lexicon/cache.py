"""Word indexes kept in the user's cache folder. The cache is never needed, only faster."""

from __future__ import annotations

import contextlib
import hashlib
import os
from collections.abc import Iterable, Iterator
from typing import Callable

from crossword3d.disk import write_whole
from crossword3d.errors import InputError
from crossword3d.files import PACKAGE, package_bytes
from crossword3d.lexicon.wordlist import WordList, pack, unpack
from crossword3d.version import __version__

BUILT = os.path.join(PACKAGE, "lexicon", "built")
"""Indexes that were made when the package was built, so that the first run is quick too."""
_MOST_KEPT = 24
_LAYOUT = 2
"""Goes up whenever the same ingredients would give another index."""


def cache_folder() -> str:
    # platformdirs heeds the variable only on some systems.
    if moved := os.environ.get("XDG_CACHE_HOME"):
        return os.path.join(moved, "crossword3d")
    from platformdirs import user_cache_dir

    return user_cache_dir("crossword3d", appauthor=False, opinion=False)


def _folders() -> Iterator[str]:
    """The user's is looked up only if it is needed, which saves a slow import."""
    yield BUILT
    yield cache_folder()


def cached(ingredients: Iterable[bytes], make: Callable[[], WordList]) -> WordList:
    """The list that `make` gives, which must depend on nothing but `ingredients`."""
    digest = hashlib.sha256(
        f"{__version__} {_LAYOUT}".encode() + package_bytes("data", "languages.json")
    )
    for ingredient in ingredients:
        digest.update(len(ingredient).to_bytes(8, "little"))
        digest.update(ingredient)
    name = digest.hexdigest()[:32] + ".words"
    for folder in _folders():
        with contextlib.suppress(OSError), open(path := os.path.join(folder, name), "rb") as file:
            if (words := unpack(file.read())) is not None:
                return words
    words = make()
    with contextlib.suppress(OSError, InputError):
        write_whole(path, pack(words))
        indexes = [item for item in os.scandir(cache_folder()) if item.name.endswith(".words")]
        for stale in sorted(indexes, key=lambda item: item.stat().st_mtime)[:-_MOST_KEPT]:
            os.remove(stale)
    return words
