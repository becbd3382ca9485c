import pytest

from engine import Move
from tests.support.reference import arranged
from ui.words import cards, speech


@pytest.mark.parametrize(("riders", "words"), [("6S 5D", "its run"), ("KS 3D", "all on it")])
def test_cards_in_no_order_are_not_called_a_run(riders, words):
    game = arranged("yukon", t1=f"7H {riders}", t2="8S")
    assert words in speech.move_words(game.rules, game.position, Move("t1", "t2", 3))


def test_no_line_breaks_inside_a_move_or_before_its_punctuation():
    before, move, between, card, after = cards.pictured("After “10♣ + 3♣”, turn A♥.")
    assert (before, between, after) == ("After ", " turn ", "")
    assert [part for part in move.children if isinstance(part, str)] == ["“", " + ", "”,"]
    assert card.children[-1] == "."
