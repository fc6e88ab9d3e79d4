"""Indexes the English lists ahead of time, because working out their notes takes seconds.

usage: python tools/build_indexes.py [FOLDER]    (by default, in place)
"""

from __future__ import annotations

import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "src"))

from crossword3d.lexicon import cache
from crossword3d.lexicon.loading import shipped_words

if __name__ == "__main__":
    folder = sys.argv[1] if len(sys.argv) > 1 else cache.BUILT
    shutil.rmtree(folder, ignore_errors=True)
    cache.BUILT, cache.cache_folder = folder, lambda: folder
    for language in ("en-US", "en-GB"):
        shipped_words(language)
