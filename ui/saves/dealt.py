"""Where each game's record of dealt and freshly proved deals is kept."""

from engine.records.dealt import Dealt
from engine.records.fields import dumps, loads
from ui.saves.safe_storage import SafeStorage

DEALT = "dealt:"


def read_dealt(storage: SafeStorage, game_id: str) -> Dealt:
    return storage.read(DEALT + game_id, Dealt.from_fields) or Dealt(set(), [])


def write_dealt(storage: SafeStorage, game_id: str, dealt: Dealt) -> bool:
    return storage.put(DEALT + game_id, dumps(dealt.to_fields()), _with_theirs)


def _with_theirs(_base: str | None, ours: str, theirs: str) -> str:
    one, other = (Dealt.from_fields(loads(text)) for text in (ours, theirs))
    return dumps(one._replace(played=one.played | other.played).to_fields())
