"""Golf, a stock card at a time, over whole sets of tables.

A table is numbered by its columns' heights, as the digits of a number in base 6. A set of tables
is one integer with a bit for each, so a mask and a shift play a card on all of them at once.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from engine.cards import KING, rank
from engine.games.golf import COLUMNS, HEIGHT, Golf
from engine.moves import TAP_STOCK, Move
from engine.piles import Position
from engine.search.core import Search, Solution, no_win

_BASE = HEIGHT + 1
_CLEARED = 0  # The table with no cards.
Tables = int
ByTop = dict[int, Tables]  # By the rank on top of the waste.


class _Card(NamedTuple):
    rank: int
    move: Move
    step: int  # How much playing it lowers a table's number.
    free_in: Tables


class _Turn(NamedTuple):
    """A card turned from the stock, and all that has been met by the end of the runs on it."""

    top: int
    before: Tables  # Those that can be reached before it is turned.
    met: ByTop


def search(rules: Golf, position: Position) -> Search[Solution]:
    columns = position[:COLUMNS]
    cards = [
        _Card(rank(card), Move(rules.piles[i].name, "w"), _BASE**i, _with_height(i, height))
        for i, column in enumerate(columns)
        for height, card in enumerate(column, 1)
    ]
    tops = [rank(card) for card in position[rules.waste][-1:] + position[rules.stock][::-1]]
    playable = {
        top: [card for card in cards if abs(card.rank - top) == 1] for top in range(KING + 2)
    }
    reached = 1 << sum(len(column) * _BASE**i for i, column in enumerate(columns))
    met = dict.fromkeys(playable, 0)
    turns = []
    for top in tops:
        before, wave = reached, {top: reached}
        while wave:
            arriving, wave = wave, {}
            for rank_on_top, tables in arriving.items():
                # Whatever followed a table and top card when they were first met is in `reached`.
                known = met[rank_on_top]
                met[rank_on_top] = known | tables
                if new := met[rank_on_top] ^ known:
                    reached |= new
                    for card in playable[rank_on_top]:
                        if played := (new & card.free_in) >> card.step:
                            wave[card.rank] = wave.get(card.rank, 0) | played
                    yield 1
        turns.append(_Turn(top, before, met.copy()))
        if _holds(reached, _CLEARED):
            return Solution("winnable", list(_backwards(cards, turns))[-2::-1])
    return no_win("unwinnable")


def _backwards(cards: list[_Card], turns: list[_Turn]) -> Iterator[Move]:
    """From the win back, with a tap for every turn, though the first needs none."""
    table = _CLEARED
    for turn in reversed(turns):
        if not _holds(turn.before, table):
            top = next(top for top, tables in turn.met.items() if _holds(tables, table))
            while top != turn.top or not _holds(turn.before, table):
                card, top = next(_last_plays(cards, turn, table, top))
                table += card.step
                yield card.move
        yield TAP_STOCK


def _last_plays(
    cards: list[_Card], turn: _Turn, table: int, top: int
) -> Iterator[tuple[_Card, int]]:
    """Each card that can have led to this table and top, with the rank that it was played on."""
    for card in cards:
        if card.rank == top and _holds(card.free_in, table + card.step):
            for under in (top - 1, top + 1):
                if _holds(turn.met[under], table + card.step):
                    yield card, under


@cache
def _with_height(column: int, height: int) -> Tables:
    step = _BASE**column
    tables: Tables = (1 << step) - 1 << height * step
    for digit in range(column + 1, COLUMNS):
        tables = sum(tables << i * _BASE**digit for i in range(_BASE))
    return tables


def _holds(tables: Tables, table: int) -> bool:
    return bool(tables >> table & 1)
