"""Playing up or down on many tables at once, for Golf and TriPeaks.

Each game numbers its tables so that playing a card always takes the same amount off the number.
A set of tables is one integer with a bit for each, so a mask and a shift play a card on them all.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.search.core import Search

Tables = int
CLEARED = 0  # The table with no cards.


class Card(NamedTuple):
    rank: int
    step: int  # How much playing it lowers a table's number.
    free_in: Tables


def with_runs(
    reached: Tables, top: int, playable: Sequence[Sequence[Card]], met: list[Tables]
) -> Search[Tables]:
    """`reached`, and every table that a run on a card of rank `top` leads to from it.

    `playable` and `met` are by the rank on the waste. It adds to `met` as it goes.
    """
    wave = {top: reached}
    while wave:
        arriving, wave = wave, {}
        for on_waste, tables in arriving.items():
            # Whatever followed a table and top card when they were first met is in `reached`.
            known = met[on_waste]
            met[on_waste] = known | tables
            if new := met[on_waste] ^ known:
                reached |= new
                for rank, step, free_in in playable[on_waste]:
                    if played := (new & free_in) >> step:
                        wave[rank] = wave.get(rank, 0) | played
                yield 1
    return reached


def holds(tables: Tables, table: int) -> bool:
    return bool(tables >> table & 1)


def repeated(tables: Tables, period: int, size: int) -> Tables:
    """The pattern of the first `period` tables, carried on through all `size` of them."""
    while period < size:
        tables, period = tables | tables << period, period * 2
    return tables & (1 << size) - 1
