"""The table in the DOM. Each card keeps one element, inside its pile's, and CSS animates it."""

from collections.abc import Mapping, Sequence

from pyscript import document, window

from ui.browser.dom import Element, write_attributes
from ui.markup import Attributes
from ui.table.scene import PileScene, Scene, Sprite

_NO_SCROLL = window.JSON.parse('{"preventScroll": true}')
_NO_PILE = PileScene({}, ())
_NO_SPRITE = Sprite(0, (-1, -1), "", "", {})
# To a screen reader the printed rank is a picture, whose description names the card.
_BLANK_CARD = document.createElement("div")
_BLANK_CARD.appendChild(document.createElement("b")).setAttribute("role", "img")


class _Card:
    def __init__(self) -> None:
        self.element = _BLANK_CARD.cloneNode(True)
        self.sign = self.element.firstChild
        self.style = self.element.style
        self.sprite = _NO_SPRITE
        self.written: Attributes = {}
        self.pile = ""  # Empty while it is between piles.


class DomTable:
    def __init__(self, element: Element) -> None:
        self.element = element
        self._attributes: Attributes = {}
        self._piles: dict[str, tuple[Element, PileScene]] = {}
        self._cards: dict[int, _Card] = {}
        self._dragged: list[_Card] = []
        self._released: list[_Card] = []
        self._top = 0  # Each arrival goes above everything, so that it flies over the table.
        self._dealing = False

    def size(self) -> tuple[int, int]:
        return self.element.clientWidth, self.element.clientHeight

    def clear(self) -> None:
        self._dealing = bool(self._piles)
        self._piles, self._cards, self._dragged, self._top = {}, {}, [], 0

    def draw(self, scene: Scene, order: Mapping[int, int]) -> None:
        # Moving an element, or emptying the table, drops the focus.
        focused = self.element.contains(document.activeElement)
        if not self._piles:
            self.element.replaceChildren()
        if scene.attributes != self._attributes:
            write_attributes(self.element, self._attributes, scene.attributes)
            self._attributes = scene.attributes
        changed = [name for name, pile in scene.piles.items() if self._update_pile(name, pile)]
        travellers = [card for name in changed for card in self._gather(name, scene.piles[name])]
        if travellers:
            # Moving an element forgets its style, and a transition needs one to start from.
            _ = window.getComputedStyle(travellers[-1].element).translate
        for name in changed:
            for sprite in scene.piles[name].sprites:
                self._update_card(self._cards[sprite.card], name, sprite, order.get(sprite.card, 0))
        for card in self._released:
            card.style.transform = ""
        self._released, self._dealing = [], False
        if focused:
            self.focus()

    def focus(self) -> None:
        self.element.querySelector('[tabindex="0"]').focus(_NO_SCROLL)

    def _update_pile(self, name: str, pile: PileScene) -> bool:
        element, old = self._piles.get(name, (None, _NO_PILE))
        if pile is old:
            return False
        if element is None:
            element = self.element.appendChild(document.createElement("div"))
        write_attributes(element, old.attributes, pile.attributes)
        self._piles[name] = element, pile
        return True

    def _gather(self, name: str, pile: PileScene) -> list[_Card]:
        """Put a pile's cards inside it, in reading order. Returns those that were elsewhere."""
        cards: list[_Card] = []
        for depth, sprite in enumerate(pile.sprites):
            card = self._cards.get(sprite.card) or self._cards.setdefault(sprite.card, _Card())
            if cards or card.pile != name or card.sprite.attributes["data-depth"] != str(depth):
                cards.append(card)
        if cards:
            self._piles[name][0].append(*(card.element for card in cards))
        travellers = [card for card in cards if card.pile]
        for card in cards:
            card.pile = ""
        return travellers

    def _update_card(self, card: _Card, pile: str, sprite: Sprite, beat: int) -> None:
        old = card.sprite
        if card.pile and old == sprite:
            return
        if not card.pile:
            self._top += 1
            x, y = sprite.point
            entrance = f";--dealt:{self._top}" if self._dealing else ""
            card.style.cssText = (
                f"translate:{x}px {y}px;z-index:{self._top};--beat:{beat}{entrance}"
            )
        elif old.point != sprite.point:
            card.style.translate = "{}px {}px".format(*sprite.point)
        if old.rank != sprite.rank:
            card.sign.textContent = sprite.rank
        if old.label != sprite.label:
            card.sign.setAttribute("aria-label", sprite.label)
        attributes = sprite.attributes
        if self._dealing:
            attributes = {**attributes, "data-motion": "deal"}
        elif old.attributes and bool(old.rank) != bool(sprite.rank):
            attributes = {**attributes, "data-motion": "flip"}
        write_attributes(card.element, card.written, attributes)
        card.sprite, card.pile, card.written = sprite, pile, attributes

    def drag(self, cards: Sequence[int], dx: float, dy: float) -> None:
        if not cards:
            self._released += self._dragged  # They stay put until the next scene says where to go.
            self._dragged = []
            return
        self._dragged = self._dragged or [self._cards[card] for card in cards]
        offset = f"translate({dx:.1f}px,{dy:.1f}px)"
        for card in self._dragged:
            card.style.transform = offset
