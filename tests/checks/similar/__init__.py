"""Precision and recall of a create's `similar`, on invented, model-labelled memories."""
