"""Fitting memories into a reply of limited size: which get in, how much of each, and in what format."""
