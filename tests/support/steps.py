"""Steps, a game for tests only. It breaks every assumption that the shipped games would allow.

It has over 26 piles, in overlapping rows with no column and no foundation; it remembers the passes
left, which are not cards; and its stock is not `s`. A card with no card on it goes to the waste if
it is within three ranks of the waste's top. Clearing the rows wins.
"""

from types import SimpleNamespace

from engine.cards import face_down, rank, turned
from engine.entry import Entry, Family, Grading
from engine.moves import Move
from engine.piles import Pile
from engine.rules import Rules
from engine.shuffle import shuffled

PLACES = [(row, i) for row in range(7) for i in range(row + 1)]
STOCK, WASTE, PASSES = 28, 29, 30


class Steps(Rules):
    def __init__(self, game_id):
        spots = (Pile(f"p{n}", "spot", 3 - r / 2 + i, r) for n, (r, i) in enumerate(PLACES, 1))
        stock = Pile("r", "stock", 6, recycles=True)
        super().__init__(game_id, (*spots, stock, Pile("w", "waste", 5)))

    def deal(self, number):
        cards = shuffled(self.deck.cards, number)
        # 128 would read as a face-down card, were it taken for one.
        return (
            *(cards[i : i + 1] for i in range(28)),
            face_down(cards[29:]),
            cards[28:29],
            b"\x80",
        )

    def liftable(self, position, source):
        if source >= STOCK or not position[source]:
            return 0
        below = source + PLACES[source][0] + 1
        return int(below >= STOCK or not (position[below] or position[below + 1]))

    def moves_from(self, position, source):
        waste = position[WASTE]
        if source == STOCK and (position[STOCK] or position[PASSES]):
            yield Move("r")
        near = self.liftable(position, source) and waste
        if near and abs(rank(position[source][0]) - rank(waste[-1])) <= 3:
            yield Move(self.piles[source].name, "w")

    def after(self, position, move):
        if move.target:
            return super().after(position, move)
        stock, waste, passes = position[STOCK:]
        if not stock:
            return (*position[:STOCK], turned(waste), b"", passes[1:])
        return (*position[:STOCK], stock[:-1], waste + turned(stock[-1:]), passes)

    def won(self, position):
        return not any(position[:STOCK])


_FAMILY = Family("stairs", "Steps", "Clear the rows.")
ENTRY = Entry("steps-down", SimpleNamespace(rules=Steps), _FAMILY, grading=Grading(games=3))
