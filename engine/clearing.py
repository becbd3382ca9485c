"""Games that are won by clearing a field: how one is declared, and the rules that follow."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from engine.cards import KING, face_down, rank, turned, uncovered
from engine.errors import because
from engine.moves import TAP_STOCK, Move
from engine.piles import Pile, Position
from engine.rules import Refusal, Rules
from engine.shuffle import shuffled


class Clearing(NamedTuple):
    field: tuple[Pile, ...]
    # A free card goes onto a waste that is one rank away, or with a partner that makes 13.
    play: Literal["chains", "pairs"] = "chains"
    wraps: bool = False  # King and ace are neighbours.
    hidden: bool = False  # A card lies face down until it is free.
    passes: int = 1

    def rules(self, game_id: str) -> "ClearingRules":
        return ChainRules(game_id, self) if self.play == "chains" else PairRules(game_id, self)


def spots(*rows: Sequence[float]) -> tuple[Pile, ...]:
    """`p1` and on, from the slots of each row."""
    places = [(slot, row) for row, slots in enumerate(rows) for slot in slots]
    return tuple(Pile(f"p{n}", "spot", *place) for n, place in enumerate(places, 1))


def columns(count: int, height: int) -> tuple[Pile, ...]:
    return tuple(Pile(f"t{i + 1}", "column", i, most=height) for i in range(count))


class ClearingRules(Rules):
    """The field comes first, then the stock, then the pile that its first card is turned onto."""

    def __init__(self, game_id: str, game: Clearing, *others: Pile) -> None:
        super().__init__(game_id, game.field + others)
        self.declared, self.stock, self.waste = game, self.index["s"], self.index["w"]
        # For each pile of the field, those that overlap it.
        self.covers = tuple(
            tuple(i for i, p in enumerate(game.field) if _overlaps(p, under))
            for under in game.field
        )

    def deal(self, number: int) -> Position:
        cards, width = shuffled(self.deck.cards, number), self.stock
        dealt = sum(pile.most or 1 for pile in self.declared.field)
        field = [cards[i:dealt:width] for i in self.field]
        position = (*field, face_down(cards[:dealt:-1]), cards[dealt : dealt + 1])
        if self.declared.hidden:
            position = self._freed((*map(face_down, field), *position[width:]))
        return position + (b"",) * (len(self.piles) - len(position))

    def _freed(self, position: Position) -> Position:
        """With every free card face up."""
        field = (
            uncovered(c) if self.is_free(position, i) else c
            for i, c in enumerate(position[: self.stock])
        )
        return (*field, *position[self.stock :])

    def is_free(self, position: Position, i: int) -> bool:
        """Whether a pile of the field has a card with nothing on it."""
        return bool(position[i]) and not any(position[cover] for cover in self.covers[i])

    def won(self, position: Position) -> bool:
        return not any(position[: self.stock])


def _overlaps(upper: Pile, lower: Pile) -> bool:
    return upper.row == lower.row + 1 and abs(upper.slot - lower.slot) < 1


class ChainRules(ClearingRules):
    one_tap_target = "w"

    def __init__(self, game_id: str, game: Clearing) -> None:
        super().__init__(game_id, game, Pile("s", "stock", 1), Pile("w", "waste", 0))

    def neighbours(self, one: int, other: int) -> bool:
        apart = abs(rank(one) - rank(other))
        return apart == 1 or (self.declared.wraps and apart == KING - 1)

    def liftable(self, position: Position, source: int) -> int:
        return int(source < self.stock and self.is_free(position, source))

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        cards, top = position[source], position[self.waste][-1]
        if source == self.stock and cards:
            yield TAP_STOCK
        elif self.liftable(position, source) and self.neighbours(cards[-1], top):
            yield Move(self.piles[source].name, "w")

    def after(self, position: Position, move: Move) -> Position:
        if move.target:
            reached = super().after(position, move)
            return self._freed(reached) if self.declared.hidden else reached
        stock, waste = position[self.stock :]
        return (*position[: self.stock], stock[:-1], waste + turned(stock[-1:]))

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        source, name = self.index[move.source], self.deck.name
        if move.target != "w" or move.size != 1 or not self.liftable(position, source):
            return None
        card, top = position[source][-1], position[self.waste][-1]
        if self.neighbours(card, top):
            return None
        if abs(rank(card) - rank(top)) == KING - 1:
            return Refusal(because("no-wrapping"))
        return Refusal(because("no-neighbour", card=name(card), card_top=name(top)))


class PairRules(ClearingRules):
    """After its piles, a position holds how many more times the waste may be turned back."""

    removes_pairs = True
    one_tap_target = "d"

    def __init__(self, game_id: str, game: Clearing) -> None:
        stock, hand = Pile("s", "stock", 2, recycles=True), Pile("h", "hand", 1)
        super().__init__(game_id, game, stock, hand, Pile("w", "waste", 0), Pile("d", "discard", 0))
        self.hand, self.discard = self.index["h"], self.index["d"]

    def deal(self, number: int) -> Position:
        return (*super().deal(number), bytes((self.declared.passes - 1,)))

    def passes_left(self, position: Position) -> int:
        return position[-1][0]

    def liftable(self, position: Position, source: int) -> int:
        if source < self.stock:
            return int(self.is_free(position, source))
        return int(source in (self.hand, self.waste) and bool(position[source]))

    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        if source == self.stock and (
            position[self.hand] or (position[self.waste] and self.passes_left(position))
        ):
            yield TAP_STOCK
        if not self.liftable(position, source):
            return
        name, wanted = self.piles[source].name, KING - rank(position[source][-1])
        if not wanted:
            yield Move(name, "d")
            return
        for target, cards in enumerate(position[: self.discard]):
            if cards and rank(cards[-1]) == wanted and self.liftable(position, target):
                yield Move(name, self.piles[target].name)

    def after(self, position: Position, move: Move) -> Position:
        piles, (stock, hand, waste, discard) = list(position), range(self.stock, len(self.piles))
        if move.target:
            for i in (self.index[move.target], self.index[move.source]):
                if i != discard:
                    piles[i], piles[discard] = piles[i][:-1], piles[discard] + piles[i][-1:]
        elif piles[hand]:
            piles[hand], piles[waste] = b"", piles[waste] + piles[hand]
        else:
            piles[stock], piles[waste] = turned(piles[waste]), b""
            piles[-1] = bytes((self.passes_left(position) - 1,))
        if not piles[hand]:
            piles[stock], piles[hand] = piles[stock][:-1], turned(piles[stock][-1:])
        return self._freed(tuple(piles)) if self.declared.hidden else tuple(piles)

    def canonical(self, position: Position) -> Position:
        """A pair is the same whichever of its cards was picked first."""
        return (*position[: self.discard], bytes(sorted(position[self.discard])), position[-1])

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        if move == TAP_STOCK and position[self.waste] and not self.allows(position, move):
            return Refusal(because("no-passes-left"))
        return None
