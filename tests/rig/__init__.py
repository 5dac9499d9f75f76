"""Real servers and databases on loopback, for the tests and the checks."""
