"""Making new attempts: which deal comes next, and all that is already known about it."""

from os import urandom

from engine.entry import Family
from engine.formats.links import Link
from engine.game import Game
from engine.records.attempt import Attempt, Win
from engine.registry import families
from engine.shuffle import LAST_DEAL
from ui.saves.settings import Settings
from ui.saves.shelf import Shelf
from ui.session.winnable import WinnableDeals


class Dealer:
    def __init__(self, shelf: Shelf, settings: Settings, winnable: WinnableDeals) -> None:
        self._shelf, self._settings, self._winnable = shelf, settings, winnable

    def first_deal(self) -> Attempt:
        return self.next_deal(families()[0])

    def next_deal(self, family: Family) -> Attempt:
        """In the mode, and of the kind, that the settings ask for."""
        game_id, grade = self._settings.mode(family).id, self._settings.grade()
        proved = self._winnable.pick(game_id, grade) if grade else None
        return self.attempt_at(Link(game_id, proved or int.from_bytes(urandom(8)) % LAST_DEAL + 1))

    def attempt_at(self, link: Link, *, counts: bool = True) -> Attempt:
        """A link that cannot be played raises before anything changes."""
        game = Game.from_link(link)
        kind = "daily" if link.daily else "board" if link.board else "random"
        attempt = self._winnable.vouched(self._shelf.new(link, kind))
        # A shared win has just replayed, so it proves the deal here too.
        win = Win(len(link.moves), 0, 0, 0, finished=True) if game.won else None
        return attempt._replace(win=win, counts=counts and not link.moves)

    def begun_daily(self, link: Link) -> Attempt | None:
        """The attempt to carry on, if the link is to a daily that is under way."""
        attempts = self._shelf.all() if link.daily and not link.moves else []
        latest = next((a for a in attempts if a.line and a.counts and a.link() == link), None)
        return latest if latest and latest.unfinished else None

    def prepare_more(self, game_id: str) -> None:
        if grade := self._settings.grade():
            self._winnable.top_up(game_id, grade)
