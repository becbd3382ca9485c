"""What every game has in common. A game subclasses `Rules` and says what differs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from engine.cards import FACE_DOWN, HIDDEN, STANDARD, Deck, face_down_count, rank
from engine.hints import lookahead
from engine.moves import Move
from engine.piles import Kind, Pile, Position

_CONCEAL = bytes(HIDDEN if card & FACE_DOWN else card for card in range(256))


class Refusal(NamedTuple):
    """Why a move that looks right is not allowed, and the piles that are the cause."""

    reason: str
    piles: tuple[str, ...] = ()


class Rules(ABC):
    """One mode of one game. Columns are declared first, so column `i` is `position[i]`.

    Saves refer to piles by their order of declaration, so that order never changes.
    """

    title: str  # Shared by the modes of one game.
    summary: str
    deck: Deck = STANDARD
    # Whether safe cards go home unasked, by default. None where single cards never go home.
    auto_home: bool | None = False
    stock_is_known = False  # Whether a player could learn the stock by going through it.

    def __init__(self, game_id: str, mode: str, piles: tuple[Pile, ...]) -> None:
        self.id = game_id
        self.mode = mode
        self.family = game_id.partition("-")[0]
        self.piles = piles
        self.index = {pile.name: i for i, pile in enumerate(piles)}
        self.columns = self._of_kind("column")
        self.foundations = self._of_kind("foundation")
        self._wastes = self._of_kind("waste")
        self._aces = [(i, self.deck.card(f"A{p.suit}")) for i, p in enumerate(piles) if p.suit]

    def _of_kind(self, kind: Kind) -> tuple[int, ...]:
        return tuple(i for i, pile in enumerate(self.piles) if pile.kind == kind)

    def pile(self, name: str) -> Pile:
        return self.piles[self.index[name]]

    @abstractmethod
    def deal(self, number: int) -> Position:
        """The opening position of a deal."""

    @abstractmethod
    def liftable(self, position: Position, source: int) -> int:
        """How many cards at the top of a pile can be picked up together."""

    @abstractmethod
    def moves_from(self, position: Position, source: int) -> Iterator[Move]:
        """Every move from one pile of an unfinished game: the one definition of legality."""

    def legal_moves(self, position: Position) -> list[Move]:
        if self.won(position):
            return []
        return [move for i in range(len(position)) for move in self.moves_from(position, i)]

    def is_stuck(self, position: Position) -> bool:
        # From the last pile back, because a stock or a cell usually settles it.
        return not any(any(self.moves_from(position, i)) for i in reversed(range(len(position))))

    def allows(self, position: Position, move: Move) -> bool:
        source = self.index.get(move.source)
        if source is None or self.won(position):
            return False
        return move in self.moves_from(position, source)

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        """An explanation, for the illegal moves that a player cannot see to be illegal."""
        return None

    def shortcut(self, position: Position, moves: Sequence[Move]) -> Move | None:
        """Which of one card's moves a second tap on it makes."""
        return next((m for m in moves if self.pile(m.target).kind == "foundation"), None)

    def best_move(self, position: Position, moves: Sequence[Move]) -> Move | None:
        """Which of one card's moves a single tap makes: home, onto a card, a cell, then a gap."""

        def order(move: Move) -> int:
            if position[self.index[move.target]] and self.pile(move.target).kind == "column":
                return 1
            return {"foundation": 0, "cell": 2}.get(self.pile(move.target).kind, 3)

        return min((m for m in moves if not self.is_idle(position, m)), key=order, default=None)

    def is_idle(self, position: Position, move: Move) -> bool:
        """Whether a move only swaps a pile with an empty one of its kind."""
        source, target = self.index[move.source], self.index[move.target]
        alike = self.piles[source].kind == self.piles[target].kind
        return alike and not position[target] and len(position[source]) == move.size

    def stock_count(self, stock: bytes) -> int:
        """The number to show on the stock."""
        return len(stock)

    def won(self, position: Position) -> bool:
        homes = self.foundations
        # This is asked at every step, and the last foundation nearly always settles it.
        return len(position[homes[-1]]) == 13 and all(len(position[i]) == 13 for i in homes)

    def after(self, position: Position, move: Move) -> Position:
        """The position that a legal move leads to."""
        piles = list(position)
        source, target = self.index[move.source], self.index[move.target]
        piles[target] += piles[source][-move.size :]
        piles[source] = uncovered(piles[source][: -move.size])
        return tuple(piles)

    def conceal(self, position: Position) -> Position:
        """The position with the identity of every unseen card removed."""
        return tuple(
            cards if pile.kind == "stock" and self.stock_is_known else cards.translate(_CONCEAL)
            for pile, cards in zip(self.piles, position, strict=True)
        )

    def home(self, position: Position, source: int) -> Move | None:
        """The move that takes a pile's top card to its suit's foundation, if it is due there."""
        if not position[source]:
            return None
        card = position[source][-1]
        name = "f" + self.deck.suit(card)
        if card & FACE_DOWN or name not in self.index:
            return None
        due = len(position[self.index[name]]) + 1 == rank(card)
        return Move(self.piles[source].name, name) if due else None

    def finishing_moves(self, position: Position) -> list[Move]:
        """The rest of the game, when nothing is left but to send the cards home."""
        if any(position[i] for i in self._wastes) or max(b"".join(position)) & FACE_DOWN:
            return []
        left = {i: cards for i, cards in enumerate(position) if cards and i not in self.foundations}
        tops = {cards[-1]: i for i, cards in left.items()}
        due = {ace + len(position[i]): self.piles[i].name for i, ace in self._aces}
        moves = []
        while ready := due.keys() & tops.keys():
            _, source, card = min((rank(card), tops[card], card) for card in ready)
            due[card + 1] = due.pop(card)
            moves.append(Move(self.piles[source].name, due[card + 1]))
            del tops[card]
            left[source] = cards = left[source][:-1]
            if cards:
                tops[cards[-1]] = source
        return [] if tops else moves

    def is_safe(self, position: Position, card: int) -> bool:
        """Whether no card still in play could want to be built on this one."""
        others = ("fC", "fS") if self.deck.red(card) else ("fD", "fH")
        return rank(card) <= 2 or all(
            len(position[self.index[f]]) >= rank(card) - 1 for f in others
        )

    def plan(self, seen: Position, earlier: Sequence[Position]) -> list[Move]:
        """The next moves to hint at. `seen` is the position as `conceal` leaves it."""
        return lookahead.plan(self, seen, earlier)

    def outline(self, position: Position) -> object:
        """What a position has in common with those that differ only in the order of like piles."""
        count = len(self.columns)
        return (*sorted(position[:count]), *sorted(position[count:]))

    def disorder(self, seen: Position) -> int:
        """How far from won a position looks. The hint tries to lower it."""
        return sum(len(seen[i]) + 2 * face_down_count(seen[i]) for i in self.columns)

    def last_resort(self, seen: Position, is_new: Callable[[Position], bool]) -> list[Move]:
        """The hint when nothing looks tidier. `is_new` says if a position is yet unplayed."""
        return []


def uncovered(column: bytes) -> bytes:
    """A column with its last card face up."""
    if column and column[-1] & FACE_DOWN:
        return column[:-1] + bytes((column[-1] ^ FACE_DOWN,))
    return column
