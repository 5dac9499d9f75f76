"""Finding by meaning: passages, their vectors, and how they change the ranking."""
