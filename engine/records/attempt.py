"""One attempt at one deal: the save and the result in a single record, so one write keeps both."""

from typing import NamedTuple

from engine.errors import PatienceError
from engine.formats.links import Link
from engine.game import Game
from engine.records import packing
from engine.records.dealt import GRADES
from engine.records.fields import (
    DamagedError,
    Fields,
    NewerVersionError,
    checked,
    field,
    invalid,
    matching,
    number,
    versioned,
)
from engine.registry import GAMES
from engine.shuffle import checked_deal

VERSION = 1
DEVICE_PATTERN = r"[0-9a-f]{10}"
ID_PATTERN = DEVICE_PATTERN + r"-[0-9a-f]{1,15}"
LATEST = 2**50  # A later time would not fit in an id.
KINDS = ("winnable", "random", "daily", "board")


class Win(NamedTuple):
    """An attempt's first win. Undoing it and playing on does not change it."""

    moves: int
    ms: int
    hints: int
    proved: int
    finished: bool  # False while only the Finish button is left to press.
    line: str = ""  # Kept only where the attempt's own line is something else.


class Attempt(NamedTuple):
    id: str  # The device that began it, and a stamp that only rises on that device.
    game: str
    deal: int
    kind: str
    line: str = ""  # Packed moves, the undone ones too.
    at: int = 0  # How many of them are played.
    ms: int = 0
    hints: int = 0
    proved: int = 0  # Hints from the coach.
    coached: bool = False  # The coach was asked anything about this deal.
    board: str = ""  # In place of a deal number.
    grade: str = ""
    proof: str = ""  # Packed moves that win from the deal, if the coach or a player found some.
    counts: bool = True  # False for a position taken over from a link or a replay.
    moved: bool = False
    win: Win | None = None
    closed: bool = False  # It has dropped off the list of unfinished games.
    updated: int = 0

    @property
    def open(self) -> bool:
        return not self.closed and not (self.win and self.win.finished)

    @property
    def unfinished(self) -> bool:
        return self.open and bool(self.line)

    def link(self) -> Link:
        return Link(self.game, self.deal, self.kind == "daily", board=self.board)

    def same_deal(self, other: "Attempt") -> bool:
        return self.deal == other.deal and self.game == other.game and self.board == other.board

    def replay(self) -> Game:
        """The game as it was left, undone moves included. Every move is checked."""
        game = Game.from_link(self.link())
        moves = packing.unpack(game.rules, self.line)
        for move in moves:
            game.play(move)
        for _ in moves[self.at :]:
            game.undo()
        return game

    def winning_line(self) -> str:
        return self.win.line or self.line if self.win else ""

    def best_game(self) -> Game:
        """The win if there was one, and otherwise the moves that stand."""
        win = self.win
        return (self._replace(line=self.winning_line(), at=win.moves) if win else self).replay()

    def check(self) -> None:
        """Raise unless every move replays, and any win really wins."""
        game, win = self.replay(), self.win
        # Most wins are the game as it was left, and need no second replay.
        if win and not (game if not win.line and win.moves == self.at else self.best_game()).won:
            raise DamagedError.because("false-win")

    def played_through(self, line: str) -> Game | None:
        """The won game, if packed moves, played from this attempt's deal, are legal and win."""
        try:
            game = self._replace(line=line, at=len(line)).replay() if line else None
        except PatienceError:
            return None
        return game if game and game.won else None

    def to_fields(self) -> Fields:
        return {"v": VERSION, **self._asdict(), "win": self.win and self.win._asdict()}

    @staticmethod
    def from_fields(value: object) -> "Attempt":
        fields = versioned(value, VERSION)
        if field(fields, "game", str) not in GAMES:
            raise NewerVersionError.because("newer-game")
        attempt = Attempt(
            id=matching(fields.get("id"), ID_PATTERN, "id"),
            game=fields["game"],
            deal=0 if fields.get("board") else checked_deal(fields.get("deal")),
            kind=matching(fields.get("kind"), "|".join(KINDS), "kind"),
            line=field(fields, "line", str),
            at=number(fields, "at"),
            ms=number(fields, "ms"),
            hints=number(fields, "hints"),
            proved=number(fields, "proved"),
            coached=field(fields, "coached", bool),
            board=field(fields, "board", str),
            grade=matching(fields.get("grade"), "|".join(("", *GRADES)), "grade"),
            proof=field(fields, "proof", str),
            counts=field(fields, "counts", bool),
            moved=field(fields, "moved", bool),
            win=None if fields.get("win") is None else _read_win(fields["win"]),
            closed=field(fields, "closed", bool),
            updated=number(fields, "updated"),
        )
        if attempt.at > len(packing.split(attempt.line)):
            raise DamagedError.because("moves-missing")
        if attempt.updated > LATEST:
            raise invalid("updated")
        return attempt


def origin(attempt_id: str) -> tuple[str, int]:
    device, _, stamp = attempt_id.partition("-")
    return device, int(stamp, 16)


def _read_win(value: object) -> Win:
    fields = checked(value, dict, "win")
    moves, ms, hints, proved = (number(fields, name) for name in Win._fields[:4])
    return Win(
        moves, ms, hints, proved, field(fields, "finished", bool), field(fields, "line", str)
    )
