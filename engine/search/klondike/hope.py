"""An optimistic check, which proves most losses without searching.

It plays a game that is easier in every way: a place is never used up by a new card, and a card may
be both at home and in a column at once. Whatever can happen in the real game can happen in this
one, so if even this leaves a card face down, or in the talon, the position is lost.
"""

from engine.search.klondike.model import (
    ACES,
    FIRST_TWINS,
    KINGS,
    Deal,
    State,
    next_in_suit,
)


def is_hopeless(deal: Deal, state: State) -> bool:
    up, dealt, home, talon, waste = state
    under, bottoms = deal.under, deal.bottoms
    placed = up & ~dealt
    was_home = home
    taken = 0  # Talon cards that could have been played.
    reach = deal.within_reach(talon, waste)
    while True:
        # A card on a place keeps it until the card could have gone home.
        held = (placed & ~home) << 4
        places = (up | up >> 1) & ~(held | held >> 1) | up & up >> 1 & ~(held & held >> 1)
        places = (places & FIRST_TWINS) * 3
        fits = places >> 4
        if (dealt & bottoms | placed & ~home & KINGS).bit_count() < 7:
            fits |= KINGS
        going = (next_in_suit(home) | ACES) & ~home & (up & places | reach)
        coming = fits & (reach | was_home) & ~up
        leaving = up & dealt & (fits | going)
        if not going | coming | leaving:
            return True
        home |= going
        up |= coming
        dealt ^= leaving
        while leaving:
            bit = leaving & -leaving
            up |= under[bit]
            leaving ^= bit
        if reach != talon and (going | coming) & reach & ~taken:
            taken |= (going | coming) & reach
            reach |= _reach_after(deal.talon_cards(talon), taken)
        if not dealt & ~up and reach == talon:
            return False


def _reach_after(cards: list[int], taken: int) -> int:
    """The Draw 3 cards that might come to the top once some of `taken` have gone."""
    reach, first = 0, -1
    for i, bit in enumerate(cards):
        if not bit & taken:
            continue
        reach |= cards[i - 1] if i else 0  # It is uncovered.
        if first >= 0:
            return reach | sum(cards[i:])  # Two gone can shift a later card to any position.
        first = i
        # The rest of this pass, and the later passes, in which later cards are one place earlier.
        reach |= sum(cards[i::3]) | sum(cards[i + 3 - i % 3 :: 3])
    return reach
