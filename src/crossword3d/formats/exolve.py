"""Exolve, the text format in which 3-D puzzles are published."""

from crossword3d.formats.exolve_reading import read
from crossword3d.formats.exolve_writing import write

__all__ = ["read", "write"]
