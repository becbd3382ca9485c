"""Tundra, a cousin of Yukon for tests only. It shows that a new game needs nothing from ui/."""

from engine.games.building import BuildingRules

from engine.cards import KING, alternates, face_down, face_down_count, rank
from engine.entry import Entry, Family
from engine.moves import Move
from engine.piles import columns, suit_foundations
from engine.shuffle import shuffled


class Tundra(BuildingRules):
    def __init__(self):
        super().__init__("tundra", columns(7) + suit_foundations(3))

    def deal(self, number):
        cards, dealt = shuffled(self.deck.cards, number), []
        for hidden in range(7):
            size = hidden + 5 if hidden else 1
            dealt.append(face_down(cards[:hidden]) + cards[hidden:size])
            cards = cards[size:]
        return (*dealt, b"", b"", b"", b"")

    def liftable(self, position, source):
        return len(position[source]) - face_down_count(position[source]) if source < 7 else 0

    def moves_from(self, position, source):
        if home := self.home(position, source):
            yield home
        for size in range(1, self.liftable(position, source) + 1):
            card = position[source][-size]
            for target in set(self.columns) - {source}:
                column = position[target]
                if alternates(card, column[-1]) if column else rank(card) == KING:
                    yield Move(self.piles[source].name, self.piles[target].name, size)


ENTRY = Entry(Tundra(), Family("tundra", "Tundra", "Any face-up card moves, with what lies on it."))
