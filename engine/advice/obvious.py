"""The moves that catch the eye."""

from engine.advice.principles import Choice
from engine.cards import face_down_count, rank


def appeal(choice: Choice) -> int:
    """A card going home, a card turning over, then a card onto a card. 0 if nobody would bother."""
    if not choice.goal:
        return 1
    if choice.goal == "foundation":
        return 5
    if choice.hides:
        return 4
    left, suit = choice.left, choice.rules.deck.suit
    onto_a_card = choice.goal == "column" and bool(choice.seen[choice.target])
    built = len(left) > face_down_count(left) and rank(left[-1]) == rank(choice.card) + 1
    if choice.origin == "foundation" or (built and choice.origin == choice.goal == "column"):
        return 3 * (
            onto_a_card and bool(left) and suit(left[-1]) != suit(choice.onto) == suit(choice.card)
        )
    return 3 if onto_a_card else 2
