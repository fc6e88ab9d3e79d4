"""Word lists: reading, indexing and looking up."""
