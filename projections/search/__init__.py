"""Search: folded text in the database, ranked from a cache in each worker."""
