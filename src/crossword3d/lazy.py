"""Importing a package's names on first use, which keeps the command line quick to start."""

from __future__ import annotations

from importlib import import_module
from typing import Callable


def importer(package: str, names_by_module: dict[str, str]) -> Callable[[str], object]:
    """A module's `__getattr__`. Each module's names are parted by spaces."""
    homes = {name: module for module, names in names_by_module.items() for name in names.split()}

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module '{package}' has no attribute '{name}'")
        return getattr(import_module(f"crossword3d.{homes[name]}"), name)

    return find
