"""Everything that the app needs from a browser. `ui.browser` is the real one; tests fake it."""

from collections.abc import Callable
from typing import Literal, Protocol

from ui.kit.markup import Action
from ui.kit.patch import Change

# Hears (progress, None) any number of times, then (None, answer); (None, None) is a failure.
Listener = Callable[[float | None, str | None], object]
# How the locale writes a number, or a day such as 20261225.
Format = Literal["number", "decimal", "percent", "date", "month", "weekday"]
DIALOGS = "dialogs"


class StorageError(Exception):
    """The browser refused: storage is blocked or full."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...

    def changed_keys(self) -> list[str]:
        """The keys whose values differ from what they were at this page's last call."""


class Database(Protocol):
    """The archive's store, in IndexedDB. static/js/page/archive.js lists its jobs."""

    def recent(self) -> list[str]:
        """The last games played, as they were read while Python started."""

    def ask(self, request: str, done: Callable[[str | None], object], *, quiet: bool) -> None:
        """`done` hears None if the browser refused or hung. If `quiet`, it hears only that."""


class Page(Protocol):
    table_has_focus: bool

    @property
    def storage(self) -> Storage: ...

    @property
    def tab_storage(self) -> Storage: ...

    @property
    def database(self) -> Database: ...

    def now(self) -> int:
        """Milliseconds since 1970, by a clock that the player can change."""

    def ticks(self) -> float:
        """Milliseconds by a clock that only runs forward."""

    def today(self) -> int: ...

    def day_at(self, ms: int) -> int:
        """The local date at a time, as YYYYMMDD."""

    def format(self, kind: Format, value: float) -> str: ...

    def first_weekday(self) -> int:
        """Monday is 0."""

    def languages(self) -> dict[str, str]:
        """Each one's code, and its name in itself."""

    def catalogue(self) -> str:
        """The compiled catalogue of the fixed page's language. English has none."""

    def load_language(self, choice: str, done: Callable[[bool], object]) -> None:
        """Put the fixed page into it; with no choice, the browser's. `done` hears if it came."""

    def address(self) -> str:
        """The page's own URL, without a fragment."""

    def pictured_deal(self) -> int:
        """The deal that a newcomer was shown while Python started, or 0."""

    def paint(self, changes: list[Change]) -> None: ...
    def table_size(self) -> tuple[int, int]: ...
    def window_size(self) -> tuple[int, int]: ...
    def has_mouse(self) -> bool: ...

    def celebrate(self) -> None:
        """Send the cards bouncing, until any input. Nothing happens if motion is unwanted."""

    def focus_table(self) -> None:
        """Give the keyboard's focus to the table's cursor."""

    def open_dialog(self, scroll: int) -> None:
        """One has just taken the place of another, or of none."""

    def dialog_scroll(self) -> int: ...

    def close_dialog(self) -> None: ...

    def restyled(self) -> None:
        """The looks may have changed, and the browser's own bars should follow."""

    def set_depth(self, screens: int) -> None:
        """Keep one history entry for each open screen, so that Back closes it."""

    def after_frame(self, action: Action) -> None:
        """Once what has been painted is on the screen. It takes the place of any earlier action."""

    def set_timer(self, name: str, ms: int, action: Action) -> None: ...
    def cancel_timer(self, name: str) -> None: ...

    def share(self, url: str, done: Callable[[str], object]) -> None:
        """Offer a link. `done` hears "shared", "cancelled", "copied" or "failed"."""

    def download(self, name: str, content: str) -> None: ...

    def fetch(self, path: str, done: Callable[[str | None], object]) -> None:
        """Read one of the app's own files. `done` hears None if it could not be had."""

    def copy(self, text: str, done: Callable[[str], object]) -> None: ...

    def load_part(self, name: str, done: Callable[[bool], object]) -> None:
        """Make `DIALOGS`, or a game's coach, importable. `done` hears at once if it is."""

    def pool(self, game_id: str) -> dict[str, list[int]] | None:
        """The numbers of a game's verified deals, by grade. None if they have to be fetched."""

    def ask_solver(self, question: str, seconds: int, hear: Listener) -> None:
        """Put a question to the worker, in place of any earlier one."""

    def cancel_solver(self) -> None: ...

    def cue(self, name: str, *, sound: bool, haptics: bool) -> None: ...

    def persist(self, *, asked: bool) -> None:
        """Ask the browser to keep our storage. It may prompt only if the player `asked`."""

    def install_route(self) -> str:
        """One of "installed", "prompt", "ios", "mac" and "manual"."""

    def install(self) -> None: ...

    def update(self, done: Callable[[bool], object]) -> None:
        """Reload into the waiting version. `done` hears False if another tab prevents it."""
