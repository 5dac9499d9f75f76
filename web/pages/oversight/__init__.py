"""The pages that show what was done, and that approve or reverse it."""
