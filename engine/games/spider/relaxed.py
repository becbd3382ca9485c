"""Spider without a stock, made easier. A position that is lost even so is lost.

Take cards off the end of a column for as long as each lies on a parent or on the bare table. Those
cards are *loose*, and the rest are *fixed*. The easier game forgets where the loose cards are: they
may lie in any way that gives each a parent or a column of its own. So a position is only its fixed
cards, and passing cards from parent to parent, which is most of the real game, changes nothing.

A real move either moves only loose cards, or frees the last fixed card of a column: it lifts that
card, or completes the suit of which it is the king. No fixed card goes with it, since it would be
loose if it lay on its parent in suit. `_can_free` allows whatever the real rules could, so a real
win frees all the fixed cards here too, in the same order.
"""

from engine.cards import ACE, FACE_DOWN, KING, rank
from engine.games.spider.columns import Columns
from engine.search.core import MOST_POSITIONS, SLICE, Search

# To hope is never wrong. So it hopes when its memory is full, or with this many gaps to spare.
_MOST, _PLENTY = MOST_POSITIONS // 4, 4
_FACES = bytes(card & ~FACE_DOWN for card in range(256))
_BELOW_KINGS = bytes(card for card in range(256) if rank(card) != KING)


class _Fixed(dict[bytes, bytes]):
    """The fixed part of each column met, all face up."""

    def __init__(self, strict: bool) -> None:
        self._compared = 0x7F if strict else 0x0F  # Suit and rank, or rank alone.

    def __missing__(self, column: bytes) -> bytes:
        size = len(column)
        while size > 1 and (column[size - 2] - column[size - 1]) & self._compared == 1:
            size -= 1
        fixed = self[column] = column[:size].translate(_FACES) if size > 1 else b""
        return fixed


class RelaxedCheck:
    """Judges the positions of one game, and remembers its answers.

    If `strict`, a card on a parent of another suit is fixed too. That sees more, and takes longer.
    """

    def __init__(self, *, strict: bool) -> None:
        self._fixed = _Fixed(strict)
        self._known: dict[tuple[bytes, ...], bool] = {}
        self._count = 0

    def remains(self, columns: Columns) -> Search[bool]:
        if len(self._known) >= _MOST // 2:
            self._known.clear()
            self._fixed.clear()
        cards = b"".join(columns).translate(_FACES)
        # The kings tell which suits are still on the table, and so which cards are loose.
        kings = bytes(sorted(cards.translate(None, _BELOW_KINGS)))
        fixed = [self._fixed[column] for column in columns]
        if (known := self._known.get((*fixed, kings))) is not None:
            return known
        loose = [0] * 64
        for card in cards:
            loose[card] += 1
        for card in b"".join(fixed):
            loose[card] -= 1
        # For each rank, how many more loose cards there are than parents for them.
        surplus = [sum(loose[r::16]) - sum(loose[r + 1 :: 16]) for r in range(KING + 1)]
        for column in filter(None, fixed):
            surplus[rank(column[-1]) - 1] -= 1
        return (yield from self._can_win(tuple(fixed), kings, loose, surplus))

    def _can_win(
        self, fixed: Columns, kings: bytes, loose: list[int], surplus: list[int]
    ) -> Search[bool]:
        self._count += 1
        if self._count % SLICE == 0:
            yield SLICE
        # A whole suit among the loose cards may have left the table, and its king with it.
        suits = sum([min(loose[i + ACE : i + KING + 1]) for i in (0, 16, 32, 48)])
        spare = fixed.count(b"") + suits - sum([n for n in surplus[ACE:] if n > 0])
        won = spare >= _PLENTY or not any(fixed) or len(self._known) >= _MOST
        for i, column in enumerate(fixed):
            if won:
                break
            if not column or not _can_free(column[-1], loose, surplus, spare):
                continue
            rest = self._fixed[column[:-1]]
            after = (*fixed[:i], rest, *fixed[i + 1 :])
            if (known := self._known.get((*after, kings))) is not None:
                won = known
                continue
            more, changed = loose.copy(), surplus.copy()
            for card in column[len(rest) :]:
                more[card] += 1
                changed[card & 15] += 1
                changed[(card & 15) - 1] -= 1
            changed[rank(column[-1]) - 1] += 1  # It was a parent already.
            if rest:
                changed[rank(rest[-1]) - 1] -= 1
            won = yield from self._can_win(after, kings, more, changed)
        self._known[*fixed, kings] = won
        return won


def _can_free(card: int, loose: list[int], surplus: list[int], spare: int) -> bool:
    """Just after a card is lifted, it has a parent or a gap, and the run that went with it has
    nothing on its end. Each of the two takes a gap, unless that rank has a parent to spare.
    """
    gaps_needed = surplus[rank(card)] >= 0
    if gaps_needed < spare:
        return True
    end, end_is_clear = card, False
    while rank(end) > ACE:
        end_is_clear = end_is_clear or surplus[rank(end) - 1] < 0
        if not loose[end - 1]:
            return end_is_clear and gaps_needed <= spare
        end -= 1
    # Nothing lies on an ace, and a king's suit can be completed where the king is.
    return gaps_needed <= spare or rank(card) == KING
