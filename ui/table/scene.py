"""What the table should show: the attributes of every pile and card. A view applies the changes."""

from typing import NamedTuple

from engine.cards import FACE_DOWN, face_down_count, rank
from engine.moves import Move
from engine.piles import Pile, Position
from engine.rules import Rules
from ui import speech, text
from ui.markup import Attributes
from ui.table.layout import Layout, Point, Spot


class Marks(NamedTuple):
    """Everything on the table that is not the position."""

    selected: Spot | None = None
    lifted: bool = False  # The selected cards are being dragged.
    lit: tuple[str, ...] = ()
    hint: Move | None = None
    flagged: tuple[str, ...] = ()
    spread: str = ""
    blamed: Move | None = None  # The move that lost the game.
    cursor: Spot | None = None
    arrived: tuple[Spot, ...] = ()  # The lowest card that the last move put on each pile.

    def piles(self) -> set[str]:
        """The piles that any mark touches."""
        spots = (spot.pile for spot in (self.selected, self.cursor, *self.arrived) if spot)
        ends = (name for move in (self.hint, self.blamed) if move for name in move[:2])
        return {*spots, *ends, *self.lit, *self.flagged, self.spread}


class Sprite(NamedTuple):
    card: int  # The physical card, whichever way up. It never reaches the DOM.
    point: Point
    rank: str
    label: str
    attributes: Attributes


class PileScene(NamedTuple):
    attributes: Attributes
    sprites: tuple[Sprite, ...]


class Scene(NamedTuple):
    attributes: Attributes
    piles: dict[str, PileScene]


class _PileMarks(NamedTuple):
    """The part of `Marks` that touches one pile. Depths count from the bottom card."""

    selected_from: int | None
    lifted: bool
    lit: bool
    hint_from: int | None
    hint_target: bool
    flagged: bool
    spread: bool
    blamed_from: int | None
    blamed_target: bool
    cursor: int | None
    arrived_from: int | None


class Stage:
    """Builds scenes. A pile that has not changed is the same object as before."""

    def __init__(self, rules: Rules, layout: Layout, face: str) -> None:
        self.rules, self.layout, self.face = rules, layout, face
        self._built: dict[str, tuple[bytes, _PileMarks, PileScene]] = {}
        self._points: dict[str, list[Point]] = {}

    def scene(self, position: Position, marks: Marks) -> Scene:
        piles, marked = {}, marks.piles()
        for pile in self.layout.piles.values():
            cards = position[self.rules.index[pile.name]]
            own = _marks_on(pile.name, len(cards), marks) if pile.name in marked else _UNMARKED
            built = self._built.get(pile.name)
            if not built or built[0] != cards or built[1] != own:
                built = self._built[pile.name] = (cards, own, self._pile(pile, cards, own))
            piles[pile.name] = built[2]
        card = self.layout.card
        style = f"--w:{card.width}px;--h:{card.height}px;--rank:{card.rank}px"
        return Scene(
            {
                "class": "table dimmed" if marks.spread else "table",
                "style": style,
                "data-face": self.face,
            },
            piles,
        )

    def _pile(self, pile: Pile, cards: bytes, marks: _PileMarks) -> PileScene:
        x, y = self.layout.places[pile.name]
        attributes = {
            "class": f"pile {pile.kind}" + " empty" * (not cards) + " flagged" * marks.flagged,
            "data-pile": pile.name,
            "style": f"margin:{y}px 0 0 {x}px",
            "role": "group" if cards and pile.kind != "stock" else "button",
            "aria-label": speech.pile_label(self.rules, pile, cards, lit=marks.lit),
        }
        if marks.cursor == -1:
            attributes["tabindex"] = "0"
        if pile.suit:
            attributes["data-suit"] = pile.suit
        if pile.kind == "stock" and cards:
            attributes["data-left"] = str(self.rules.stock_count(cards))
        if pile.kind == "stock" and any(other.kind == "waste" for other in self.rules.piles):
            attributes["class"] += " recycles"
        if marks.lit:
            attributes["data-lit"] = ""
        if not cards and (marks.hint_target or marks.hint_from is not None):
            attributes["data-hint"] = "target"
        if not cards and (marks.blamed_target or marks.blamed_from is not None):
            attributes["data-blamed"] = "target"
        points = self.layout.points(pile.name, cards, spread=marks.spread)
        kept = self._unchanged(pile.name, cards, points, marks)
        rest = (self._sprite(pile, cards, d, points, marks) for d in range(len(kept), len(cards)))
        self._points[pile.name] = points
        return PileScene(attributes, (*kept, *rest))

    def _unchanged(
        self, name: str, cards: bytes, points: list[Point], marks: _PileMarks
    ) -> tuple[Sprite, ...]:
        """The sprites at the bottom of a pile that can stay. Usually only its top has changed."""
        if name not in self._built:
            return ()
        old_cards, old_marks, old = self._built[name]
        same = min(len(cards), len(old_cards)) - 1
        if cards != old_cards and self.rules.pile(name).kind == "column":
            same = min(same, face_down_count(cards))  # The others say how many cards lie on them.
        elif cards != old_cards:
            same -= self.rules.pile(name).fan
        for mark in (marks, old_marks):
            depths = (
                mark.selected_from,
                mark.hint_from,
                mark.blamed_from,
                mark.cursor,
                mark.arrived_from,
            )
            same = min(
                same,
                *(same if depth is None else depth for depth in depths),
                same * (not mark.spread),
            )
        same = max(same, 0)
        alike = (
            cards[:same] == old_cards[:same]
            and points[: same + 1] == self._points[name][: same + 1]
        )
        return old.sprites[:same] if alike else ()

    def _sprite(
        self, pile: Pile, cards: bytes, depth: int, points: list[Point], marks: _PileMarks
    ) -> Sprite:
        card, last = cards[depth], depth == len(cards) - 1
        face_up = not card & FACE_DOWN
        buried = not last and points[depth + 1] == points[depth]
        selected = marks.selected_from is not None and depth >= marks.selected_from
        sign, attributes = card_face(self.rules, card)
        classes = attributes["class"]
        if buried:
            classes += " buried"
        elif not last and points[depth + 1][0] == points[depth][0]:
            cramped = points[depth + 1][1] - points[depth][1] < self.layout.card.large_band - 1
            classes += " covered cramped" if cramped and self.layout.large else " covered"
        elif not last and not marks.spread:
            classes += " fanned"
        if marks.spread and face_up:
            classes += " spread"
        if marks.arrived_from is not None and depth >= marks.arrived_from and not buried:
            classes += " arrived"
        if last and marks.lit:
            classes += " lit"
        if selected and marks.lifted:
            classes += " lifted"
        attributes |= {"class": classes, "data-in": pile.name, "data-depth": str(depth)}
        if face_up:
            attributes["data-card"] = self.rules.deck.name(card)
        if face_up and not buried:
            attributes["role"] = "button"
            label = speech.card_label(self.rules, pile, cards, depth, lit=last and marks.lit)
        else:
            label, attributes["aria-hidden"] = "", "true"
        if depth == marks.cursor:
            attributes["tabindex"] = "0"
        if selected:
            attributes["data-selected"] = ""
            attributes["aria-pressed"] = "true"
        if marks.hint_from is not None and depth >= marks.hint_from:
            attributes["data-hint"] = "move"
        elif marks.hint_target and last:
            attributes["data-hint"] = "target"
        if marks.blamed_from is not None and depth >= marks.blamed_from:
            attributes["data-blamed"] = "move"
        elif marks.blamed_target and last:
            attributes["data-blamed"] = "target"
        return Sprite(card & ~FACE_DOWN, points[depth], sign, label, attributes)


def card_face(rules: Rules, card: int) -> tuple[str, Attributes]:
    """A card's text, and the attributes that the decks' styles draw the rest from."""
    if card & FACE_DOWN:
        return "", {"class": "card back"}
    sign = text.RANK_SIGNS[rank(card)]
    return sign, {"class": "card face", "data-suit": rules.deck.suit(card), "data-rank": sign}


def _marks_on(name: str, size: int, marks: Marks) -> _PileMarks:
    selected = marks.selected if marks.selected and marks.selected.pile == name else None
    hint, blamed = marks.hint, marks.blamed
    return _PileMarks(
        selected.depth if selected else None,
        bool(selected) and marks.lifted,
        name in marks.lit,
        size - hint.size if hint and hint.source == name else None,
        hint is not None and hint.target == name,
        name in marks.flagged,
        name == marks.spread,
        size - blamed.size if blamed and blamed.source == name else None,
        blamed is not None and blamed.target == name,
        marks.cursor.depth if marks.cursor and marks.cursor.pile == name else None,
        next((spot.depth for spot in marks.arrived if spot.pile == name), None),
    )


_UNMARKED = _marks_on("none", 0, Marks())
