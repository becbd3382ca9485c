"""One attempt at one deal: the save and the result in a single record, so one write keeps both."""

from typing import NamedTuple

from engine.game import Game
from engine.games import rules_for
from engine.links import Link
from engine.records import packing
from engine.records.fields import (
    DamagedError,
    Fields,
    checked,
    field,
    matching,
    number,
    versioned,
)
from engine.shuffle import checked_deal

VERSION = 1
DEVICE_PATTERN = r"[0-9a-f]{10}"
ID_PATTERN = DEVICE_PATTERN + r"-[0-9a-f]{1,15}"
KINDS = ("winnable", "random", "daily", "board")


class Win(NamedTuple):
    """An attempt's first win. Undoing it and playing on does not change it."""

    moves: int
    ms: int
    hints: int
    line: str = ""  # Kept only once the attempt's own line has become something else.


class Attempt(NamedTuple):
    id: str  # The device that began it, and a stamp that only rises on that device.
    game: str
    deal: int
    kind: str
    line: str = ""  # Packed moves, the undone ones too.
    at: int = 0  # How many of them are played.
    ms: int = 0
    hints: int = 0
    counts: bool = True  # False for a position taken over from a link or a replay.
    moved: bool = False
    win: Win | None = None
    closed: bool = False  # It has dropped off the list of unfinished games.
    updated: int = 0

    @property
    def unfinished(self) -> bool:
        return bool(self.line) and not self.win and not self.closed

    def link(self) -> Link:
        return Link(self.game, self.deal, self.kind == "daily")

    def replay(self) -> Game:
        """The game as it was left, undone moves included. Every move is checked."""
        game = self.link().game()
        moves = packing.unpack(game.rules, self.line)
        for move in moves:
            game.play(move)
        for _ in moves[self.at :]:
            game.undo()
        return game

    def to_fields(self) -> Fields:
        return {"v": VERSION, **self._asdict(), "win": self.win and self.win._asdict()}

    @staticmethod
    def from_fields(value: object) -> "Attempt":
        fields = versioned(value, VERSION)
        attempt = Attempt(
            id=matching(fields.get("id"), ID_PATTERN, "id"),
            game=rules_for(fields.get("game")).id,
            deal=checked_deal(fields.get("deal")),
            kind=matching(fields.get("kind"), "|".join(KINDS), "kind"),
            line=field(fields, "line", str),
            at=number(fields, "at"),
            ms=number(fields, "ms"),
            hints=number(fields, "hints"),
            counts=field(fields, "counts", bool),
            moved=field(fields, "moved", bool),
            win=None if fields.get("win") is None else _read_win(fields["win"]),
            closed=field(fields, "closed", bool),
            updated=number(fields, "updated"),
        )
        if attempt.at > len(packing.split(attempt.line)):
            raise DamagedError("Some of its moves are missing.")
        return attempt


def _read_win(value: object) -> Win:
    fields = checked(value, dict, "win")
    moves, ms, hints = (number(fields, name) for name in ("moves", "ms", "hints"))
    return Win(moves, ms, hints, field(fields, "line", str))
