"""Spider, with one, two or four suits."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from engine.cards import FACE_DOWN, Deck, face_down, face_down_count, rank, shows_unknown, turned
from engine.moves import DRAW, Move
from engine.piles import Pile, Position, columns
from engine.rules import Refusal, Rules, uncovered
from engine.shuffle import shuffled

STOCK = 18


class Spider(Rules):
    title = "Spider"
    summary = "Two decks. Build whole suits from king to ace."
    auto_home = None

    def __init__(self, suits: str) -> None:
        count = len(set(suits))
        homes = tuple(Pile(f"f{i + 1}", "foundation", i) for i in range(8))
        piles = columns(10) + homes + (Pile("s", "stock", 9),)
        super().__init__(f"spider-{count}", "1 suit" if count == 1 else f"{count} suits", piles)
        self.deck = Deck(suits)
        # Maps twins to one value, so that a run in one suit is a sequence of consecutive bytes.
        self.faces = bytes(c & 0x8F | suits.index(self.deck.suit(c)) << 4 for c in range(256))

    def deal(self, number: int) -> Position:
        cards = face_down(shuffled(self.deck.cards, number))
        return (*(uncovered(cards[i:54:10]) for i in self.columns), *(b"",) * 8, cards[:53:-1])

    def liftable(self, position: Position, source: int) -> int:
        return _run_length(position[source].translate(self.faces)) if source < 10 else 0

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        if source == STOCK and position[STOCK] and not self._gaps_to_fill(position):
            yield DRAW
        longest = self.liftable(position, source)
        if not longest:
            return
        name, lowest = self.piles[source].name, rank(position[source][-1])
        for target in self.columns:
            column = position[target]
            for size in (rank(column[-1]) - lowest,) if column else range(1, longest + 1):
                if 1 <= size <= longest:
                    yield Move(name, self.piles[target].name, size)

    def _gaps_to_fill(self, position: Position) -> tuple[str, ...]:
        if sum(map(len, position[:10])) < 10:
            return ()
        return tuple(self.piles[i].name for i in self.columns if not position[i])

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        if move == DRAW and position[STOCK] and (gaps := self._gaps_to_fill(position)):
            return Refusal("Every column needs a card before the stock can deal.", gaps)
        return None

    def after(self, position: Position, move: Move) -> Position:
        if move.target:
            piles, grown = list(super().after(position, move)), [self.index[move.target]]
        else:
            piles, grown = list(position), list(self.columns)
            for i, card in enumerate(turned(position[STOCK][-10:])):
                piles[i] += bytes((card,))
            piles[STOCK] = position[STOCK][:-10]
        for i in grown:
            if len(piles[i]) >= 13 and _run_length(piles[i].translate(self.faces)) == 13:
                piles[piles.index(b"", 10)] = piles[i][-13:]
                piles[i] = uncovered(piles[i][:-13])
        return tuple(piles)

    def stock_count(self, stock: bytes) -> int:
        return len(stock) // 10

    def shortcut(self, position: Position, moves: Sequence[Move]) -> Move | None:
        return self.best_move(position, moves)

    def best_move(self, position: Position, moves: Sequence[Move]) -> Move | None:
        """Onto its own suit, the longer the run the better; then any card; then a gap."""

        def merit(move: Move) -> tuple[int, bool]:
            column = position[self.index[move.target]]
            joined = column + position[self.index[move.source]][-move.size :]
            return _run_length(joined.translate(self.faces)), bool(column)

        return max((m for m in moves if not self.is_idle(position, m)), key=merit, default=None)

    def outline(self, position: Position) -> object:
        return super().outline(tuple(cards.translate(self.faces) for cards in position))

    def disorder(self, seen: Position) -> int:
        return sum(_column_disorder(cards.translate(self.faces)) for cards in seen[:10])

    def last_resort(self, seen: Position, is_new: Callable[[Position], bool]) -> list[Move]:
        """Fill the gaps at the least cost, then deal."""
        moves = []
        while gaps := seen[STOCK] and self._gaps_to_fill(seen):
            fills = [m for m in self.legal_moves(seen) if m.target == gaps[0]]
            ends = ((self.after(seen, m), m) for m in fills if not self.is_idle(seen, m))
            moves.append(min((not is_new(end), self.disorder(end), m) for end, m in ends)[-1])
            seen = self.after(seen, moves[-1])
            if shows_unknown(seen):
                return moves
        return [*moves, DRAW] if seen[STOCK] else []


@lru_cache(maxsize=2048)
def _run_length(faces: bytes) -> int:
    if not faces or faces[-1] & FACE_DOWN:
        return 0
    size = 1
    while size < len(faces) and faces[-size - 1] == faces[-size] + 1:
        size += 1
    return size


@lru_cache(maxsize=2048)
def _column_disorder(faces: bytes) -> int:
    hidden = face_down_count(faces)
    cost = 10 * hidden + 8 * bool(faces)
    for below, card in pairwise(faces[hidden:]):
        if below != card + 1:
            cost += 4 if rank(below) == rank(card) + 1 else 9
    return cost


MODES = (Spider("SSSSSSSS"), Spider("HSHSHSHS"), Spider("CDHSCDHS"))
