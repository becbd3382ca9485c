"""Written by `python -m tools.train_yukon`. See yukon_chance.py."""

# For each count, its weight in the opening and at the end.
_PAIRS = (
    (-163, -408),  # unknown_squared
    (3575, 10707),  # covered
    (1126, 1301),  # empty
    (-1236, 435),  # face_up
    (886, -412),  # loose
    (-100, -516),  # loose_on_unknown
    (-644, 822),  # loose_kings
    (-344, 759),  # unknown_under_a_king
    (-31, 404),  # above_own_suit
    (-15, -381),  # above_a_child
    (180, -603),  # above_an_ace
    (-1570, 329),  # always
    (-965, 6269),  # nearly_done
    (1646, -236),  # free_heads
    (126, 936),  # unknown_under_free_heads
    (-4156, -4681),  # no_free_head
    (-978, 1285),  # one_free_head
    (240, -2521),  # keyless_heads
    (-213, 1251),  # unknown_under_keyless_heads
    (-419, -5583),  # heads_with_one_key
    (125, -1815),  # keys
    (152, 390),  # stuck
    (170, -933),  # keyless
    (-620, -1503),  # contested
    (-637, -2910),  # gap_in_reach
    (-85, -12),  # unknown_with_a_place
    (309, 1813),  # unknown_with_a_place_in_reach
    (-912, -606),  # parents_gone
    (-390, 447),  # home_in_reach
)
WEIGHTS = (*(early for early, _ in _PAIRS), *(late for _, late in _PAIRS))
