"""Reading a file's bytes as entries, whichever tool or person wrote it."""
