"""The command line, and the scripts that run, test and measure the project."""
