"""Pyramid's player: by estimates while stock cards are unseen, and by search from then on."""

from collections.abc import Iterator

from engine.advice.clearing.player import Player, Way
from engine.advice.clearing.pyramid_features import FEATURES, features
from engine.advice.clearing.pyramid_search import searching
from engine.advice.clearing.pyramid_table import NAMES, Table, free
from engine.advice.clearing.unseen import UNKNOWN, ranks_of, turning_up, unseen_in
from engine.cards import KING
from engine.games.pyramid import PASSES, STOCK
from engine.moves import TAP_STOCK, Move
from engine.piles import Position
from engine.shuffle import shuffled
from engine.work import Work

NODES, NODES_WHEN_LOST = 1500, 100
PLAYOUTS = 12
UNDECIDED = 0.25  # The estimate when the search runs out of positions.


class PyramidPlayer(Player[Table]):
    feature_count = FEATURES

    def table(self, seen: Position) -> Table:
        *field, stock, hand, waste, _ = seen[:PASSES]
        spots = sum(1 << i for i in range(STOCK) if field[i])
        ranks = ranks_of(b"".join(cards or b"\0" for cards in field))
        ahead, passes = ranks_of(hand + stock[::-1]), seen[PASSES][0]
        return Table(spots, ranks, ranks_of(waste), ahead, passes, unseen_in(seen[:PASSES]))

    def is_won(self, table: Table) -> bool:
        return not table.spots

    def is_turning(self, table: Table) -> bool:
        return table.ahead[0] == UNKNOWN

    def candidates(self, table: Table) -> Work[list[Way[Table]]]:
        if UNKNOWN in table.ahead:
            return (yield from super().candidates(table))
        moves, wins, is_best = yield from searching(table, NODES, to_win=True)
        chance = float(wins) if is_best else UNDECIDED
        return [Way(chance, moves, is_guess=not is_best)]

    def second_opinion(self, way: Way[Table]) -> Work[float]:
        """It plays the game out. The stock's order matters so little that a few tries will do."""
        if way.turning is None:
            return way.chance
        unseen, total = bytes(r for r, n in enumerate(way.turning.unseen) for _ in range(n)), 0.0
        for seed in range(PLAYOUTS):
            reached = way
            for r in shuffled(unseen, seed):
                if reached.turning is not None:
                    table = next(t for _, t in self.turned(reached.turning) if t.ahead[0] == r)
                    reached = (yield from self.ways(table, 0))[0]
            total += reached.chance
        return total / PLAYOUTS

    def steps(self, table: Table) -> Iterator[tuple[Move, Table]]:
        spots, ranks, waste, ahead, passes, unseen = table
        hand, top, open_spots = ahead[0], waste[-1] if waste else UNKNOWN, free(spots)

        def leaving(spots: int, waste: bytes, ahead: bytes) -> Table:
            return Table(spots, ranks, waste, ahead, passes, unseen)

        for i in open_spots:
            if ranks[i] == KING:
                yield Move(NAMES[i], "d"), leaving(spots ^ 1 << i, waste, ahead)
                return
        if top == KING:
            yield Move("w", "d"), leaving(spots, waste[:-1], ahead)
            return
        for i in open_spots:
            wanted, rest = KING - ranks[i], spots ^ 1 << i
            for j in open_spots:
                if j > i and ranks[j] == wanted:
                    yield Move(NAMES[i], NAMES[j]), leaving(rest ^ 1 << j, waste, ahead)
            if top == wanted:
                yield Move("w", NAMES[i]), leaving(rest, waste[:-1], ahead)
            if hand == wanted:
                yield Move("h", NAMES[i]), leaving(rest, waste, ahead[1:])
        if hand == KING:
            yield Move("h", "d"), leaving(spots, waste, ahead[1:])
            return
        if hand + top == KING:
            yield Move("h", "w"), leaving(spots, waste[:-1], ahead[1:])
        yield TAP_STOCK, leaving(spots, waste + ahead[:1], ahead[1:])

    def turned(self, table: Table) -> Iterator[tuple[int, Table]]:
        spots, ranks, waste, ahead, passes, _ = table
        for count, r, unseen in turning_up(table.unseen):
            yield count, Table(spots, ranks, waste, bytes((r,)) + ahead[1:], passes, unseen)

    def features(self, table: Table) -> list[int]:
        return features(table)


def most_cleared(table: Table) -> Work[list[Move]]:
    """For a game that is seen to be lost: the moves that still take cards from the pyramid."""
    return list((yield from searching(table, NODES_WHEN_LOST, to_win=False)).moves)
