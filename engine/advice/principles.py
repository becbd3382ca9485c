"""A principle is one sentence for a player to remember, and a test of a move against it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from engine.cards import face_down_count
from engine.errors import Reason
from engine.moves import Move
from engine.piles import Position
from engine.tableau import GAP


class Choice:
    """A legal move, in a position as it is seen."""

    def __init__(self, rules: Any, seen: Position, move: Move) -> None:
        self.rules, self.seen, self.move = rules, seen, move
        self.name: Callable[[int], str] = rules.deck.name
        self.reached: Position = rules.after(seen, move)
        self.source, self.target = rules.index[move.source], rules.index.get(move.target, -1)
        self.origin = rules.piles[self.source].kind
        self.goal = rules.piles[self.target].kind if move.target else ""
        cards, self.left = seen[self.source], seen[self.source][: -move.size]
        self.card = cards[-move.size] if move.target else 0  # All that lies on it goes too.
        self.onto = seen[self.target][-1] if move.target and seen[self.target] else GAP
        down = face_down_count(cards) if move.target else 0
        self.hides = down if down == len(self.left) else 0  # The face-down cards right under it.

    def plays(self, card: object) -> bool:
        """By its name. A pair plays both of its cards."""
        own = (self.card, self.onto) if self.rules.removes_pairs else (self.card,)
        return any(each not in (0, GAP) and self.name(each) == card for each in own)

    def others(self) -> list["Choice"]:
        """The other moves of cards that could have been made."""
        return [choice for choice in choices(self.rules, self.seen) if choice.move != self.move]

    def then(self) -> list["Choice"]:
        return choices(self.rules, self.reached)


def choices(rules: Any, seen: Position) -> list[Choice]:
    moves = (m for m in rules.legal_moves(seen) if m.target and not rules.is_idle(seen, m))
    return [Choice(rules, seen, move) for move in moves]


class Principle(NamedTuple):
    id: str
    # The facts that make a move break it. A `card_other` in them is the card to play instead.
    test: Callable[[Choice], Reason | None]

    @property
    def rule(self) -> str:
        return str(rule_of(self.id))


def rule_of(principle: str) -> Reason:
    return Reason(principle, {})


# It is broken by making no move at all.
PLAY_ON = Principle("play-on", lambda _choice: None)


def broken(
    principles: Iterable[Principle], played: Choice, better: Choice
) -> Iterator[tuple[str, Reason]]:
    """Those that tell the two apart, with the facts."""
    for principle in principles:
        if (reason := principle.test(played)) and not principle.test(better):
            yield principle.id, reason


def line_of(rules: Any, seen: Position, moves: Sequence[Move]) -> list[Choice]:
    positions = accumulate(moves, rules.after, initial=seen)
    return [Choice(rules, position, move) for move, position in zip(moves, positions, strict=False)]
