"""Everything on the table that is not the position, and how each mark shows."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.moves import Move
from engine.piles import Position
from engine.rules import Rules
from ui.kit.markup import Attributes
from ui.table.geometry import Spot

# A kind of mark, and the slice of a pile's cards that has it.
Mark = tuple[str, int, int | None]

# The class and the attributes that each kind gives a card.
ON_CARD: dict[str, tuple[str, Attributes]] = {
    "spread": (" spread", {}),
    "arrived": (" arrived", {}),
    "lit": (" lit", {}),
    "lifted": (" lifted", {}),
    "selected": ("", {"data-selected": "", "aria-pressed": "true"}),
    "cursor": ("", {"tabindex": "0"}),
    "hint": ("", {"data-hint": "move"}),
    "hint-target": ("", {"data-hint": "target"}),
    "deciding": ("", {"data-deciding": ""}),
    "blamed": ("", {"data-blamed": "move"}),
    "blamed-target": ("", {"data-blamed": "target"}),
}
# The same for the pile itself. A hint or blame shows there only if it has no cards.
ON_PILE: dict[str, tuple[str, Attributes]] = {
    "flagged": (" flagged", {}),
    "lit": ("", {"data-lit": ""}),
    "pile-cursor": ("", {"tabindex": "0"}),
}
ON_EMPTY_PILE = ON_PILE | {
    kind: ON_CARD[f"{name}-target"]
    for name in ("hint", "blamed")
    for kind in (name, f"{name}-target")
}
LIT: Mark = ("lit", -1, None)
SPREAD: Mark = ("spread", 0, None)


class Pointing(NamedTuple):
    """What the table points out in one position."""

    position: Position
    move: Move | None
    proved: bool = False  # The move is the first of a proved win.
    blamed: Move | None = None  # The move that lost the game, or was a mistake.
    arrow: bool = False  # For `move`, or else for `blamed`. Two would cross.
    deciding: tuple[Spot, ...] = ()  # The cards that a reason speaks of.


def spots_of(
    rules: Rules, position: Position, names: Sequence[str], moves: Sequence[Move] = ()
) -> tuple[Spot, ...]:
    """Where these cards show. Of twins, the nearest to what `moves` lift or cover."""
    ends = [end for move in moves for end in ((move.source, move.size - 1), (move.target, 0))]
    found: dict[str, list[tuple[int, int, Spot]]] = {}
    for pile, cards in zip(rules.piles, position, strict=False):
        showing = len(cards) if pile.kind == "column" else pile.fan
        for above, card in enumerate(cards[: -showing - 1 : -1]):
            if (name := rules.deck.name(card)) in names:
                spot = Spot(pile.name, len(cards) - 1 - above)
                apart = min((abs(above - at) for on, at in ends if on == pile.name), default=999)
                found.setdefault(name, []).append((apart, above, spot))
    return tuple(min(places)[2] for places in found.values())


class Marks(NamedTuple):
    selected: Spot | None = None
    lifted: bool = False  # The selected cards are being dragged.
    lit: tuple[str, ...] = ()
    pointing: Pointing | None = None
    flagged: tuple[str, ...] = ()
    spread: str = ""
    cursor: Spot | None = None
    arrived: Sequence[Spot] = ()  # The lowest card that the last move put on each pile.
    finished: bool = False  # The finish screen is up.

    def by_pile(self) -> dict[str, list[Mark]]:
        marks: dict[str, list[Mark]] = {self.spread: [SPREAD]} if self.spread else {}
        on = marks.setdefault
        for pile, depth in self.arrived:
            on(pile, []).append(("arrived", depth, None))
        for pile in self.lit:
            on(pile, []).append(LIT)
        for pile in self.flagged:
            on(pile, []).append(("flagged", 0, 0))
        if self.selected:
            pile, depth = self.selected
            on(pile, []).append(("selected", depth, None))
            if self.lifted:
                marks[pile].append(("lifted", depth, None))
        if self.cursor:
            pile, depth = self.cursor
            on(pile, []).append(("pile-cursor" if depth < 0 else "cursor", depth, depth + 1))
        if self.pointing:
            for pile, depth in self.pointing.deciding:
                on(pile, []).append(("deciding", depth, depth + 1))
            for kind, move in (("hint", self.pointing.move), ("blamed", self.pointing.blamed)):
                if move:
                    on(move.source, []).append((kind, -move.size, None))
                    on(move.target, []).append((f"{kind}-target", -1, None))
        return marks
