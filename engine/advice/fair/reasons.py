"""Why another plan was better. Each reason is a fact that is checked on the table."""

from collections.abc import Iterator

from engine.advice.spoiling import Play, has_place, name, plays, spoilt
from engine.cards import KING, STANDARD, alternates, face_down_count, rank, turned
from engine.errors import Reason, because
from engine.games.klondike import STOCK, WASTE, Klondike
from engine.moves import Move
from engine.piles import Position


def explained(
    rules: Klondike, position: Position, move: Move, better: list[Move]
) -> tuple[Reason, set[int]]:
    """The most telling reason, and the talon cards that it and the better plan rest on."""
    case = _Case(rules, position, move, better)
    reason = next(case.reasons())
    named = [card for card in _talon(position) if name(card) in reason.values.values()]
    return reason, {*named, *case.taken}


def _talon(position: Position) -> bytes:
    return position[WASTE] + turned(position[STOCK])


class _Case:
    def __init__(self, rules: Klondike, before: Position, move: Move, better: list[Move]) -> None:
        self._rules, self._before, self._after = rules, before, rules.after(before, move)
        self._played = next(plays(rules, before, [move]), None)
        self._plan = list(plays(rules, before, better))
        self.taken = [play.card for play in self._plan if play.from_talon]

    def reasons(self) -> Iterator[Reason]:
        """The most telling first: what the move spoilt, and then what the better plan gains."""
        played, last = self._played, self._plan[-1]
        if played:
            yield from spoilt(played, self._plan)
        yield from self._put_out_of_reach()
        yield from self._brought_into_reach()
        if played and played.from_talon:
            yield from self._shifted(played)
        if played and 0 < played.covered < last.covered:
            yield because("turns-deeper", card=name(last.card), count=last.covered)
        if not last.covered:
            yield because("wins-outright")
        if played and not played.home:
            yield from self._left_no_room(played)
        yield because("turns-over", card=name(last.card))

    def _put_out_of_reach(self) -> Iterator[Reason]:
        lost = self._reach(self._before) - self._reach(self._after)
        for card in self.taken:
            if card not in lost:
                continue
            if not self._played:
                yield because("drew-past", card=name(card))
            elif card != self._played.card:
                yield because("lost-reach", card=name(self._played.card), card_lost=name(card))

    def _brought_into_reach(self) -> Iterator[Reason]:
        """A card that the plan plays or could use next, and that the move leaves out of reach."""
        reach = self._reach(self._before) | self._reach(self._after)
        end = self._plan[-1].after
        wanted = self.taken[::-1] + [card for card in self._wanted(end) if card in self._reach(end)]
        for card in wanted:
            if card not in reach:
                first = next(play for play in self._plan if card in self._reach(play.after))
                yield because("brings-into-reach", card=name(card), card_first=name(first.card))

    def _shifted(self, played: Play) -> Iterator[Reason]:
        end = self._plan[-1].after
        lost = self._next_pass(self._before) - self._next_pass(self._after) - {played.card}
        kept = [card for card in self._wanted(end) if card in self._reach(end)]
        for card in self.taken + kept:
            if card in lost:
                yield because("shifted-stock", card=name(played.card), card_lost=name(card))

    def _left_no_room(self, played: Play) -> Iterator[Reason]:
        """A card that still has a place when the better plan ends, and none after the move."""
        card, end = played.card, self._plan[-1].after
        heads = [column[down] for column in end[:7] if (down := face_down_count(column))]
        showing = b"".join(end[:STOCK]) + _talon(end)
        hidden = [each for each in STANDARD.cards if each not in showing]
        for needy in (*filter(None, heads), *_talon(end), *hidden):
            rivals = alternates(needy, played.onto) if played.onto else rank(needy) == KING
            lost = has_place(end, needy) and not has_place(self._after, needy)
            if rivals and lost and needy != card:
                yield because("left-no-room", card=name(card), card_needy=name(needy))

    def _wanted(self, position: Position) -> list[int]:
        """The talon cards with a use in sight: due home, parents of a head, or with a place."""
        columns = [(column, face_down_count(column)) for column in position[:7]]
        heads = [column[down] for column, down in columns if down and column[down]]
        talon = sorted(_talon(position), key=rank)
        due = [card for card in talon if len(position[7 + (card >> 4)]) + 1 == rank(card)]
        holders = [card for card in talon if any(alternates(head, card) for head in heads)]
        return due + holders + [card for card in talon if has_place(position, card)]

    def _reach(self, position: Position) -> set[int]:
        """The talon cards that taps alone can bring to the top."""
        talon, waste, draw = _talon(position), len(position[WASTE]), self._rules.draw
        return self._next_pass(position) | set(talon[waste - 1 :: draw] if waste else b"")

    def _next_pass(self, position: Position) -> set[int]:
        talon, draw = _talon(position), self._rules.draw
        return {*talon[draw - 1 :: draw], *talon[-1:]}
