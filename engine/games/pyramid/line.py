"""Turning the search's steps into real moves, with the taps, kings and cancelled pairs put in."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.cards import FACE_DOWN, KING, rank
from engine.clearing import PairRules
from engine.games.pyramid.talon import cards_of
from engine.moves import TAP_STOCK, Move
from engine.piles import Position


class Step(NamedTuple):
    """Two spots pair up, or one pairs with the first card of a stretch that leaves the talon."""

    spots: tuple[int, ...]
    stretch: slice
    settled: int  # The talon's, before the step.


def line(rules: PairRules, position: Position, steps: list[Step]) -> list[Move]:
    pairs = list(_pairs(rules, position, steps))
    moves: list[Move] = []
    while not rules.won(position):
        showing = {
            position[i][-1]: rules.piles[i].name
            for i in range(rules.discard)
            if rules.liftable(position, i)
        }
        kings = [name for card, name in showing.items() if rank(card) == KING]
        # No card has two uses, so taking a pair before its turn never spoils a later one.
        ready = [(one, other) for one, other in pairs if one in showing and other in showing]
        if kings:
            move = Move(kings[0], "d")
        elif ready:
            move = Move(showing[ready[0][0]], showing[ready[0][1]])
        elif rules.allows(position, TAP_STOCK):
            move = TAP_STOCK
        else:
            raise AssertionError("The search's steps cannot be played.")
        moves.append(move)
        position = rules.after(position, move)
    return moves


def _pairs(rules: PairRules, position: Position, steps: list[Step]) -> Iterator[tuple[int, int]]:
    talon = [card & ~FACE_DOWN for card in cards_of(rules, position)]
    for spots, stretch, settled in steps:
        one, other = talon[stretch][:1] + [position[spot][0] for spot in spots]
        yield one, other
        lying: list[int] = []
        for i in range(stretch.start + 1, stretch.stop):
            if lying and i >= settled and rank(lying[-1]) + rank(talon[i]) == KING:
                yield talon[i], lying.pop()
            else:
                lying.append(talon[i])
        del talon[stretch]
