"""The attempt being played: its game, and its record kept in step with it."""

from collections.abc import Sequence

from engine.cards import FACE_DOWN
from engine.moves import Move
from engine.records import packing
from engine.records.attempt import Attempt, Win


class Play:
    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.game = attempt.replay()
        self.rules = self.game.rules
        self._codes = packing.split(attempt.line)

    @property
    def count(self) -> int:
        return len(self.game.positions) - 1

    @property
    def can_redo(self) -> bool:
        return self.count < len(self._codes)

    def move(self, move: Move) -> None:
        self._play(move, automatic=False)

    def finishing_moves(self) -> list[Move]:
        return self.rules.finishing_moves(self.game.position)

    def finish(self) -> None:
        for i, move in enumerate(self.finishing_moves()):
            self._play(move, automatic=i > 0)

    def undo(self) -> None:
        """Take back the player's last move, with the automatic moves that followed it."""
        while self.count:
            self.game.undo()
            if not packing.is_automatic(self._codes[self.count]):
                break
        self.change(at=self.count)

    def redo(self) -> None:
        while self.can_redo:
            self.game.redo()
            if not (self.can_redo and packing.is_automatic(self._codes[self.count])):
                break
        self.change(at=self.count)

    def order_since(self, count: int) -> dict[int, int]:
        """For each card that has moved since then, how many moves came before its last one."""
        order = {}
        positions: Sequence[tuple[bytes, ...]] = self.game.positions
        for beat, i in enumerate(range(count, self.count)):
            for before, after in zip(positions[i], positions[i + 1], strict=True):
                for card in after[len(before) :]:
                    order[card & ~FACE_DOWN] = beat
        return order

    def change(self, **fields: object) -> None:
        self.attempt = self.attempt._replace(**fields)  # type: ignore[arg-type]

    def _play(self, move: Move, *, automatic: bool) -> None:
        before, win = self.count, self.attempt.win
        self.game.play(move)
        if win and not win.line:
            win = win._replace(line=self.attempt.line)
        self._codes[before:] = [packing.pack_move(self.rules, move, automatic=automatic)]
        if self.game.won and not win:
            win = Win(self.count, self.attempt.ms, self.attempt.hints)
        self.change(line="".join(self._codes), at=self.count, moved=True, win=win, closed=False)
