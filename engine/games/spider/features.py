"""What Spider's player judges a table by. Each feature is an index into the weights.

A column is its face-down cards and its segments: runs in suit, counted from its end.
"""

from functools import lru_cache
from typing import NamedTuple

from engine.advice.weights import tables
from engine.cards import HIDDEN, KING, rank

# How the card at the head of a segment lies: on nothing, on a face-down card, on a card one higher
# of another suit, on one higher still, or on one no higher. Any other card is a link.
_BASE, _HEAD, _MIXED, _UNDER_HIGHER, _UNDER_LOWER, _LINK = range(6)
(
    _CARD, _SEGMENT, _END, _SEGMENTS, _BREAKS, _LENGTH, _NEED, _DONE, _GAPS, _DEAL, _ROOM, _TOPS,
    _HIDDEN, _WELCOME, _PLACES, _CHEAP, _SUIT, _CLEAN, FEATURES,
) = tables(
    2 * 6 * 13, 3 * 5 * 13, 3 * 13, 6 * 10, 6 * 8, 3 * 13, 2 * 4 * 5 * 3, 6 * 9, 2 * 6 * 4, 6,
    2 * 6 * 4 * 5, 2 * 14, 6 * 12, 4 * 17, 13 * 4 * 4, 6 * 5 * 2, 14 * 8, 6 * 6 * 2,
)  # fmt: skip
_BLANKS = bytes((HIDDEN, 0))


class _Column(NamedTuple):
    features: list[int]
    down: int
    segments: list[tuple[int, int]]  # The ranks at the end and at the head of each.
    wanted: int  # The rank that would take the last segment, unless it is on one.
    breaks: int
    depths: dict[int, int]  # How many segments lie on each card.


@lru_cache(maxsize=8192)
def _column(cards: bytes) -> _Column:
    showing = cards.lstrip(_BLANKS)
    down = min(len(cards) - len(showing), 5)
    found, segments, depths = [], list[tuple[int, int]](), dict[int, int]()
    wanted = breaks = length = end = 0
    for i in reversed(range(len(showing))):
        card, under, r, depth = showing[i], showing[i - 1], rank(showing[i]), min(len(segments), 2)
        if not i:
            lie = _HEAD if down else _BASE
        elif rank(under) == r + 1:
            lie = _LINK if under == card + 1 else _MIXED
        else:
            lie = _UNDER_HIGHER if rank(under) > r else _UNDER_LOWER
        depths.setdefault(card, len(segments))
        found.append(_CARD + ((down > 0) * 6 + lie) * 13 + r - 1)
        if (length := length + 1) == 1:
            found.append(_END + depth * 13 + (end := r) - 1)
        if lie != _LINK:
            found += _SEGMENT + (depth * 5 + lie) * 13 + r - 1, _LENGTH + depth * 13 + length - 1
            wanted = r + 1 if not segments and lie != _MIXED else wanted
            segments.append((end, r))
            breaks, length = breaks + (lie > _MIXED), 0
    found += _SEGMENTS + down * 10 + min(len(segments), 9), _BREAKS + down * 8 + min(breaks, 7)
    return _Column(found, down, segments, wanted, breaks, depths)


def features(piles: tuple[bytes, ...], rows: int, done: int, unseen: bytes, deal: int) -> list[int]:
    """`piles` have twins alike, and `unseen` counts cards by rank. With `deal`, one is next."""
    columns, places, wanted = list(map(_column, piles)), [0] * 15, [0] * 15
    for column in columns:
        if column.segments:
            places[column.segments[0][0]] += 1
            wanted[column.wanted] += 1
    gaps, found, depths = piles.count(b""), list[int](), dict[int, int]()
    turnable = freeable = cheap = 0
    for own, down, segments, _, breaks, cards in columns:
        found += own
        if not segments:
            continue
        spare, need = places.copy(), 0  # The gaps that clearing this column would take.
        spare[segments[0][0]] -= 1
        for end, head in segments:
            spare[end] += 1
            need += not spare[head + 1]
            spare[head + 1] -= bool(spare[head + 1])
        found.append(_NEED + ((deal * 4 + min(down, 3)) * 5 + min(need, 4)) * 3 + min(gaps, 2))
        turnable += down and need <= gaps
        freeable += not (down or need)
        cheap += not (down or breaks)
        for card, depth in cards.items():
            if depth < depths.get(card, 9):
                depths[card] = depth
    hidden, stage = [column.down for column in columns], deal * 6 + rows
    found += (
        _DONE + rows * 9 + done,
        _GAPS + stage * 4 + min(gaps, 3),
        _ROOM + (stage * 4 + min(gaps + freeable, 3)) * 5 + min(turnable, 4),
        _TOPS + deal * 14 + 15 - places.count(0),
        _HIDDEN + rows * 12 + min(sum(hidden) // 4, 11),
        _CHEAP + (rows * 5 + min(cheap + gaps, 4)) * 2 + deal,
        _CLEAN + (rows * 6 + min(hidden.count(0), 5)) * 2 + deal,
    )
    for r in range(1, KING):
        found.append(_PLACES + ((r - 1) * 4 + min(places[r + 1], 3)) * 4 + min(unseen[r] // 2, 3))
    welcome = sum([unseen[r] for r in range(1, KING + 1) if places[r + 1] or wanted[r]])
    found.append(
        _DEAL + rows if deal else _WELCOME + min(gaps, 3) * 17 + 16 * welcome // max(sum(unseen), 1)
    )
    have, buried = [0] * 4, [0] * 4
    for card, depth in depths.items():
        have[card >> 4] += 1
        buried[card >> 4] += depth
    return found + [
        _SUIT + n * 8 + min(dig // 3, 7) for n, dig in zip(have, buried, strict=True) if n
    ]
