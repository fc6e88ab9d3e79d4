"""Puts the compiled kernel and the word indexes in the wheel. CROSSWORD3D_TARGET chooses another platform."""

from __future__ import annotations

import os
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class KernelHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        kernel = runpy.run_path(str(Path(self.root) / "tools" / "build_kernel.py"))
        target = os.environ.get("CROSSWORD3D_TARGET") or kernel["this_machine"]()
        self.scratch = tempfile.mkdtemp()
        indexing = [sys.executable, str(Path(self.root) / "tools" / "build_indexes.py")]
        if version == "editable":
            kernel["build"](target, kernel["IN_PLACE"])
            subprocess.run(indexing, check=True)
            return
        subprocess.run([*indexing, indexes := os.path.join(self.scratch, "built")], check=True)
        build_data["force_include"][indexes] = "crossword3d/lexicon/built"
        for library in kernel["build"](target, Path(self.scratch)):
            build_data["force_include"][str(library)] = f"crossword3d/engine/lib/{library.name}"
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + kernel["TARGETS"][target].wheel_platform

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.scratch)
