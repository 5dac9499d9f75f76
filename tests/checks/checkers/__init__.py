"""Tests of the checkers themselves: each must notice what it is there to notice."""
