"""How well and how fast the Tidy page finds duplicates."""
