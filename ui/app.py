"""The app: its parts, and the one path that every event takes, from input to save to screen."""

from functools import cached_property
from typing import TYPE_CHECKING

from ui import frame, text
from ui.clock import Clock
from ui.coach.thinking import Thinking
from ui.controls import Controls
from ui.dealer import Dealer
from ui.markup import Action, Node
from ui.navigator import Navigator
from ui.notes import Notes
from ui.page import Page
from ui.play import Play
from ui.saves.picture import save_picture
from ui.saves.settings import Settings
from ui.saves.shelf import Shelf
from ui.saves.vault import Vault
from ui.table.table import Table
from ui.text import Choices, Playing
from ui.upkeep import Upkeep
from ui.verified import Verified

if TYPE_CHECKING:
    from ui.coach.coach import Coach

PICTURE_AFTER_MS = 600
UNSAVED_MS = 5000


class App:
    def __init__(self, page: Page, fragment: str = "") -> None:
        self.page = page
        self.notes = Notes()
        self.vault = Vault(page.storage, self.notes.warn)
        self.vault.roll_back()
        self.settings = Settings(self.vault)
        self.shelf = Shelf(self.vault, page.tab_storage, page.now)
        self.navigator = Navigator(self)
        self.dealer = Dealer(self)
        self.controls = Controls(self)
        self.verified = Verified(self)
        self.thinking = Thinking(self)
        self.upkeep = Upkeep(self)
        self.visible = True
        self._clock = Clock()
        self._announced = ("", 0)
        self._pictured: object = None
        self._styled_by: object = None

        resumed = self.shelf.resume()
        self.play = resumed or self.dealer.first_game()
        self._saved = resumed and resumed.attempt
        self.shelf.watch(self.play)
        self._on_table: object = self.play.attempt.id
        self.table = Table(
            page.table, self.play.rules, self.play.game.position, self.controls.settle
        )
        self.on_input(lambda: self.dealer.open_link(fragment))

    @cached_property
    def coach(self) -> "Coach":
        from ui.coach.coach import Coach

        return Coach(self)

    def subject(self) -> object:
        """What a question to the coach is about. Any move, or another game, changes it."""
        return self.navigator.replay or (
            self.play.attempt.id,
            self.play.count,
            self.play.game.position,
        )

    def on_input(self, action: Action) -> None:
        """Something that the player did. It ends a stretch of play time and starts the next."""
        ms = self._clock.lap(self.page.ticks())
        # Input aimed at a table that another tab has since changed would make the wrong move.
        if not self.catch_up():
            if ms:
                self.play.change(ms=self.play.attempt.ms + ms)
            action()
        attempt = self.play.attempt
        if self.visible and attempt.moved and not self.play.game.won and not self.navigator.depth:
            self._clock.run(self.page.ticks())
        self._settle()

    def on_event(self, action: Action) -> None:
        """Something that happened by itself: a resize, a timer, a write in another tab."""
        self.catch_up()
        self.thinking.keep_current()
        action()
        self._settle()

    def set_visible(self, visible: bool) -> None:
        self.visible = visible
        self.on_input(self.table.gesture.cancel)
        if not visible:
            self.vault.flush()
            save_picture(self)

    def announce(self, words: str) -> None:
        """For screen readers. A new key makes a new element, so the same words are read again."""
        repeats = self._announced[1] + (words == self._announced[0])
        self._announced = words, repeats
        self.page.show("speech", Node("p", {"key": str(repeats)}, (words,)))

    def dismiss_tip(self) -> None:
        if not self.settings.flag("tip-seen"):
            self.settings.set("tip-seen", True)

    def take_up(self, play: Play) -> None:
        """Put another game on the table."""
        self.save()
        self.play, self._saved = play, None
        self.save()
        self.navigator.close_all()
        self.announce(f"{text.game_name(play.rules)}. {text.deal_and_kind(play.attempt)}.")

    def save(self) -> None:
        if self.play.attempt != self._saved:
            self.shelf.save(self.play)
            self._saved = self.play.attempt

    def catch_up(self) -> bool:
        """Adopt what another tab did to this attempt. True if that changed the table."""
        if not self.shelf.changed_elsewhere(self.play):
            return False
        ours, theirs = self.play, self.shelf.open_as_stored(self.play.attempt.id)
        self.shelf.watch(ours)
        if not theirs:
            self.shelf.revive(ours)
            self._saved = ours.attempt  # Nothing is written until the player does something.
            return False
        self.play, self._saved = theirs, theirs.attempt
        if theirs.game.positions == ours.game.positions:
            return False
        self.notes.say(Playing.CAUGHT_UP)
        return True

    def _settle(self) -> None:
        # A few seconds of play time are not worth a write of their own: the next move takes them.
        saved, attempt = self._saved, self.play.attempt
        only_time = (
            saved
            and attempt.ms - saved.ms < UNSAVED_MS
            and saved._replace(ms=attempt.ms) == attempt
        )
        if not (only_time and self.visible and not self.navigator.depth):
            self.save()
        self.thinking.keep_current()
        self._set_table()
        self.table.draw()
        frame.draw(self)
        self.page.flush()
        # The picture is for the next visit, so it waits until the player pauses or leaves.
        pictured = (self.play.attempt.updated, self.table.size, self.settings.values)
        if pictured != self._pictured:
            self._pictured = pictured
            self.page.set_timer("picture", PICTURE_AFTER_MS, lambda: save_picture(self))

    def _set_table(self) -> None:
        """The table shows the open replay, or else the game being played."""
        table, replay = self.table, self.navigator.replay
        game = replay.game if replay else self.play.game
        position = replay.position if replay else game.position
        if self._styled_by is not self.settings.values:
            self._styled_by = self.settings.values
            looks = {f"data-{name}": self.settings.look(name) for name in Choices.LOOKS}
            self.page.mark("root", looks)
            table.style(looks["data-face"], left_handed=looks["data-hand"] == "left")
        source = replay or self.play.attempt.id
        if source != self._on_table:
            self._on_table = source
            table.deal(game.rules, position)
        elif position != table.position:
            table.show(position)
        table.locked = bool(replay)
        if replay:
            table.hint, table.blamed = replay.pointed
        table.one_tap = self.settings.flag("one-tap")
