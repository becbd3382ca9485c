"""Searches for a win: a general one, and the specialists. Only the worker loads them."""
