"""The weight files, one a game: little-endian 16-bit whole numbers, one a feature."""

import os.path
import struct
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import exp
from typing import Any

UNIT = 1024  # Whole numbers add up the same everywhere, so every device gives the same advice.


def tables(*sizes: int) -> list[int]:
    """Where each table of weights starts, and then how many weights there are."""
    return [0, *accumulate(sizes)]


def chance_of(weights: Sequence[int], features: Sequence[int]) -> float:
    return 1 / (1 + exp(-sum([weights[i] for i in features]) / UNIT))


def path_of(game_id: str) -> str:
    return os.path.join(os.path.dirname(__file__), f"{game_id}.weights")  # noqa: PTH118, PTH120


@cache
def trained(game_id: str) -> tuple[int, ...]:
    loader: Any = __spec__.loader  # It reads from a folder or from a zip file alike.
    data = loader.get_data(path_of(game_id))
    return struct.unpack(f"<{len(data) // 2}h", data)


def packed(weights: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(weights)}h", *weights)
