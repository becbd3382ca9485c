"""The backup file: every attempt, every ledger and the settings, as JSON."""

from typing import NamedTuple

from engine.errors import PatienceError
from engine.formats.text_files import decoded
from engine.records.attempt import Attempt
from engine.records.dealt import Dealt
from engine.records.fields import DamagedError, Fields, dumps, field, loads, versioned
from engine.records.ledger import Ledger
from engine.registry import entry_for

VERSION = 1
MAX_BYTES = 10 * 1024 * 1024


class Backup(NamedTuple):
    attempts: list[Attempt]
    ledgers: list[Ledger]
    settings: Fields
    dealt: dict[str, Dealt]

    def text(self) -> str:
        return dumps(
            {
                "app": "patience",
                "v": VERSION,
                "attempts": [attempt.to_fields() for attempt in self.attempts],
                "ledgers": [ledger.to_fields() for ledger in self.ledgers],
                "settings": self.settings,
                "dealt": {game: dealt.to_fields() for game, dealt in self.dealt.items()},
            }
        )

    @staticmethod
    def read(content: bytes) -> "Backup":
        """All of a backup, with every game replayed, or an error that names the first fault."""
        if len(content) > MAX_BYTES:
            raise PatienceError.because("backup-too-long")
        text = decoded(content)
        if not text.strip():
            raise DamagedError.because("backup-empty")
        value = loads(text)
        if not isinstance(value, dict) or value.get("app") != "patience":
            raise DamagedError.because("not-a-backup")
        fields = versioned(value, VERSION)
        ledgers = [Ledger.from_fields(item) for item in field(fields, "ledgers", list)]
        attempts = [_checked(n, item) for n, item in enumerate(field(fields, "attempts", list), 1)]
        settings = field(fields, "settings", dict)
        dealt = {
            entry_for(g).id: Dealt.from_fields(d) for g, d in field(fields, "dealt", dict).items()
        }
        return Backup(
            attempts,
            ledgers,
            {k: v for k, v in settings.items() if isinstance(v, str | bool)},
            dealt,
        )


def _checked(place: int, value: object) -> Attempt:
    try:
        attempt = Attempt.from_fields(value)
        attempt.check()
    except PatienceError as error:
        raise error.because("backup-game", number=place, cause=error.reason) from None
    return attempt
