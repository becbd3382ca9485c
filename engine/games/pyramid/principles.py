"""Pyramid's principles."""

from engine.advice.principles import Choice, Principle
from engine.cards import KING, rank
from engine.errors import Reason, because
from engine.games.pyramid.blocks import blocking_spots
from engine.games.pyramid.state import APART, ON, state_of

NEARLY_FREE = 2  # Cards that lie on it.


def _pair(choice: Choice) -> dict[int, int]:
    """The cards of a pair by their piles, any that is not in the pyramid last."""
    pair = (choice.source, choice.card), (choice.target, choice.onto)
    return dict(sorted(pair)) if choice.goal not in ("", "discard") else {}


def _spots(choice: Choice) -> list[int]:
    return [pile for pile in _pair(choice) if pile < choice.rules.stock]


def _partners(choice: Choice, card: int) -> dict[int, int]:
    """Those in the pyramid, by spot, the lowest first."""
    field = reversed(list(enumerate(choice.seen[: choice.rules.stock])))
    return {i: cards[0] for i, cards in field if cards and rank(cards[0]) + rank(card) == KING}


def _under(choice: Choice, spot: int) -> int:
    return sum(bool(choice.seen[i]) for i, on_it in enumerate(ON) if on_it >> spot & 1)


def _save_last_partner(played: Choice) -> Reason | None:
    name, after = played.name, state_of(played.reached)
    if not (stuck := _pair(played) and blocking_spots(after)) or blocking_spots(
        state_of(played.seen)
    ):
        return None
    for card in reversed(_pair(played).values()):
        for spot, needy in _partners(played, card).items():
            if spot not in stuck:
                continue
            others = {i: c for i, c in _partners(played, needy).items() if after.spots >> i & 1}
            outside = rank(card) in after.waste + after.ahead or after.unseen[rank(card)]
            if others and not outside and all(APART[spot] >> i & 1 for i in others):
                trapped = " ".join(map(name, others.values()))
                return because(
                    "last-partner", card=name(card), card_needy=name(needy), cards=trapped
                )
            cards = " ".join(name(played.seen[i][0]) for i in stuck)
            return because("spent-partner", card=name(card), card_needy=name(needy), cards=cards)
    return None


def _pyramid_first(played: Choice) -> Reason | None:
    if len(_spots(played)) != 1:
        return None
    ((spot, card), (_, spent)), name = _pair(played).items(), played.name
    on_each = {
        i: (state_of(played.seen).spots & ON[i]).bit_count() for i in _partners(played, card)
    }
    for i in sorted(on_each, key=on_each.__getitem__):
        if on_each[i] <= NEARLY_FREE and not ON[i] >> spot & 1:
            other = name(played.seen[i][0])
            if not on_each[i]:
                return because(
                    "partner-free", card=name(card), card_other=other, card_spent=name(spent)
                )
            return because(
                "partner-soon",
                card=name(card),
                card_partner=other,
                card_spent=name(spent),
                count=on_each[i],
            )
    return None


def _keep_for_the_pyramid(played: Choice) -> Reason | None:
    for card in () if _spots(played) else _pair(played).values():
        for needy in _partners(played, card).values():
            return because("needed-later", card=played.name(card), card_needy=played.name(needy))
    return None


def _pair_before_drawing(played: Choice) -> Reason | None:
    for other in () if played.goal else played.others():
        if _spots(other):
            card, partner = played.name(other.card), played.name(other.onto)
            return because("pair-passed", card=card, card_other=partner)
    return None


def _covers_most(played: Choice) -> Reason | None:
    """The same partner would have taken a card with more under it."""
    taken = _pair(played)
    for theirs in map(_pair, played.others()):
        if len(taken.keys() & theirs.keys()) == 1:
            [ours], [rival] = taken.keys() - theirs.keys(), theirs.keys() - taken.keys()
            count, fewer = _under(played, rival), _under(played, ours)
            if ours < played.rules.stock and count > fewer:
                card, other = played.name(taken[ours]), played.name(theirs[rival])
                return because(
                    "covers-fewer", card=card, card_other=other, count=count, fewer=fewer
                )
    return None


PRINCIPLES = (
    Principle("save-last-partner", _save_last_partner),
    Principle("pyramid-first", _pyramid_first),
    Principle("keep-for-the-pyramid", _keep_for_the_pyramid),
    Principle("pair-before-drawing", _pair_before_drawing),
    Principle("covers-most", _covers_most),
)
