"""Everything that the app needs from a browser. `ui.browser` is the real one; tests fake it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from ui.markup import Action, Attributes, Node
from ui.table.scene import Scene

# Hears (progress, None) any number of times, then (None, answer); (None, None) is a failure.
Listener = Callable[[float | None, dict[str, Any] | None], object]


class StorageError(Exception):
    """The browser refused: storage is blocked or full."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class TableView(Protocol):
    def size(self) -> tuple[int, int]: ...

    def draw(self, scene: Scene, order: Mapping[int, int]) -> None:
        """Show the scene. A card in `order` waits that many beats before it moves."""

    def clear(self) -> None:
        """Take every card away, so that the next scene arrives as a new deal."""

    def drag(self, cards: Sequence[int], dx: float, dy: float) -> None: ...

    def focus(self) -> None:
        """Give the keyboard's focus to the scene's cursor."""


class Page(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def tab_storage(self) -> Storage: ...

    @property
    def table(self) -> TableView: ...

    def now(self) -> int:
        """Milliseconds since 1970, by a clock that the player can change."""

    def ticks(self) -> float:
        """Milliseconds by a clock that only runs forward."""

    def today(self) -> int: ...

    def address(self) -> str:
        """The page's own URL, without a fragment."""

    def show(self, region: str, content: Node | None) -> None: ...

    def mark(self, element: str, attributes: Attributes) -> None:
        """Set the changeable attributes of one of the page's fixed elements."""

    def flush(self) -> None:
        """Make everything that was drawn, shown or marked appear."""

    def set_depth(self, screens: int) -> None:
        """Keep one history entry for each open screen, so that Back closes it."""

    def set_timer(self, name: str, ms: int, action: Action) -> None: ...
    def cancel_timer(self, name: str) -> None: ...

    def share(self, url: str, done: Callable[[str], object]) -> None:
        """Offer a link. `done` hears "shared", "cancelled", "copied" or "failed"."""

    def download(self, name: str, content: str) -> None: ...

    def fetch(self, path: str, done: Callable[[str | None], object]) -> None:
        """Read one of the app's own files. `done` hears None if it could not be had."""

    def copy(self, text: str, done: Callable[[str], object]) -> None: ...

    def pool(self, game_id: str) -> dict[str, list[int]]:
        """The numbers of a game's verified deals, by grade."""

    def ask_solver(self, question: Mapping[str, object], seconds: int, hear: Listener) -> None:
        """Put a question to the worker, in place of any earlier one."""

    def cancel_solver(self) -> None: ...

    def cue(self, name: str, *, sound: bool, haptics: bool) -> None: ...

    def persist(self) -> None:
        """Ask the browser not to clear our storage by itself."""

    def install_route(self) -> str:
        """One of "installed", "prompt", "ios" and "manual"."""

    def install(self) -> None: ...

    def update(self, done: Callable[[bool], object]) -> None:
        """Reload into the waiting version. `done` hears False if another tab prevents it."""
