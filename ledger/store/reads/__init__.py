"""Who read what. It is written in batches, outside the hash chain."""
