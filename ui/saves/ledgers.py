"""This device's ledger, and the copies of other devices' that came with backups."""

import re
from os import urandom

from engine.records.attempt import DEVICE_PATTERN
from engine.records.fields import dumps
from engine.records.ledger import Ledger
from ui.saves.vault import Vault

LEDGER = "ledger:"
DEVICE = "device"


class Ledgers:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault

    def own(self) -> Ledger:
        device = self._vault.get(DEVICE) or ""
        if re.fullmatch(DEVICE_PATTERN, device):
            if self._vault.get(LEDGER + device) is None:
                return Ledger(device)
            if ledger := self._vault.read(LEDGER + device, Ledger.from_fields):
                return ledger
        # Starting again under a new name lets a backup bring the unreadable ledger back whole.
        return self.start_afresh()

    def start_afresh(self) -> Ledger:
        ledger = Ledger(urandom(5).hex())
        self._vault.put(DEVICE, ledger.device)
        return ledger

    def all(self) -> dict[str, Ledger]:
        own = self.own()
        keys = (key for key in self._vault.keys(LEDGER) if key != LEDGER + own.device)
        others = (self._vault.read(key, Ledger.from_fields) for key in keys)
        return {ledger.device: ledger for ledger in (*others, own) if ledger}

    def write(self, ledger: Ledger) -> bool:
        return self._vault.try_put(LEDGER + ledger.device, dumps(ledger.to_fields()))

    def erase(self) -> None:
        self.start_afresh()
        for ledger in self.all().values():
            self._vault.remove(LEDGER + ledger.device)
