"""What the Tidy page suggests: likely duplicates, and finished to-dos."""
