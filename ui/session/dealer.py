"""Making new attempts: which deal comes next, and all that is already known about it."""

from collections.abc import Callable
from os import urandom

from engine.entry import Entry
from engine.formats.links import Link
from engine.game import Game
from engine.moves import Move
from engine.records.attempt import Attempt, Win
from engine.registry import families
from engine.shuffle import LAST_DEAL
from ui.saves.attempt_store import AttemptStore
from ui.saves.settings import Settings
from ui.session.winnable import WinnableDeals


class Dealer:
    def __init__(self, store: AttemptStore, settings: Settings, winnable: WinnableDeals) -> None:
        self._store, self._settings, self._winnable = store, settings, winnable

    def when_ready(self, game_id: str, action: Callable[[], object]) -> None:
        """Act once the game's pool has come, or has failed to."""
        self._winnable.load_pool(game_id, action)

    def with_pool_grade(self, attempt: Attempt) -> Attempt:
        return self._winnable.with_pool_grade(attempt)

    def first_deal(self, pictured: int) -> Attempt:
        """`pictured` is the easy deal that a newcomer is already looking at, or 0."""
        return self.next_deal(self._settings.mode(families()[0]), pictured)

    def next_deal(self, entry: Entry, number: int = 0) -> Attempt:
        """Of the kind that the settings ask for."""
        game_id, grade = entry.id, self._settings.grade()
        if self._settings.take_easy_deal() and grade == "any":
            grade = "easy"
        if grade and not number:
            number = self._winnable.pick(game_id, grade) or 0
        number = number or int.from_bytes(urandom(8)) % LAST_DEAL + 1
        return self.attempt_at(Link(game_id, number))._replace(chosen=False)

    def again(self, attempt: Attempt) -> Attempt:
        return self.attempt_at(attempt.link())._replace(chosen=attempt.chosen)

    def branch(self, attempt: Attempt, moves: list[Move]) -> Attempt:
        """A position of another attempt. It does not count, and the help given is still known."""
        branch = self.attempt_at(attempt.link()._replace(moves=tuple(moves)))
        return branch.helped(*attempt.help)._replace(
            counts=False, chosen=attempt.chosen, hints=attempt.hints, proved=attempt.proved
        )

    def attempt_at(self, link: Link) -> Attempt:
        """A link that cannot be played raises before anything changes."""
        game = Game.from_link(link)
        kind = "daily" if link.daily else "board" if link.board else "random"
        attempt = self._winnable.with_known_facts(self._store.new(link, kind))
        # A shared win has just replayed, so it proves the deal here too.
        win = Win(len(link.moves), 0, 0, 0, finished=True, shared=True) if game.won else None
        return attempt._replace(win=win, counts=not link.moves, chosen=True)

    def begun_daily(self, link: Link) -> Attempt | None:
        """The attempt to carry on, if the link is to a daily that is under way."""
        if not link.daily or link.moves:
            return None
        return self._store.dailies_under_way(link.game_id).get(link.deal)

    def prepare_more(self, game_id: str) -> None:
        if grade := self._settings.grade():
            self._winnable.top_up(game_id, grade)
