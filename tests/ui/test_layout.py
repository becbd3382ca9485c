import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.registry import GAMES
from tests.support.reference import arranged, careless_play
from ui.table.geometry import Box, Spot
from ui.table.layout import Layout

LONGEST = "<2C> <3C> <4C> <5C> <6C> <7C> KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH"
# What is left for the table at each of the five screen sizes.
TABLES = [(320, 414), (360, 586), (680, 328), (820, 1026), (1286, 714)]


@pytest.mark.parametrize("size", TABLES)
def test_the_longest_column_fits_with_every_rank_showing(size):
    game = arranged("klondike-1", t7=LONGEST)
    layout = Layout(game.rules.piles, *size)
    points = layout.points("t7", game.position[6])
    assert points[-1][1] + layout.card.height <= size[1]
    assert min(b[1] - a[1] for a, b in itertools.pairwise(points[6:])) >= layout.card.band


@given(st.sampled_from(list(GAMES)), st.integers(280, 2000), st.integers(260, 1400), st.booleans())
def test_every_card_is_on_the_table_and_a_touch_finds_it(game_id, width, height, left_handed):
    game = careless_play(game_id, 1, limit=12)
    layout = Layout(game.rules.piles, width, height, left_handed=left_handed)
    for pile, cards in zip(game.rules.piles, game.position, strict=False):
        points = layout.points(pile.name, cards)
        for depth, (x, y) in enumerate(points):
            assert 0 <= x <= width - layout.card.width
            assert 0 <= y <= height - layout.card.height
            if points[depth + 1 : depth + 2] != [(x, y)]:
                assert layout.spot_at(game.position, x + 1, y + 0.5) == Spot(pile.name, depth)


@given(
    st.sampled_from(list(GAMES)),
    st.integers(260, 1400),
    st.integers(166, 1100),
    st.booleans(),
    st.sampled_from([(0, 0), (0, 60), (0, 180), (190, 0)]),
)
@settings(max_examples=200)
def test_making_way_keeps_every_card_on_the_table_and_off_the_other_piles(
    game_id, width, height, left_handed, taken
):
    game = careless_play(game_id, 4, limit=70)
    usual = Layout(game.rules.piles, width, height, left_handed=left_handed)
    width, height = max(width - taken[0], 260), max(height - taken[1], 120)
    layout = usual.making_way(width, height, game.position)
    assert layout.card.width <= usual.card.width
    boxes = {}
    for pile, cards in zip(game.rules.piles, game.position, strict=False):
        points = layout.points(pile.name, cards) or [layout.places[pile.name]]
        (x, y), (right, bottom) = points[0], points[-1]
        box = boxes[x, y, pile.kind] = Box(
            x, y, right - x + layout.card.width, bottom - y + layout.card.height
        )
        assert box.overlap(Box(0, 0, width, height)) == box.width * box.height
    for (one, box), (other, other_box) in itertools.combinations(boxes.items(), 2):
        rows_of_spots = one[2] == other[2] == "spot" and one[1] != other[1]
        assert rows_of_spots or not box.overlap(other_box)


@pytest.mark.parametrize("width", [320, 360, 390, 430])
@pytest.mark.parametrize("left_handed", [False, True])
def test_on_a_phone_the_foundations_the_waste_and_the_stock_are_parted(width, left_handed):
    game = arranged("klondike-3", w="9C 5D 5H")
    layout = Layout(game.rules.piles, width, 520, left_handed=left_handed)
    fan = [x for x, _ in layout.points("w", game.position[-1])]
    others = [layout.places[name][0] for name in ("fS", "s")]
    assert min(abs(x - other) for x in fan for other in others) >= layout.card.width + 7
