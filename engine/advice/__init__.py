"""Hint, the chance and the review, for any game. It is handed no card that has not been seen."""
