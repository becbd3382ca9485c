"""The player in C++, which plays a game in about a millisecond. It needs a C++20 compiler."""

import ctypes
import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from ctypes import POINTER, Structure, byref, c_bool, c_double, c_int, c_uint64
from functools import cache
from itertools import pairwise
from pathlib import Path

from engine.advice.fair import table as fair
from engine.cards import face_down_count
from engine.piles import Position
from engine.search.klondike.model import bit_of

COMPILER = shutil.which(os.environ.get("CXX", "c++"))


class Table(Structure):
    _fields_ = (
        ("start", c_uint64 * 5),
        ("hidden", c_uint64),
        ("covering", c_uint64),
        ("order", c_uint64 * 24),
        ("depth", c_int * 52),
        ("draw", c_int),
    )


class Player(Structure):
    _fields_ = (
        ("weights", POINTER(c_double)),
        ("errors", POINTER(c_double)),
        ("effort", c_int * 2),
        ("glance", c_int * 2),
        ("shortlist", c_int),
    )


@cache
def library() -> ctypes.CDLL:
    if not COMPILER:
        raise SystemExit("This needs a C++20 compiler. Install one, or name it in CXX.")
    source = Path(__file__).with_name("player.cpp")
    # Fused arithmetic would make the weights depend on the processor.
    flags = ("-std=c++20", "-O2", "-march=native", "-ffp-contract=off", "-shared", "-fPIC")
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "player.so")
        subprocess.run([COMPILER, *flags, "-o", built, source], check=True)
        loaded = ctypes.CDLL(str(built))
    loaded.play.restype, loaded.best_chance.restype = c_bool, c_double
    return loaded


class NativePlayer:
    """It plays positions that come from a deal, so with at most 24 cards in the talon."""

    def __init__(
        self,
        draw: int,
        weights: Sequence[float],
        effort: tuple[int, int],
        glance: tuple[int, int] = (0, 0),
        shortlist: int = 0,
    ) -> None:
        self._draw = draw
        numbers = c_double * library().feature_count()
        self.weights, self.errors = numbers(*weights), numbers()
        self._player = Player(self.weights, self.errors, effort, glance, shortlist)

    def chance(self, position: Position) -> float:
        return float(library().best_chance(byref(self._player), byref(self._table(position))))

    def wins(self, position: Position, learning_rate: float = 0) -> bool:
        under = (c_uint64 * 52)()
        for column in position[:7]:
            for below, card in pairwise(map(bit_of, column[: face_down_count(column) + 1])):
                under[card.bit_length() - 1] = below
        table, rate = self._table(position), c_double(learning_rate)
        return bool(library().play(byref(self._player), byref(table), under, rate))

    def _table(self, position: Position) -> Table:
        known = fair.Table(position, self._draw)
        table = Table(known.start, known.hidden, known.covering, tuple(known.order))
        table.draw = self._draw
        for head, down in known.depth.items():
            table.depth[head.bit_length() - 1] = down
        return table
