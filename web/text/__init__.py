"""Showing a text, and comparing, merging and attributing its versions."""
