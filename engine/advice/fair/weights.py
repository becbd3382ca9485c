"""The weight files, one a mode: little-endian 16-bit whole numbers, one a feature."""

import os.path
import struct
from collections.abc import Sequence
from functools import cache
from typing import Any

UNIT = 512  # Whole numbers add up the same everywhere, so every device gives the same advice.


def file_name(draw: int) -> str:
    return f"draw-{draw}.weights"


@cache
def trained(draw: int) -> tuple[int, ...]:
    loader: Any = __spec__.loader  # It reads from a folder or from a zip file alike.
    data = loader.get_data(os.path.join(os.path.dirname(__file__), file_name(draw)))  # noqa: PTH118, PTH120
    return struct.unpack(f"<{len(data) // 2}h", data)


def packed(weights: Sequence[float]) -> bytes:
    return struct.pack(f"<{len(weights)}h", *(round(weight * UNIT) for weight in weights))
