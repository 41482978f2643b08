"""What an attempt has cost. Undo does not take it back, so it is kept outside the history."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Cost:
    seconds: float = 0.0
    hints: int = 0
    revealed: bool = False
    recorded: bool = False  # only an attempt's first win goes into the records


class Tally:
    def __init__(
        self, so_far: Cost | None = None, now: Callable[[], float] = time.monotonic
    ) -> None:
        so_far = so_far or Cost()
        self.hints, self.revealed, self.recorded = so_far.hints, so_far.revealed, so_far.recorded
        self._seen: set[object] = set()
        self._now, self._banked = now, so_far.seconds
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self._banked + (0.0 if self._since is None else self._now() - self._since)

    @property
    def cost(self) -> Cost:
        return Cost(round(self.seconds, 2), self.hints, self.revealed, self.recorded)

    def count_hint(self, *identity: object) -> None:
        """Seeing the same hint again costs nothing."""
        self.hints += identity not in self._seen
        self._seen.add(identity)

    def run_clock(self, running: bool) -> None:
        self._banked = self.seconds
        self._since = self._now() if running else None
