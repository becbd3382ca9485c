"""The backup file: every attempt, every result and the settings, as JSON."""

from typing import NamedTuple

from engine.errors import PatienceError
from engine.formats.text_files import decoded
from engine.records.attempt import Attempt
from engine.records.dealt import Dealt
from engine.records.fields import DamagedError, Fields, dumps, field, loading, versioned
from engine.records.results import Results
from engine.registry import entry_for
from engine.work import Work, finished, portion

VERSION = 2
MAX_BYTES = 10 * 1024 * 1024
_PARSING = 0.1  # Of the work of reading. The rest is replaying the games.


class Backup(NamedTuple):
    attempts: list[Attempt]
    results: list[Results]
    settings: Fields
    dealt: dict[str, Dealt]

    def text(self) -> str:
        return dumps(
            {
                "app": "patience",
                "v": VERSION,
                "attempts": [attempt.to_fields() for attempt in self.attempts],
                "results": [part.to_fields() for part in self.results],
                "settings": self.settings,
                "dealt": {game: dealt.to_fields() for game, dealt in self.dealt.items()},
            }
        )

    @staticmethod
    def read(content: bytes) -> "Backup":
        return finished(reading(backup_text(content)))


def backup_text(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise PatienceError.because("backup-too-long", most=MAX_BYTES >> 20)
    text = decoded(content)
    if not text or text.isspace():
        raise DamagedError.because("backup-empty")
    return text


def reading(text: str) -> Work[Backup]:
    """All of a backup, with every game replayed, or an error that names the first fault."""
    value = yield from portion(loading(text), 0, _PARSING)
    if not isinstance(value, dict) or value.get("app") != "patience":
        raise DamagedError.because("not-a-backup")
    fields = versioned(value, VERSION)
    name, read = ("results", Results.from_fields)
    if fields["v"] == 1:
        name, read = ("ledgers", Results.from_version_1)
    results = []
    for item in field(fields, name, list):
        results.append(read(item))
        yield _PARSING
    settings = field(fields, "settings", dict)
    dealt = {entry_for(g).id: Dealt.from_fields(d) for g, d in field(fields, "dealt", dict).items()}
    attempts = yield from portion(_attempts(field(fields, "attempts", list)), _PARSING, 1)
    choices = {name: choice for name, choice in settings.items() if isinstance(choice, str | bool)}
    return Backup(attempts, results, choices, dealt)


def _attempts(items: list[object]) -> Work[list[Attempt]]:
    attempts = []
    for i, item in enumerate(items):
        try:
            attempts.append(Attempt.from_fields(item))
            yield from portion(attempts[-1].checking(), i / len(items), (i + 1) / len(items))
        except PatienceError as error:
            raise error.because("backup-game", number=i + 1, cause=error.reason) from None
    return attempts
