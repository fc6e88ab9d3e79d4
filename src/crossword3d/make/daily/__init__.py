"""The themed puzzle for each day."""
