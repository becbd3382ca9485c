"""One attempt at one deal: the save and the result in a single record, so one write keeps both."""

from os import urandom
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
    matching,
    number,
    versioned,
)
from engine.registry import GAMES
from engine.shuffle import checked_deal
from engine.work import Work, finished

VERSION = 3
ID_PATTERN = r"[0-9a-f]{10}-[0-9a-f]{1,15}"
LATEST = 2**51  # Later stamps read as this, which leaves room for every save to come.
KINDS = ("winnable", "random", "daily", "board")
# Besides hints: the solution watched, the coach asked, a review seen, hints in an earlier attempt.
HELP = ("solution", "coach", "review", "earlier-hints")
_ADDED_IN_VERSION_2 = ("copy_of", "chosen", "unwinnable", "advised", "mistakes")


def new_id() -> str:
    digits = urandom(7).hex()
    return f"{digits[:10]}-{digits[10:13]}"


class Win(NamedTuple):
    """An attempt's first win. Undoing it and playing on does not change it."""

    moves: int
    ms: int
    hints: int
    proved: int
    finished: bool  # False while only the Finish button is left to press.
    line: str = ""  # Kept only where the attempt's own line is something else.
    shared: bool = False  # It came whole in a link: someone else made these moves.


class Attempt(NamedTuple):
    id: str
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
    closed: bool = False  # It is over, or has dropped off the list of unfinished games.
    updated: int = 0  # Orders the attempts. It follows the clock, but never goes back.
    played_at: int = 0  # What the clock said when it was last played, to show as a date.
    copy_of: str = ""  # The id that it counts under, if it parted ways with another record.
    chosen: bool = False  # The player named this deal, which was not dealt at random.
    unwinnable: bool = False  # The coach proved that the deal cannot be won.
    advised: str = ""  # A mark for each hint given, so that asking again does not count.
    mistakes: tuple[str, ...] | None = None  # Their kinds, once the game has been reviewed.
    retry: str = ""  # The id that it began under, if it was played again from part-way.
    erased_ms: int = 0  # Play time from before the statistics were reset.
    help: tuple[str, ...] = ()  # Of `HELP`, what was had with this deal before any win.

    @property
    def counts_as(self) -> str:
        return self.copy_of or self.id

    @property
    def group(self) -> str:
        return f"{self.game}/{self.kind}"

    @property
    def open(self) -> bool:
        return not self.closed and not self.win

    @property
    def unfinished(self) -> bool:
        return self.open and bool(self.line or self.board)

    def helped(self, *kinds: str) -> "Attempt":
        return self._replace(help=tuple(k for k in HELP if k in kinds or k in self.help))

    def after_reset(self) -> "Attempt":
        """It counts again from its next move. A win would still have taken the whole time."""
        return self._replace(moved=False, mistakes=None, erased_ms=self.ms)

    def link(self) -> Link:
        return Link(self.game, self.deal, self.kind == "daily", board=self.board)

    def same_deal(self, other: "Attempt") -> bool:
        return self.deal == other.deal and self.game == other.game and self.board == other.board

    def replay(self) -> Game:
        """The game as it was left, undone moves included. Every move is checked."""
        game = finished(self._playing(self.line))
        for _ in game.moves[self.at :]:
            game.undo()
        return game

    def _playing(self, line: str) -> Work[Game]:
        game = Game.from_link(self.link())
        moves = packing.unpack(game.rules, line)
        for i, move in enumerate(moves):
            game.play(move)
            if i % 100 == 0:
                yield i / len(moves)
        return game

    def winning_line(self) -> str:
        return self.win.line or self.line if self.win else ""

    def best_game(self) -> Game:
        """The win if there was one, and otherwise the moves that stand."""
        win = self.win
        return (self._replace(line=self.winning_line(), at=win.moves) if win else self).replay()

    def checking(self) -> Work[None]:
        """Raise unless every move replays, and any win really wins."""
        game = yield from self._playing(self.line)
        if self.win and self.win.line:
            game = yield from self._playing(self.win.line)
        if self.win and not game.won:
            raise DamagedError.because("false-win")
        yield 1

    def played_through(self, line: str) -> Game | None:
        """The won game, if packed moves, played from this attempt's deal, are legal and win."""
        try:
            game = finished(self._playing(line)) if line else None
        except PatienceError:
            return None
        return game if game and game.won else None

    def to_fields(self) -> Fields:
        return {"v": VERSION, **self._asdict(), "win": self.win and self.win._asdict()}

    @staticmethod
    def from_fields(value: object) -> "Attempt":
        fields = versioned(value, VERSION)
        if fields["v"] == 1:
            fields = _from_version_1(fields)
        if fields["v"] <= 2:
            fields = _from_version_2(fields)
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
            updated=min(number(fields, "updated"), LATEST),
            played_at=number(fields, "played_at"),
            copy_of=matching(fields.get("copy_of"), f"(?:{ID_PATTERN})?", "copy_of"),
            chosen=field(fields, "chosen", bool),
            unwinnable=field(fields, "unwinnable", bool),
            advised=field(fields, "advised", str),
            mistakes=None if fields.get("mistakes") is None else _read_words(fields, "mistakes"),
            retry=matching(fields.get("retry"), f"(?:{ID_PATTERN})?", "retry"),
            erased_ms=min(number(fields, "erased_ms"), number(fields, "ms")),
            help=_read_words(fields, "help"),
        )
        if attempt.at > len(packing.split(attempt.line)):
            raise DamagedError.because("moves-missing")
        if attempt.win and attempt.win.moves != len(packing.split(attempt.winning_line())):
            raise DamagedError.because("false-count")
        return attempt


def _from_version_1(fields: Fields) -> Fields:
    added = {name: Attempt._field_defaults[name] for name in _ADDED_IN_VERSION_2}
    win = fields.get("win")
    if isinstance(win, dict):
        win = {**win, "shared": fields.get("moved") is False and fields.get("counts") is False}
    return {**fields, **added, "played_at": fields.get("updated"), "win": win}


def _from_version_2(fields: Fields) -> Fields:
    asked = ["coach"] if fields.get("coached") else []
    return {**fields, "retry": "", "erased_ms": 0, "help": asked}


def _read_words(fields: Fields, name: str) -> tuple[str, ...]:
    return tuple(checked(word, str, name) for word in field(fields, name, list))


def _read_win(value: object) -> Win:
    fields = checked(value, dict, "win")
    moves, ms, hints, proved = (number(fields, name) for name in Win._fields[:4])
    done, shared = field(fields, "finished", bool), field(fields, "shared", bool)
    return Win(moves, ms, hints, proved, done, field(fields, "line", str), shared)
