"""What an attempt has cost. Undo does not take it back, so it is kept outside the history."""

import time
from collections.abc import Callable


class Tally:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._hints: set[object] = set()
        self.revealed = False
        self._now = now
        self._banked = 0.0
        self._since: float | None = None

    @property
    def hints(self) -> int:
        return len(self._hints)

    def count_hint(self, *identity: object) -> None:
        """Seeing the same hint again costs nothing."""
        self._hints.add(identity)

    @property
    def seconds(self) -> float:
        return self._banked + (0.0 if self._since is None else self._now() - self._since)

    def run_clock(self, running: bool) -> None:
        self._banked = self.seconds
        self._since = self._now() if running else None
