"""A proved way to win, and keeping to it."""

from engine.game import Game
from engine.moves import Move
from engine.piles import Position
from engine.records.attempt import Attempt


class Route:
    def __init__(self, won: Game) -> None:
        """`won` is a game that has been played, and so checked, to a win."""
        self._entry = won.entry
        self._rules, self._moves, self._positions = won.rules, won.moves, won.positions
        # A position met twice maps to its later visit, so following the route never circles.
        self._index = {position: i for i, position in enumerate(won.positions)}

    def from_position(self, position: Position) -> list[Move] | None:
        """The rest of the way, if this position is on the route."""
        if position in self._index:
            return self._moves[self._index[position] :]
        # The player may have used another free cell or gap than the route does.
        forms = [self._rules.canonical(place) for place in self._positions]
        here = self._rules.canonical(position)
        if here not in forms:
            return None
        game = Game(self._entry, position)
        for wanted in forms[len(forms) - forms[::-1].index(here) :]:
            ends = ((self._rules.after(game.position, m), m) for m in game.legal_moves())
            move = next((m for end, m in ends if self._rules.canonical(end) == wanted), None)
            if move is None:
                return None
            game.play(move)
        return game.moves if game.won else None


class Routes:
    """Remembers the last route, because checking one means replaying it."""

    def __init__(self) -> None:
        self._last: tuple[object, Route | None] = None, None

    def along(self, attempt: Attempt, line: str) -> Route | None:
        """None unless these packed moves win from the attempt's deal."""
        key = attempt.link(), line
        if key != self._last[0]:
            won = attempt.played_through(line)
            self._last = key, Route(won) if won else None
        return self._last[1]
