"""Spider, with one, two or four suits."""

from collections.abc import Iterator
from functools import lru_cache

from engine.cards import FACE_DOWN, Deck, face_down, rank, turned, uncovered
from engine.errors import because
from engine.moves import TAP_STOCK, Move
from engine.piles import Pile, Position, columns
from engine.rules import Refusal, Rules
from engine.shuffle import shuffled

STOCK = 18


class Spider(Rules):
    def __init__(self, suits: str) -> None:
        homes = tuple(Pile(f"f{i + 1}", "foundation", 0) for i in range(8))
        stock = Pile("s", "stock", 9, deals=10)
        super().__init__(f"spider-{len(set(suits))}", (*columns(10), *homes, stock))
        self.deck = Deck(suits)
        # Maps twins to one value, so that a run in one suit is a sequence of consecutive bytes.
        self.faces = bytes(c & 0x8F | suits.index(self.deck.suit(c)) << 4 for c in range(256))

    def deal(self, number: int) -> Position:
        cards = face_down(shuffled(self.deck.cards, number))
        return (*(uncovered(cards[i:54:10]) for i in self.columns), *(b"",) * 8, cards[:53:-1])

    def liftable(self, position: Position, source: int) -> int:
        return run_length(position[source].translate(self.faces)) if source < 10 else 0

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        if source == STOCK and position[STOCK] and not self.gaps_to_fill(position):
            yield TAP_STOCK
        longest = self.liftable(position, source)
        if not longest:
            return
        name, lowest = self.piles[source].name, rank(position[source][-1])
        for target in self.columns:
            column = position[target]
            for size in (rank(column[-1]) - lowest,) if column else range(1, longest + 1):
                if 1 <= size <= longest:
                    yield Move(name, self.piles[target].name, size)

    def gaps_to_fill(self, position: Position) -> tuple[str, ...]:
        if sum(map(len, position[:10])) < 10:
            return ()
        return tuple(self.piles[i].name for i in self.columns if not position[i])

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        if move == TAP_STOCK and position[STOCK] and (gaps := self.gaps_to_fill(position)):
            return Refusal(because("gap-blocks-deal"), gaps)
        return None

    def after(self, position: Position, move: Move) -> Position:
        if move != TAP_STOCK:
            piles, grown = list(super().after(position, move)), [self.index[move.target]]
        else:
            piles, grown = list(position), list(self.columns)
            for i, card in enumerate(turned(position[STOCK][-10:])):
                piles[i] += bytes((card,))
            piles[STOCK] = position[STOCK][:-10]
        for i in grown:
            if len(piles[i]) >= 13 and run_length(piles[i].translate(self.faces)) == 13:
                piles[piles.index(b"", 10)] = piles[i][-13:]
                piles[i] = uncovered(piles[i][:-13])
        return tuple(piles)

    def won(self, position: Position) -> bool:
        return bool(position[self.foundations[-1]])  # They fill in order.

    def canonical(self, position: Position) -> Position:
        """Twins are one card here, and the suits may have left in any order."""
        faces = [cards.translate(self.faces) for cards in position]
        return (*sorted(faces[:10]), *sorted(faces[10:STOCK]), faces[STOCK])


@lru_cache(maxsize=2048)
def run_length(faces: bytes) -> int:
    if not faces or faces[-1] & FACE_DOWN:
        return 0
    size = 1
    while size < len(faces) and faces[-size - 1] == faces[-size] + 1:
        size += 1
    return size
