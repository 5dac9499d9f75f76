"""Many clients on two servers while things break, and then their record checked against the log."""
