"""Where each game's record of dealt and freshly proved deals is kept."""

from engine.records.dealt import Dealt
from engine.records.fields import dumps
from ui.saves.vault import Vault

DEALT = "dealt:"


def read_dealt(vault: Vault, game_id: str) -> Dealt:
    return vault.read(DEALT + game_id, Dealt.from_fields) or Dealt(set(), [])


def write_dealt(vault: Vault, game_id: str, dealt: Dealt) -> bool:
    return vault.put(DEALT + game_id, dumps(dealt.to_fields()))
