"""The moves worth trying. Only moves that can wait are left out, so no win is missed.

A move that merely provides something (a place, a gap, an uncovered foundation card) can be put off
until just before the first move that needs it: until then it only takes up room. So such a move is
tried only when the thing that it provides is lacking.
"""

from collections.abc import Iterator

from engine.games.klondike.model import (
    KINGS,
    Deal,
    State,
    Steps,
    bits,
    foundations,
    free_places,
    next_in_suit,
    pairs,
)


def choices(deal: Deal, state: State) -> Iterator[Steps]:
    up, dealt, home, talon, waste = state
    places = free_places(up, up & ~dealt)
    gap = deal.has_gap(up, dealt)
    fits = places >> 4 | (KINGS if gap else 0)
    due, _, back, deep = foundations(home)
    movers = up & dealt
    # Emptying a column gives only a gap, so it waits until a king lacks one.
    if gap or not KINGS & (movers & ~deal.bottoms | talon | back):
        movers &= ~deal.bottoms
    # Taking a card back gives a place, or uncovers the foundation card below it.
    movers |= back & ~places | deep
    reach = deal.within_reach(talon, waste)
    loose = talon & deal.loose
    if not loose:
        for bit in bits((movers | reach) & fits):
            yield (-bit,)
        for bit in bits(due & (up & places | reach)):
            yield (bit,)
        return

    # A loose card is always at hand, so it stays in the talon until another card needs it.
    reach ^= loose
    bridged = fits
    while (wider := bridged | pairs(bridged & loose) >> 4) != bridged:
        bridged = wider
    for bit in bits((movers | reach) & bridged):
        for bridge in _bridges(bit, fits, loose):
            yield (*bridge, -bit)
    for bit in bits(due):
        first: Steps = ()
        while bit & loose:
            first, bit = (*first, bit), next_in_suit(bit)
        if bit & (up & places | reach):
            yield (*first, bit)
        elif bit & up and (twin := pairs(bit) & loose & bridged):
            # The twin takes over the run that lies on this card.
            for bridge in _bridges(twin, fits, loose):
                yield (*first, *bridge, -twin, bit)


def _bridges(card: int, fits: int, loose: int) -> list[Steps]:
    """Every way to make a place for a card by building loose cards down to it."""
    if card & fits:
        return [()]
    parents = pairs(card) << 4 & loose
    return (
        [(*way, -bit) for bit in bits(parents) for way in _bridges(bit, fits, loose)]
        if parents
        else []
    )
