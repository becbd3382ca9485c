"""Play time: counted between inputs, and only while the game is in front of the player."""

IDLE_MS = 5 * 60 * 1000


class Clock:
    def __init__(self) -> None:
        self._since: float | None = None

    def lap(self, ticks: float) -> int:
        """The play time since `run`, which stops counting after five minutes without input."""
        since, self._since = self._since, None
        return 0 if since is None else round(min(max(ticks - since, 0), IDLE_MS))

    def run(self, ticks: float) -> None:
        self._since = ticks
