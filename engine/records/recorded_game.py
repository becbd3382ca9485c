"""A game with its packed line. Automatic moves are ordinary ones, grouped for Undo."""

from engine import taps
from engine.game import Game
from engine.moves import Move
from engine.piles import Position
from engine.records import packing


class RecordedGame:
    def __init__(self, game: Game, line: str = "") -> None:
        """`line` is the game's moves, packed, the undone ones too."""
        self.game = game
        self._rules = game.rules
        self._codes = packing.split(line)
        self._finish: tuple[Position, list[Move]] = (), []

    @property
    def line(self) -> str:
        return "".join(self._codes)

    @property
    def count(self) -> int:
        return len(self.game.positions) - 1

    @property
    def can_redo(self) -> bool:
        return self.count < len(self._codes)

    def move_at(self, index: int) -> Move:
        """A move that is played, or that could be redone."""
        return packing.unpack_move(self._rules, self._codes[index])

    def move(self, move: Move, *, auto_home: bool = False) -> None:
        # A safe card that Undo left lying out has been left there on purpose.
        spared = set(self._safe_moves()) if auto_home and self.can_redo else set()
        self._play(move, automatic=False)
        while auto_home and (due := self._safe_moves().items()):
            spared |= self._taken_back()
            home = next((home for card, home in due if card not in spared), None)
            if home is None:
                break
            self._play(home, automatic=True)

    def send_home(self) -> None:
        """Every card that can safely go, as one step."""
        start = self.count
        while move := next(iter(self._safe_moves().values()), None):
            self._play(move, automatic=self.count > start)

    def finishing_moves(self) -> list[Move]:
        position = self.game.position
        if self._finish[0] is not position:
            self._finish = position, taps.finishing_moves(self._rules, position)
        return self._finish[1]

    def finish(self) -> None:
        for i, move in enumerate(self.finishing_moves()):
            self._play(move, automatic=i > 0)

    def undo(self) -> None:
        """Take back the player's last move, with the automatic moves that followed it."""
        while self.count:
            self.game.undo()
            if not packing.is_automatic(self._codes[self.count]):
                break

    def redo(self) -> None:
        while self.can_redo:
            self.game.redo()
            if not (self.can_redo and packing.is_automatic(self._codes[self.count])):
                break

    def rewind(self, count: int) -> None:
        while self.count > count:
            self.game.undo()

    def _safe_moves(self) -> dict[int, Move]:
        return taps.safe_moves(self._rules, self.game.position)

    def _taken_back(self) -> set[int]:
        rules = self._rules
        homes = {rules.piles[i].name: i for i in rules.foundations}
        moves = zip(self.game.moves, self.game.positions, strict=False)
        return {position[homes[m.source]][-1] for m, position in moves if m.source in homes}

    def _play(self, move: Move, *, automatic: bool) -> None:
        before = self.count
        self.game.play(move)
        self._codes[before:] = [packing.pack_move(self._rules, move, automatic=automatic)]
