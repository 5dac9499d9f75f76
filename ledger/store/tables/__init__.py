"""The tables beside the log, one file each."""
