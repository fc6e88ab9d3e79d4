"""Block patterns, filling, clues and the daily puzzle."""
