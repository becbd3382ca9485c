"""The steps that build.py calls."""
