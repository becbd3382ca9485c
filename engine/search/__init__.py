"""Searches for a win: a general one, and the specialists."""
