"""Clues for a setter to start from, or for a puzzle that has no setter."""
