"""The table in the DOM. Each card keeps one element, inside its pile's, and CSS animates it."""

from collections.abc import Mapping, Sequence

from pyscript import document, window

from ui.browser.dom import Element, write_attributes
from ui.markup import Attributes
from ui.table.scene import PileScene, Scene, Sprite

_NO_SCROLL = window.JSON.parse('{"preventScroll": true}')
_NO_PILE = PileScene({}, ())
_NO_SPRITE = Sprite(0, (0, 0), "", "", {})
# To a screen reader the printed rank is a picture, whose description names the card.
_BLANK_CARD = document.createElement("div")
_BLANK_CARD.appendChild(document.createElement("b")).setAttribute("role", "img")


class _Card:
    """Calls into JavaScript are most of a tap's cost, so each card keeps what it calls."""

    def __init__(self) -> None:
        self.element = _BLANK_CARD.cloneNode(True)
        self.sign = self.element.firstChild
        self.style = self.element.style
        self.set_label = self.sign.setAttribute
        self.sprite = _NO_SPRITE
        self.written: Attributes = {}
        self.place = ("", 0)
        self.layer = 0


class DomTable:
    def __init__(self, element: Element) -> None:
        self.element = element
        self.has_focus = False  # Kept up to date by a listener, which is cheaper than asking.
        self._attributes: Attributes = {}
        self._piles: dict[str, tuple[Element, PileScene]] = {}
        self._cards: dict[int, _Card] = {}
        self._dragged: list[_Card] = []
        self._released: list[_Card] = []
        self._offset = (0.0, 0.0)
        self._top = 0  # Each arrival goes above everything, so that it flies over the table.
        self._dealing = False

    def size(self) -> tuple[int, int]:
        return self.element.clientWidth, self.element.clientHeight

    def clear(self) -> None:
        self._dealing = bool(self._piles)
        self._piles, self._cards, self._dragged, self._top = {}, {}, [], 0

    def draw(self, scene: Scene, order: Mapping[int, int]) -> None:
        focused = self.has_focus  # Moving an element, or emptying the table, drops the focus.
        if not self._piles:
            self.element.replaceChildren()
        if scene.attributes != self._attributes:
            write_attributes(self.element, self._attributes, scene.attributes)
            self._attributes = scene.attributes
        for name, pile in scene.piles.items():
            element, old = self._piles.get(name, (None, _NO_PILE))
            if pile is old:
                continue
            if element is None:
                element = self.element.appendChild(document.createElement("div"))
            write_attributes(element, old.attributes, pile.attributes)
            self._piles[name] = element, pile
            self._draw_cards(name, element, pile.sprites, order)
        for card in self._released:
            card.style.transform = ""
        self._released, self._dealing = [], False
        if focused:
            self.focus()

    def focus(self) -> None:
        self.element.querySelector('[tabindex="0"]').focus(_NO_SCROLL)

    def _draw_cards(
        self, name: str, pile: Element, sprites: Sequence[Sprite], order: Mapping[int, int]
    ) -> None:
        arrivals: list[Element] = []
        for depth, sprite in enumerate(sprites):
            card = self._cards.get(sprite.card) or self._cards.setdefault(sprite.card, _Card())
            motions = []
            # Everything above a new card is put back after it, to keep the reading order.
            if arrivals or card.place != (name, depth):
                motions.append(self._send(card, sprite, order.get(sprite.card, 0)))
                card.place = name, depth
                arrivals.append(card.element)
            elif card.sprite == sprite:
                continue
            elif card.sprite.point != sprite.point:
                card.style.translate = "{}px {}px".format(*sprite.point)
            if card.written and bool(card.sprite.rank) != bool(sprite.rank):
                motions.append("flip")
            self._dress(card, sprite, " ".join(motions))
        if arrivals:
            pile.append(*arrivals)

    def _send(self, card: _Card, sprite: Sprite, beat: int) -> str:
        """Place a card that is changing pile, and name the motion that brings it there.

        A moved element has no earlier style to start a transition from, so it is told where it was.
        """
        self._top += 1
        style = "translate:{}px {}px;z-index:{};".format(*sprite.point, self._top)
        if card.written:
            dx, dy = self._offset if card in self._released else (0, 0)
            x, y = card.sprite.point
            style += f"--from:{x + dx:.0f}px {y + dy:.0f}px;--layer:{card.layer};--beat:{beat}"
        else:
            style += f"--beat:{self._top}"
        card.style.cssText, card.layer = style, self._top
        return "glide" if card.written else "deal" if self._dealing else ""

    @staticmethod
    def _dress(card: _Card, sprite: Sprite, motion: str) -> None:
        if card.sprite.rank != sprite.rank:
            card.sign.textContent = sprite.rank
        if card.sprite.label != sprite.label:
            card.set_label("aria-label", sprite.label)
        attributes = {**sprite.attributes, "data-motion": motion} if motion else sprite.attributes
        write_attributes(card.element, card.written, attributes)
        card.sprite, card.written = sprite, attributes

    def drag(self, cards: Sequence[int], dx: float, dy: float) -> None:
        if not cards:
            self._released += self._dragged  # They stay put until the next scene says where to go.
            self._dragged = []
            return
        self._dragged = self._dragged or [self._cards[card] for card in cards]
        self._offset = dx, dy
        offset = f"translate({dx:.1f}px,{dy:.1f}px)"
        for card in self._dragged:
            card.style.transform = offset
