"""What a candidate is judged by. Each feature is the index of one weight.

A card's *blockers* are the face-down cards below it in its suit. Its *outs* are its face-down
parents. A change means training again.
"""

from functools import lru_cache

from engine.games.klondike.model import (
    ACES,
    KINGS,
    State,
    bit_of,
    bits,
    foundations,
    free_places,
    next_in_suit,
    pairs,
)
from engine.games.klondike.seen import SeenDeal

# A card's status. A low head lies over one or two face-down cards, and a high one over more.
HOME, HIDDEN, PLACED, BARE_HEAD, LOW_HEAD, HIGH_HEAD, IN_REACH, OUT_OF_REACH = range(8)
PAIRS = 36  # Of statuses, in either order.
# Where each table of weights starts.
FAMILIES = 0
TWINS = FAMILIES + 4 * PAIRS * PAIRS
DUE = TWINS + 13 * PAIRS * 3
HEADS = DUE + 5 * 8 * 8 * 3
TALON = HEADS + 13 * 7 * 6
COUNTS = TALON + 24 * 3 * 7 * 7
COUNT_TABLE = 22 * 25
FEATURES = COUNTS + 10 * COUNT_TABLE
# A board of the player's own can go beyond what a deal can.
DEEPEST, MOST_HIDDEN, LONGEST_TALON = 6, 21, 24

_PAIR = [[max(a, b) * (max(a, b) + 1) // 2 + min(a, b) for b in range(8)] for a in range(8)]
_BAND = (0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3)  # Of each rank that has parents.
_HEAD_STATUS = (BARE_HEAD, LOW_HEAD, LOW_HEAD, HIGH_HEAD, HIGH_HEAD, HIGH_HEAD, HIGH_HEAD)
# Each suit's cards from the ace up, as the numbers of their bits.
_SUITS = [[bit_of(16 * suit + r).bit_length() - 1 for r in range(1, 14)] for suit in range(4)]
_UP_TO_THREES = (1 << 12) - 1


class DealFeatures:
    """It works out once whatever all of one table's candidates share."""

    def __init__(self, table: SeenDeal) -> None:
        self._table = table
        hidden = table.hidden
        self._depth = {head: min(down, DEEPEST) for head, down in table.depth.items()}
        self._status = [HIDDEN if hidden >> i & 1 else HOME for i in range(52)]
        self._outs = [(hidden >> (i & ~1) + 4 & 3).bit_count() for i in range(52)]
        self._blockers = [0] * 52
        for suit in _SUITS:
            below = 0
            for i in suit:
                self._blockers[i] = min(below, 2)
                below += hidden >> i & 1
        # The kind of a talon card that is going nowhere yet.
        self._waiting = {
            1 << i: 2 if not blockers else 3 if self._outs[i] else 3 + blockers
            for i, blockers in enumerate(self._blockers)
        }

    def of(self, state: State) -> list[int]:
        table = self._table
        up, dealt, home, talon, waste = state
        reach, gaps = table.within_reach(talon, waste), table.gaps(up, dealt)
        fits = free_places(up, up & ~dealt) >> 4 | (KINGS if gaps else 0)
        could_move, could_reach = prospects(table, state, fits, reach)
        status = self._statuses(state, reach)
        found = _families(status, fits, could_move)
        found += self._due(status, home)
        found += self._heads(dealt, fits, could_move)
        if table.draw > 1:
            found += self._talon(state, fits, could_move, reach, could_reach)
        return found + self._counts(state, gaps, fits, could_move, could_reach)

    def _statuses(self, state: State, reach: int) -> list[int]:
        up, dealt, _, talon, _ = state
        status = self._status.copy()
        for card in self._table.talon_cards(talon):
            status[card.bit_length() - 1] = IN_REACH if card & reach else OUT_OF_REACH
        for card in bits(up & ~dealt):
            status[card.bit_length() - 1] = PLACED
        for head, down in self._depth.items():
            if head & dealt:
                status[head.bit_length() - 1] = _HEAD_STATUS[down]
        return status

    def _due(self, status: list[int], home: int) -> list[int]:
        """The next five cards of each suit: where each is, where the one after is, its blockers."""
        blockers = self._blockers
        return [
            start + (status[i] * 8 + (status[after] if after else HOME)) * 3 + blockers[i]
            for start, i, after in _next_due(home)
        ]

    def _heads(self, dealt: int, fits: int, could_move: int) -> list[int]:
        """Each head: its rank, how much it covers, and how soon it may move."""
        found = []
        for head, down in self._depth.items():
            if head & dealt:
                i = head.bit_length() - 1
                if head & (fits | could_move):
                    outlook = 5 if head & fits else 4
                else:
                    outlook = 3 if self._blockers[i] == 1 else self._outs[i]
                found.append(HEADS + (i // 4 * 7 + down) * 6 + outlook)
        return found

    def _talon(
        self, state: State, fits: int, could_move: int, reach: int, could_reach: int
    ) -> list[int]:
        """Each Draw 3 card: its place, whether it can be reached, its kind and the last one's."""
        due = foundations(state[2])[0]
        playable, low_and_due = fits | due, due & _UP_TO_THREES
        found, before = [], 6
        for i, card in enumerate(self._table.talon_cards(state[3])[:LONGEST_TALON]):
            if card & playable:
                kind = 6 if card & low_and_due else 0
            else:
                kind = 1 if card & could_move else self._waiting[card]
            access = 0 if card & reach else 1 if card & could_reach else 2
            found.append(TALON + ((i * 3 + access) * 7 + kind) * 7 + before)
            before = kind
        return found

    def _counts(
        self, state: State, gaps: int, fits: int, could_move: int, could_reach: int
    ) -> list[int]:
        """The position as a whole: ten tables, each indexed by a row and a column."""
        _, dealt, home, talon, _ = state
        table, hidden = self._table, self._table.hidden
        waiting, turning = table.covering & dealt, self._depth[table.lifted(state)]
        down, left = min(hidden.bit_count(), MOST_HIDDEN), min(talon.bit_count(), LONGEST_TALON)
        deepest = max([n for head, n in self._depth.items() if head & dealt], default=0)
        # Face-down cards that could be played if they turned up: now, or on a talon card.
        welcome = (hidden & (fits | foundations(home)[0])).bit_count()
        welcome_later = (hidden & pairs(could_move & talon) >> 4 & ~fits).bit_count()
        lowest, highest = _foundation_range(home)
        counts = (
            (down, left),
            (down, turning),
            (down, min(welcome, 10)),
            (down, min(welcome + welcome_later, 14)),
            (down, min((could_move & waiting).bit_count(), 4)),
            (min(gaps, 3) * 5 + (KINGS & hidden).bit_count(), (KINGS & waiting).bit_count()),
            (0, (deepest * 7 + waiting.bit_count()) * 7 + turning),
            (min((could_move & talon).bit_count(), 12), left),
            (min(lowest, 7), highest),
            (left % 3, (talon & ~could_reach).bit_count()),
        )
        return [COUNTS + i * COUNT_TABLE + row * 25 + n for i, (row, n) in enumerate(counts)]


def prospects(table: SeenDeal, state: State, fits: int, reach: int) -> tuple[int, int]:
    """The known cards that could move, and the talon cards that could come into reach, if places
    were never used up.
    """
    up, dealt, home, talon, _ = state
    places, could_move = free_places(up, up & ~dealt), 0
    for _ in range(6):
        going = (next_in_suit(home) | ACES) & ~home & (reach | up & places)
        coming = fits & reach & ~up
        fresh = (going | coming) & ~could_move
        could_move |= going | coming | fits & dealt
        if not fresh:
            break
        home |= going
        up |= coming
        fits |= pairs(coming) >> 4
        if reach != talon and fresh & talon:
            reach |= _uncovered(table.talon_cards(talon), could_move)
    return could_move, reach


def _uncovered(cards: list[int], taken: int) -> int:
    """The Draw 3 cards that might come to the top once some of `taken` have gone."""
    gone = [i for i, card in enumerate(cards) if card & taken]
    reach = sum([cards[i - 1] for i in gone if i]) | sum(cards[gone[0] // 3 * 3 + 3 :: 3])
    return reach | sum(cards[gone[1] + 1 :]) if len(gone) > 1 else reach


def _families(status: list[int], fits: int, could_move: int) -> list[int]:
    """Each pair of twins that is not home: with where their parents are, and how free they are."""
    twins = [_PAIR[a][b] for a, b in zip(status[::2], status[1::2], strict=True)]
    found = []
    for i, pair in enumerate(twins):
        if pair:
            if i < 24:
                found.append(FAMILIES + (_BAND[i // 2] * PAIRS + pair) * PAIRS + twins[i + 2])
            freedom = 2 if fits >> 2 * i & 1 else 1 if could_move >> 2 * i & 3 else 0
            found.append(TWINS + (i // 2 * PAIRS + pair) * 3 + freedom)
    return found


def _still_out(home: int) -> list[list[int]]:
    return [[i for i in suit if not home >> i & 1] for suit in _SUITS]


@lru_cache(maxsize=1024)
def _next_due(home: int) -> list[tuple[int, int, int]]:
    """For each card soon due: where its weights start, its number, and the next one's or 0."""
    return [
        (DUE + distance * 8 * 8 * 3, i, after)
        for suit in _still_out(home)
        for distance, (i, after) in enumerate(zip(suit[:5], [*suit[1:], 0], strict=False))
    ]


@lru_cache(maxsize=1024)
def _foundation_range(home: int) -> tuple[int, int]:
    heights = [13 - len(suit) for suit in _still_out(home)]
    return min(heights), max(heights)
