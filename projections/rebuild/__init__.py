"""Building views from the log again: to replace them, to check them, or to show an earlier state."""
