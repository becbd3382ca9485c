"""The changes that turn one scene into the next.

Each card keeps one element, inside its pile's, and CSS animates it.
"""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from ui.kit.canvas import Canvas
from ui.kit.markup import Attributes
from ui.kit.page import Page
from ui.table.scene import PileScene, Scene, Sprite

_NO_PILE = PileScene({}, ())
_NO_SPRITE = Sprite(0, (0, 0), "", "", {})
_TABLE = ("table",)
# To a screen reader the printed rank is a picture, whose description names the card.
_RANK = ("b", {"role": "img"}, [""])


class TablePainter:
    def __init__(self, page: Page, canvas: Canvas) -> None:
        self._page, self._changes, self._flush = page, canvas.changes, canvas.flush
        self._attributes: Attributes = {}
        self._piles: dict[str, PileScene] = {}
        self._cards: dict[int, Sprite] = {}
        self._layers: dict[int, int] = {}
        self._dragged: Sequence[int] = ()
        self._released: list[int] = []
        self._offset = (0.0, 0.0)
        self._top = 0  # Each arrival goes above everything, so that it flies over the table.
        self._dealing = False

    def size(self) -> tuple[int, int]:
        self._flush()
        return self._page.table_size()

    def window_size(self) -> tuple[int, int]:
        return self._page.window_size()

    def clear(self) -> None:
        """Take every card away, so that the next scene arrives as a new deal."""
        self._dealing = bool(self._piles)
        self._piles, self._cards, self._dragged, self._released, self._top = {}, {}, (), [], 0

    def draw(self, scene: Scene, beats: Mapping[int, int]) -> None:
        """A card in `beats` waits that many before it moves."""
        focused = self._page.table_has_focus  # Moving an element drops the focus.
        changes = self._changes
        if not self._piles:
            self._piles = dict.fromkeys(scene.piles, _NO_PILE)
            changes += [("put", (name,), ("div", {}, ())) for name in scene.piles]
            changes += ("empty", _TABLE), ("append", _TABLE, [*scene.piles])
        if scene.attributes != self._attributes:
            changes.append(("attributes", _TABLE, scene.attributes))
        for (name, pile), old in zip(scene.piles.items(), self._piles.values(), strict=True):
            if pile is not old:
                if pile.attributes != old.attributes:
                    changes.append(("attributes", (name,), pile.attributes))
                self._draw_cards(name, pile.sprites, old.sprites, beats)
        for card in self._released:
            changes.append(("style", (card,), "transform", ""))
        self._attributes, self._piles = scene
        self._released, self._dealing = [], False
        if focused:
            self.focus()

    def focus(self) -> None:
        self._flush()
        self._page.focus_table()

    def drag(self, cards: Sequence[int], dx: float, dy: float) -> None:
        if cards:
            self._offset = dx, dy
            self._changes.append(("carry", _TABLE, [*cards], f"translate({dx:.1f}px,{dy:.1f}px)"))
        else:
            self._changes.append(("release", _TABLE))
            self._released += self._dragged  # They stay put until the next scene says where to go.
        self._dragged = cards

    def _draw_cards(
        self, pile: str, sprites: Sequence[Sprite], old: Sequence[Sprite], beats: Mapping[int, int]
    ) -> None:
        change = self._changes.append
        arrivals: list[int] = []
        for sprite, was_here in zip_longest(sprites, old[: len(sprites)], fillvalue=_NO_SPRITE):
            if sprite is was_here and not arrivals:
                continue
            card, point, rank, label, attributes = sprite
            was = self._cards.get(card, _NO_SPRITE)
            if was is _NO_SPRITE:
                change(("put", (card,), ("div", {}, [_RANK])))
            self._cards[card], motion = sprite, ""
            # Everything above a new card is put back after it, to keep the reading order.
            if arrivals or card != was_here.card:
                motion = self._send(sprite, was, beats.get(card, 0))
                arrivals.append(card)
            elif point != was.point:
                change(("style", (card,), "translate", f"{point[0]}px {point[1]}px"))
            if rank != was.rank:
                change(("text", (card, 0, 0), rank))
                if was.card:
                    motion = f"{motion} flip".lstrip()
            if label != was.label:
                change(("label", (card, 0), label))
            if motion:
                change(("attributes", (card,), {**attributes, "data-motion": motion}))
            elif attributes != was.attributes:
                change(("attributes", (card,), attributes))
        if arrivals:
            change(("append", (pile,), arrivals))

    def _send(self, sprite: Sprite, was: Sprite, beat: int) -> str:
        """Place a card that is changing pile, and name the motion that brings it there.

        A moved element has no earlier style to start a transition from, so it is told where it was.
        """
        card, (x, y) = sprite[:2]
        self._top += 1
        style = f"translate:{x}px {y}px;z-index:{self._top};"
        if was.card:
            x, y = was.point
            if card in self._released:
                x, y = round(x + self._offset[0]), round(y + self._offset[1])
            style += f"--from:{x}px {y}px;--layer:{self._layers[card]};--beat:{beat}"
        else:
            style += f"--beat:{self._top}"
        self._changes.append(("style", (card,), "cssText", style))
        self._layers[card] = self._top
        return "glide" if was.card else "deal" if self._dealing else ""
