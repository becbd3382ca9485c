"""The picture of the table that static/js/picture.js shows while Python starts.

It holds where things are and what they look like, and nothing of the rules or the hidden cards.
"""

from typing import TYPE_CHECKING

from engine.records.fields import dumps
from ui import text
from ui.table.layout import Layout
from ui.table.marks import Marks
from ui.table.scene import Stage

if TYPE_CHECKING:
    from ui.app import App

KEY = "picture"
VERSION = 1


def save_picture(app: "App") -> None:
    play, look, size = app.play, app.settings.look, app.table.size
    face = look("face")
    layout = Layout(
        play.rules.piles, *size, left_handed=look("hand") == "left", large=face == "large"
    )
    scene = Stage(play.rules, layout, face).scene(play.game.position, Marks())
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
        "attempt": play.attempt.id,
        "updated": play.attempt.updated,
        "size": size,
        "card": layout.card,
        "face": face,
        "status": (
            text.game_name(play.rules),
            text.deal_and_kind(play.attempt),
            text.moves(play.count),
        ),
        "piles": piles,
    }
    # It is only a convenience, so failing to keep it is no news.
    app.vault.try_put(KEY, dumps(picture))
