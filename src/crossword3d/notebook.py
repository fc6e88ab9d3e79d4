"""How a notebook shows a puzzle. The model cannot reach the page, so the package lends it here."""

from __future__ import annotations

from typing import Any, Callable

frame: Callable[[Any], str]
