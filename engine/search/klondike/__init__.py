"""Klondike. `model` forgets what does not matter, `search` explores; `line` makes the moves."""
