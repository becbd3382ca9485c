"""The pyramid itself, as a bit for each spot that still has its card."""

from engine.cards import KING, rank
from engine.clearing import PairRules
from engine.piles import Position


class Layout:
    """What is worked out about the tables of one deal, and remembered."""

    def __init__(self, rules: PairRules, position: Position) -> None:
        self.ranks = {spot: rank(position[spot][0]) for spot in rules.field if position[spot]}
        # For each spot, all those that have to go before it.
        self._blockers = [0] * len(rules.field)
        for spot in reversed(rules.field):
            for cover in rules.covers[spot]:
                self._blockers[spot] |= 1 << cover | self._blockers[cover]
        self._of_rank = [0] * (KING + 1)
        for spot, card in self.ranks.items():
            self._of_rank[card] |= 1 << spot
        self._free: dict[int, list[int]] = {}
        self._matched: dict[tuple[int, int, int, int], bool] = {}
        self.start = self.without_kings(sum(self._of_rank))

    def free(self, table: int) -> list[int]:
        if table not in self._free:
            self._free[table] = [
                spot
                for spot in self.ranks
                if table >> spot & 1 and not table & self._blockers[spot]
            ]
        return self._free[table]

    def without_kings(self, table: int) -> int:
        """A free king goes at once: it is no card's partner, and can only be in the way."""
        while table & self._of_rank[KING]:
            kings = [1 << spot for spot in self.free(table) if self.ranks[spot] == KING]
            if not kings:
                break
            table -= sum(kings)
        return table

    def has_partners(self, table: int, talon: bytes, card: int) -> bool:
        """Whether this rank and its partner could be cleared in an easier game, where the other
        ranks vanish and the whole talon is within reach. If not, the real game is lost too.
        """
        partner = KING - card
        spots = table & (self._of_rank[card] | self._of_rank[partner])
        return self._can_match(spots, card, talon.count(card), talon.count(partner))

    def _can_match(self, spots: int, card: int, spare: int, spare_partners: int) -> bool:
        if spare < 0 or spare_partners < 0:
            return False
        key = spots, card, spare, spare_partners
        if key not in self._matched:
            ones = [1 << spot for spot in self.free(spots) if self.ranks[spot] == card]
            others = [1 << spot for spot in self.free(spots) if self.ranks[spot] != card]
            choices = [
                *((one | other, spare, spare_partners) for one in ones for other in others),
                *((one, spare, spare_partners - 1) for one in ones),
                *((other, spare - 1, spare_partners) for other in others),
            ]
            self._matched[key] = not spots or any(
                self._can_match(spots ^ gone, card, *left) for gone, *left in choices
            )
        return self._matched[key]
