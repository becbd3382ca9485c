"""The search's model of Klondike, with the face-down cards known as a set but not by place."""

from copy import copy
from typing import Self

from engine.cards import FACE_DOWN, face_down_count, turned
from engine.games.klondike.model import (
    ALL,
    KINGS,
    STOCK,
    WASTE,
    Deal,
    State,
    Step,
    Steps,
    bit_of,
    foundations,
    free_places,
)
from engine.piles import Position

_LIFTED = 1 << 52  # Stands for the head that has gone from a card that is turning over.


class SeenDeal(Deal):
    """What stays fixed until a card turns over.

    Here a state's `dealt` is just the heads of the runs. A king on the bare table counts as placed,
    because nothing shows whether it was dealt there.
    """

    def __init__(self, position: Position, draw: int) -> None:
        self.draw = draw
        self.depth: dict[int, int] = {}  # How many face-down cards lie under each head.
        up = 0
        for column in filter(None, position[:7]):
            down = face_down_count(column)
            if not column[-1]:
                self.depth[_LIFTED] = down + 1
                continue
            up |= sum(map(bit_of, column[down:]))
            if down or not bit_of(column[0]) & KINGS:
                self.depth[bit_of(column[down])] = down
        self.order = [bit_of(card) for card in position[WASTE] + turned(position[STOCK])]
        home = sum(bit_of(card & ~FACE_DOWN) for cards in position[7:STOCK] for card in cards)
        talon, heads = sum(self.order), sum(self.depth) & ALL
        self.start = up, heads, home, talon, self._waste(len(position[WASTE]), len(self.order))
        self.hidden = ALL & ~(up | home | talon)
        self.covering = sum(head for head, down in self.depth.items() if down)
        self.bottoms = heads & ~self.covering
        self._talons = {}
        self._reaches = {}

    def serves(self, later: "SeenDeal") -> bool:
        """Whether the states of a position later in the game mean the same here."""
        same = (self.hidden, self.covering) == (later.hidden, later.covering)
        within = later.depth.items() <= self.depth.items()
        return same and within and self.talon_cards(later.start[3]) == later.order

    def gaps(self, up: int, dealt: int) -> int:
        return 7 - (self.covering | dealt).bit_count() - (up & ~dealt & KINGS).bit_count()

    def has_gap(self, up: int, dealt: int) -> bool:
        return self.gaps(up, dealt) > 0

    def lifted(self, state: State) -> int:
        """The head that has left a face-down card to turn over, or 0."""
        return self.covering & ~state[1]

    def after(self, state: State, steps: Steps, log: list[Step] | None = None) -> State:
        """Make these steps, then send safe cards home, but never so as to turn a second card."""
        up, dealt, home, talon, waste = state
        while True:
            for step in steps:
                bit = abs(step)
                if bit & talon:
                    if self.draw > 1:
                        cards = self.talon_cards(talon)
                        waste = self._waste(cards.index(bit), len(cards) - 1)
                    talon ^= bit
                dealt &= ~bit
                up, home = (up & ~bit, home | bit) if step > 0 else (up | bit, home & ~bit)
            if log is not None:
                log += steps
            safe = foundations(home)[1]
            going = safe & talon if self.draw == 1 else 0
            if not going and safe & up:
                going = safe & up & free_places(up, up & ~dealt)
                if self.covering & ~dealt:
                    going &= ~(self.covering & dealt)
            if not going:
                return up, dealt, home, talon, waste
            steps = (going & -going,)

    def turning_up(self, state: State, card: int) -> Self:
        """The table once `card` has turned up where `state` lifted a run."""
        up, dealt, home, talon, waste = state
        down = self.depth[self.lifted(state)] - 1
        table = copy(self)
        table.depth = {head: n for head, n in self.depth.items() if head & dealt}
        if down or not card & KINGS:
            table.depth[card] = down
            dealt |= card
        table.start = up | card, dealt, home, talon, waste
        table.hidden ^= card
        table.covering = self.covering & dealt | (card if down else 0)
        table.bottoms = dealt ^ table.covering
        return table
