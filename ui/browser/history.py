"""One history entry for each open screen. The entry's state is its depth."""

from pyscript import window


class History:
    def __init__(self) -> None:
        self._wanted = -1
        self._travelling = False

    @staticmethod
    def depth() -> int:
        state = window.history.state
        return state if isinstance(state, int) else 0

    def set_depth(self, depth: int) -> None:
        if depth != self._wanted:
            self._wanted = depth
            self._sync()

    def arrived(self) -> int | None:
        """Call on popstate. The depth that the player went to, or None if the trip was ours."""
        if self._travelling:
            self._travelling = False
            self._sync()
            return None
        self._wanted = self.depth()
        return self._wanted

    @staticmethod
    def take_fragment() -> str:
        """A link is opened once: it leaves the address, so that a reload resumes the game."""
        location = window.location
        fragment = str(location.hash)
        if fragment:
            window.history.replaceState(0, "", location.pathname + location.search)
        return fragment

    def _sync(self) -> None:
        # Going back takes a while, and a push made meanwhile would be lost.
        if self._travelling:
            return
        here = self.depth()
        for depth in range(here, self._wanted):
            window.history.pushState(depth + 1, "")
        if self._wanted < here:
            self._travelling = True
            window.history.go(self._wanted - here)
