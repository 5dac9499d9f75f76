"""Proving the past: log files, verification and signed checkpoints."""
