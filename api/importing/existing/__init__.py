"""Finding the memories that an account already has for the entries of an import."""
