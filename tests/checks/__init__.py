"""What `scripts/check NAME` runs: benchmarks, long checks and upkeep, outside the quick suite."""
