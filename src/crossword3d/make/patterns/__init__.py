"""One module a style of block pattern. Each returns the blocks."""
