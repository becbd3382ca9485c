"""The picture of the table that picture.js shows while Python starts.

It holds where things are and what they look like, and nothing of the rules or the hidden cards.
"""

from engine.records.fields import dumps
from ui.saves.settings import Settings
from ui.saves.vault import PICTURE, Vault
from ui.session.session import Session
from ui.table.layout import Layout
from ui.table.marks import Marks
from ui.table.scene import Stage
from ui.words import names

VERSION = 1


def save_picture(vault: Vault, settings: Settings, session: Session, size: tuple[int, int]) -> None:
    rules, look = session.game.rules, settings.look
    face = look("face")
    layout = Layout(rules.piles, *size, left_handed=look("hand") == "left", large=face == "large")
    scene = Stage(rules, layout, face).scene(session.game.position, Marks())
    piles = [
        {
            "name": name,
            "at": layout.places[name],
            "class": pile.attributes["class"],
            "suit": pile.attributes.get("data-suit", ""),
            "left": pile.attributes.get("data-left", ""),
            "cards": [
                (s.point, s.attributes["class"], s.attributes.get("data-card", ""))
                for s in pile.sprites
            ],
        }
        for name, pile in scene.piles.items()
    ]
    picture = {
        "v": VERSION,
        "attempt": session.attempt.id,
        "updated": session.attempt.updated,
        "size": size,
        "card": layout.card,
        "face": face,
        "status": (
            names.game_name(session.entry),
            names.deal_and_kind(session.attempt),
            names.moves(session.count),
        ),
        "piles": piles,
    }
    # It is only a convenience, so failing to keep it is no news.
    vault.try_put(PICTURE, dumps(picture))
