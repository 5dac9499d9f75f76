"""Working out what undoing would change. It only reads; `commands/undo.py` writes."""
