"""The attempt being played: its game, and its record kept in step with it."""

from engine.cards import FACE_DOWN
from engine.moves import Move
from engine.piles import Position, changed
from engine.records import packing
from engine.records.attempt import Attempt, Win


class Play:
    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.game = attempt.replay()
        self.rules = self.game.rules
        self._codes = packing.split(attempt.line)
        self._finish: tuple[Position, list[Move]] = (), []

    @property
    def count(self) -> int:
        return len(self.game.positions) - 1

    @property
    def can_redo(self) -> bool:
        return self.count < len(self._codes)

    def move_at(self, index: int) -> Move:
        """A move that is played, or that could be redone."""
        return packing.unpack_move(self.rules, self._codes[index])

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
        self._record()

    def finishing_moves(self) -> list[Move]:
        position = self.game.position
        if self._finish[0] is not position:
            self._finish = position, self.rules.finishing_moves(position)
        return self._finish[1]

    def finish(self) -> None:
        for i, move in enumerate(self.finishing_moves()):
            self._play(move, automatic=i > 0)
        self._record()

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
        self.change(at=self.count, moved=True)

    def rewind(self, count: int) -> None:
        while self.count > count:
            self.game.undo()
        self.change(at=self.count)

    def order_since(self, count: int) -> dict[int, int]:
        """For each card that has moved since then, how many moves came before its last one."""
        order, positions = {}, self.game.positions
        for beat, i in enumerate(range(count, self.count)):
            before, after = positions[i : i + 2]
            for pile in changed(before, after):
                for card in after[pile][len(before[pile]) :]:
                    order[card & ~FACE_DOWN] = beat
        return order

    def change(self, **fields: object) -> None:
        self.attempt = self.attempt._replace(**fields)  # type: ignore[arg-type]

    def _safe_moves(self) -> dict[int, Move]:
        rules, position = self.rules, self.game.position
        # Taking a card from a fanned waste changes which others can be reached.
        homes = (
            (position[i], rules.home(position, i)) for i, p in enumerate(rules.piles) if p.fan == 1
        )
        return {
            cards[-1]: move for cards, move in homes if move and rules.is_safe(position, cards[-1])
        }

    def _taken_back(self) -> set[int]:
        moves, index = zip(self.game.moves, self.game.positions, strict=False), self.rules.index
        return {position[index[m.source]][-1] for m, position in moves if m.source[0] == "f"}

    def _play(self, move: Move, *, automatic: bool) -> None:
        before = self.count
        self.game.play(move)
        self._codes[before:] = [packing.pack_move(self.rules, move, automatic=automatic)]

    def _record(self) -> None:
        attempt, line = self.attempt, "".join(self._codes)
        win, spent = attempt.win, (attempt.ms, attempt.hints, attempt.proved)
        if win and win.finished:
            win = win._replace(line=win.line or attempt.line)
        elif self.game.won:
            win = Win(self.count, *spent, finished=True)
        elif rest := self.finishing_moves():
            # The game is as good as won, so leaving it here is no loss.
            whole = line + packing.pack(self.rules, rest)
            win = Win(self.count + len(rest), *spent, finished=False, line=whole)
        self.change(line=line, at=self.count, moved=True, win=win, closed=False)
        if self.game.won:
            self.change(proof="")  # The win itself is now the proof.
