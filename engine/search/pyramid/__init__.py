"""Pyramid. `table` and `talon` model it, `search` explores, and `line` makes the moves."""
