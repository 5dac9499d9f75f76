"""Finding by words: folding, terms, the index and its scores."""
