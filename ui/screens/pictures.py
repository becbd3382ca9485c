"""Small tables inside screens, drawn from the same scenes as the real one."""

from engine.rules import Rules
from ui.markup import Attributes, Node, el
from ui.table.scene import card_face


def _inert(attributes: Attributes) -> Attributes:
    """Only what affects the look: page hooks and roles belong to the real table."""
    return {
        name: attributes[name] for name in ("class", "data-suit", "data-rank") if name in attributes
    }


def emblem(rules: Rules) -> Node:
    """Three cards of a game's own first deal, fanned."""
    position = rules.deal(1)
    cards = (card_face(rules, position[i][-1 if i > 1 else 0]) for i in (1, 2, 3))
    fan = (Node("div", _inert(attributes), (sign,)) for sign, attributes in cards)
    return el("div", "table emblem", *fan, aria_hidden="true")
