"""Squares, entries, numbering, planes and checks. Standard library only."""
