"""Learnt weights, which turn the features of a position into a chance.

A file is two 32-bit numbers, the unit and the width, and then `width` 16-bit weights a feature, all
little-endian. Whole numbers add up the same everywhere, so every device gives the same advice.
The first of a feature's weights adds to the odds directly. Each other feeds a sum that counts only
while it is above zero, for and against by turns, which lets features bear on each other.
"""

import struct
import sys
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import exp
from operator import mul
from typing import Any

Features = list[int] | dict[int, int]  # Indexes, or indexes with how much there is of each.
LANE = 32  # A feature's weights are held in one number, so that one addition does for them all.


def tables(*sizes: int) -> list[int]:
    """Where each table of features starts, and then how many features there are."""
    return [0, *accumulate(sizes)]


def chance_of(odds: float) -> float:
    """From their logarithm. It is rounded, because the last digit of `exp` differs by device."""
    return round(1 / (1 + exp(min(-odds, 50))), 9)


class Weights:
    def __init__(self, unit: int, width: int, values: Sequence[int]) -> None:
        self.unit, self.width = unit, width
        self._format = f"<{width}i"
        self._signs = sum(1 << LANE * lane + LANE - 1 for lane in range(width))
        self.rows = list(values[::width])
        for lane in range(1, width):
            self.rows = [
                r + (v << LANE * lane) for r, v in zip(self.rows, values[lane::width], strict=True)
            ]

    def total(self, features: Features) -> int:
        weights = map(self.rows.__getitem__, features)
        return sum(map(mul, weights, features.values()) if isinstance(features, dict) else weights)

    def lanes(self, row: int) -> tuple[int, ...]:
        return struct.unpack(
            self._format, (row + self._signs ^ self._signs).to_bytes(4 * self.width, "little")
        )

    def odds(self, features: Features) -> float:
        """Their logarithm."""
        if self.width == 1:
            return self.total(features) / self.unit
        direct, *others = self.lanes(self.total(features))
        helping, hindering = (sum([n for n in others[side::2] if n > 0]) for side in (0, 1))
        return (direct + helping - hindering) / self.unit


def path_of(folder: str, game_id: str, module: str = __name__) -> str:
    root = str(sys.modules[module].__file__).removesuffix("c")[: -len(f"{module}.py")]
    return f"{root}engine/games/{folder}/{game_id}.weights"


@cache
def trained(folder: str, game_id: str, module: str = __name__) -> Weights:
    """They are downloaded with the `module` of their player."""
    loader: Any = sys.modules[module].__loader__  # It reads from a folder or a zip file alike.
    try:
        data = loader.get_data(path_of(folder, game_id, module))
    except OSError:
        raise LookupError(f"It has no weights yet. Run: python -m tools.train {game_id}") from None
    unit, width, *values = struct.unpack(f"<2I{len(data) // 2 - 4}h", data)
    return Weights(unit, width, values)
