"""The models behind search by meaning: installing them, and running them on this machine."""
