"""Sudoku, flat and 9x9x9."""
