"""What the players of clearing games share. Suits never matter to them."""

from collections.abc import Iterator

from engine.advice.player import Effort, Player, S
from engine.cards import ACE, HIDDEN, KING, rank
from engine.piles import Position

RANKS = range(ACE, KING + 1)
UNKNOWN = rank(HIDDEN)
_RANK_OF = bytes(map(rank, range(256)))


class RankPlayer(Player[S]):
    """There are few ranks to look past. Of ways that are as good, it plays the most cards."""

    effort, depth, move_cost = Effort(200, 1500), 1, -1e-9


def ranks_of(cards: bytes) -> bytes:
    return cards.translate(_RANK_OF)


def unseen_in(piles: Position) -> bytes:
    """Indexed by rank, with a nought at each end."""
    seen = ranks_of(b"".join(piles))
    return bytes((0, *(max(4 - seen.count(r), 0) for r in RANKS), 0))


def turning_up(unseen: bytes) -> Iterator[tuple[int, int, bytes]]:
    """Each rank that could turn up: in how many ways, the rank, and what is unseen after it."""
    for r, count in enumerate(unseen):
        if count:
            yield count, r, unseen[:r] + bytes((count - 1,)) + unseen[r + 1 :]
