"""Tundra, a cousin of Russian for tests only. It shows that a declaration makes a whole game."""

from engine.entry import Entry, Family, Grading
from engine.games.russian import RUSSIAN

TUNDRA = RUSSIAN._replace(gap="any", hidden=(0, 1, 2, 2, 2, 2, 2))
_FAMILY = Family("tundra", "Tundra", "Russian, where any card may fill an empty column.")
_GRADING = Grading(games=3, nodes=300)
ENTRY = Entry("tundra", TUNDRA, _FAMILY, grading=_GRADING, teaches="hides-more keep-ways-open")
MODES = (ENTRY,)
