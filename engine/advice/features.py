"""What the default player judges a position by, just before a card that has turned over is seen.

Each count has one weight for the opening and one for the end of the game, and those are mixed by
how many cards are still unknown.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise

from engine.advice.sight import unseen_cards
from engine.cards import ACE, HIDDEN, KING, face_down_count, rank
from engine.piles import Position
from engine.search.model import Model, TableauModel
from engine.tableau import GAP

FEATURES = 2 * 32
_STAGES = 21
_BLANKS = bytes((HIDDEN, 0))


@cache
def features_of(model: Model) -> "Counts":
    return TableauCounts(model) if isinstance(model, TableauModel) else Counts(model)


class Counts:
    def __init__(self, model: Model) -> None:
        self._rules = rules = model.rules
        self._unknown_at_first = max(sum(map(face_down_count, rules.cards(rules.deal(1)))), 1)
        self._outside = [rules.of_kind(kind) for kind in ("cell", "stock", "waste")]

    def of(self, seen: Position) -> dict[int, int]:
        unknown = frozenset(unseen_cards(self._rules, seen))
        counts = [sum([len(seen[i]) for i in piles]) if piles else 0 for piles in self._outside]
        counts += self._field(seen, unknown)
        early = min(_STAGES * len(unknown) // self._unknown_at_first, _STAGES)
        amounts = [count * early for count in counts] + [n * (_STAGES - early) for n in counts]
        return dict(enumerate(amounts))

    def _field(self, seen: Position, unknown: frozenset[int]) -> list[int]:
        rules = self._rules
        free = sum(rules.liftable(seen, i) for i in rules.field)
        return [1, free, sum(len(seen[i]) for i in rules.field)]


class TableauCounts(Counts):
    """A head lies on a face-down card. A loose card lies where it does not fit. A card's keys are
    the unknown cards that would free it. What could move is as the relaxed game has it.
    """

    def __init__(self, model: TableauModel) -> None:
        super().__init__(model)
        self._relaxed, self._width = model.relaxed, len(model.rules.columns)
        self._children, self._parents = model.relaxed.children, model.relaxed.parents
        self._loose = lru_cache(maxsize=4096)(self._loose_in)
        self._column = lru_cache(maxsize=4096)(self._count_column)

    def _field(self, seen: Position, unknown: frozenset[int]) -> list[int]:
        columns = map(sum, zip(*map(self._column, seen[: self._width]), strict=True))
        return [*columns, *self._whole(seen, unknown)]

    def _loose_in(self, column: bytes) -> bytes:
        parents, pairs = self._parents, pairwise((GAP, *column))
        return bytes(card for under, card in pairs if parents[card] and under not in parents[card])

    def _count_column(self, column: bytes) -> tuple[int, ...]:
        showing = column.lstrip(_BLANKS)
        unknown, covered = len(column) - len(showing), face_down_count(column) > 0
        pairs = pairwise((0 if unknown else GAP, *showing))
        loose = [card for under, card in pairs if card not in self._children[under]]
        over = [(card, showing[:depth]) for depth, card in enumerate(showing)]
        return (
            unknown * unknown,
            covered,
            not column,
            len(showing),
            len(loose),
            len(loose) * covered,
            sum(rank(card) == KING for card in loose),
            unknown if showing and rank(showing[0]) == KING else 0,
            # Cards that lie above a lower one of their suit, above a child, and above an ace.
            sum(any(card & ~0x0F < other < card for other in below) for card, below in over),
            sum(any(other in below for other in self._children[card]) for card, below in over),
            sum(any(rank(other) == ACE for other in below) for _, below in over),
        )

    def _whole(self, seen: Position, unknown: frozenset[int]) -> tuple[int, ...]:
        columns, due, parents = seen[: self._width], self._relaxed.due(seen), self._parents
        bare, stuck = self._relaxed.played_out(seen)
        loose = b"".join(map(self._loose, columns))
        covering = {under: card for card, under in stuck.items()}
        keys = {card: self._keys(card, covering, unknown) for card in loose if card in stuck}
        heads = {c[down]: down for c in columns if (down := c.count(HIDDEN)) and c[down]}
        free = [down for head, down in heads.items() if head not in keys]
        head_keys = [(keys[head], down) for head, down in heads.items() if head in keys]
        keyless = [down for found, down in head_keys if not found]
        wanted = [parents[card] for card in loose if card not in stuck and rank(card) < KING]
        home = b"".join(seen[self._width : self._width + len(due)])
        wanting = unknown.union(loose)
        home_in_reach = 0
        for card in due:
            while card in bare:
                card, home_in_reach = card + 1, home_in_reach + 1
        return (
            1,
            max(7 - len(unknown), 0),
            len(free),
            sum(free),
            not free,
            len(free) == 1,
            len(keyless),
            sum(keyless),
            [len(found) for found, _ in head_keys].count(1),
            len({key for found, _ in head_keys for key in found}),
            len(keys),
            list(keys.values()).count([]),
            # Places that two loose cards both count on.
            sum(wanted.count(pair) > 1 and not bare.issuperset(pair) for pair in set(wanted)),
            GAP in bare,
            len(unknown & self._taken_by([c[-1] if c else GAP for c in columns])),
            len(unknown & self._taken_by(bare).union(due)),
            sum([len(wanting.intersection(self._children[card])) for card in home]),
            home_in_reach,
        )

    def _taken_by(self, parents: Iterable[int]) -> set[int]:
        return set().union(*map(self._children.__getitem__, parents))

    def _keys(self, card: int, covering: dict[int, int], unknown: frozenset[int]) -> list[int]:
        """The unknown cards that it could go on, or that could uncover a place for it."""
        keys, blocked = [], [card]
        for each in blocked:  # It grows on the way.
            for parent in self._parents[each]:
                if parent in unknown:
                    if parent not in keys:
                        keys.append(parent)
                elif parent in covering and parent != GAP and covering[parent] not in blocked:
                    blocked.append(covering[parent])
        return keys
