"""Whether a move could have won with the hidden cards in other places.

`hidden` is always in the order that a winning line turns them over. A card of 0 is none.
"""

from collections import Counter
from itertools import combinations

from engine.cards import rank
from engine.game import Game
from engine.messages import Verdict
from engine.moves import Move
from engine.shuffle import shuffled
from engine.work import Work, portion

GLANCE_NODES = 150  # Positions searched for each swap, when all are tried.
LAYOUT_NODES, SWAPS_NODES, SHUFFLES_NODES = 3000, 24_000, 15_000  # Otherwise: for each, and in all.
_SETTING_UP = 100  # What starting a search counts as, so that quick proofs are bounded too.


class Trials:
    """Searches that share a budget of positions."""

    def __init__(self, each: int, in_all: int) -> None:
        self._each, self._in_all, self._spent = each, in_all, 0

    @property
    def are_over(self) -> bool:
        return self._spent >= self._in_all

    def verdict(self, game: Game) -> Work[Verdict]:
        search, limit = game.entry.search(game.position), self._spent + self._each
        try:
            while self._spent < limit:
                yield min(self._spent / self._in_all, 1)
                self._spent += next(search)
        except StopIteration as ended:
            self._spent += _SETTING_UP
            verdict: Verdict = ended.value.verdict
            # Only the real rules may vouch for a win.
            if verdict != "winnable" or game.branch(ended.value.moves).won:
                return verdict
        return "unknown"


def in_most_wins(before: Game, move: Move, hidden: list[int]) -> Work[int]:
    """The card that lets the move win from the most other places; of equals, the first."""
    swaps, wins = list(combinations(hidden, 2)), Counter[int]()
    for i, swap in enumerate(swaps):
        game, done = _moved(before, bytes(swap), bytes(swap[::-1]), move), i / len(swaps)
        glance = Trials(GLANCE_NODES, GLANCE_NODES).verdict(game)
        if (yield from portion(glance, done, done)) == "winnable":
            wins.update(swap)
    return max(hidden, key=wins.__getitem__) if wins else 0


def in_first_win(before: Game, move: Move, hidden: list[int]) -> Work[int]:
    """The earlier card of the first swap that wins. Cards that turn over soon are tried first."""
    trials = Trials(LAYOUT_NODES, SWAPS_NODES)
    for i, j in sorted(combinations(range(len(hidden)), 2), key=lambda pair: 2 * pair[0] + pair[1]):
        swap = bytes((hidden[i], hidden[j]))
        if trials.are_over:
            break
        if rank(swap[0]) == rank(swap[1]):
            continue
        if (yield from trials.verdict(_moved(before, swap, swap[::-1], move))) == "winnable":
            return swap[0]
    return 0


def wins_reshuffled(before: Game, move: Move, hidden: list[int]) -> Work[bool]:
    trials, cards, seed = Trials(LAYOUT_NODES, SHUFFLES_NODES), bytes(hidden), 0
    while not trials.are_over:
        seed += 1
        game = _moved(before, cards, shuffled(cards, seed), move)
        if (yield from trials.verdict(game)) == "winnable":
            return True
    return False


def _moved(before: Game, cards: bytes, others: bytes, move: Move) -> Game:
    """The game after the move, with `others` in the places of `cards`."""
    places = bytes.maketrans(cards, others)
    position = tuple(pile.translate(places) for pile in before.position)
    return Game(before.entry, position).branch([move])
