"""The time that a search may take, its cancellation and its progress reports."""

import copy
import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

_PAUSE_SECONDS = 0.001
_REPORT_SECONDS = 0.1


class Stopped(Exception):
    """The budget ran out or was cancelled. Never a statement about the set."""


@dataclass(frozen=True)
class Progress:
    """What a search is doing, what it has so far, and for how long it has run."""

    stage: str
    found: int
    seconds: float
    lower_bound: int = 0  # No obstacle has fewer pieces.


class Budget:
    def __init__(
        self,
        seconds: float = math.inf,
        cancel: threading.Event | None = None,
        progress: Callable[[Progress], object] | None = None,
        pause_for_ui: Callable[[], object] | None = None,
    ) -> None:
        """Start the clock. `pause_for_ui` is called every millisecond, and may sleep."""
        self._started = self._last_pause = self._last_report = time.perf_counter()
        self._deadline = self._started + seconds
        self._cancel = cancel or threading.Event()
        self._progress = progress
        self._latest = Progress("searching", 0, 0)
        self._pause_for_ui = pause_for_ui

    def shorten(self, seconds: float) -> None:
        """Allow at most this much more time."""
        self._deadline = min(self._deadline, time.perf_counter() + seconds)

    def part(self) -> "Budget":
        """Return a budget for one part of this job, which reports the whole job's progress."""
        part = copy.copy(self)
        progress = self._progress
        if progress:
            part._progress = lambda now: progress(replace(self._latest, seconds=now.seconds))
        return part

    def silent(self) -> "Budget":
        """Return a copy for a second thread, which stops and pauses but reports nothing."""
        silent = copy.copy(self)
        silent._progress = None
        return silent

    def within(self, seconds: float) -> "Budget":
        """Return a copy for a step that may take at most this long."""
        step = copy.copy(self)
        step.shorten(seconds)
        return step

    def report(self, stage: str, found: int, lower_bound: int = 0) -> None:
        self._latest = Progress(stage, found, 0, lower_bound)
        self.check()

    def check(self) -> None:
        """Raise `Stopped` if the search must end. Long loops call this every millisecond or so."""
        now = time.perf_counter()
        if now >= self._deadline or self._cancel.is_set():
            raise Stopped
        if self._progress and now - self._last_report >= _REPORT_SECONDS:
            self._last_report = now
            self._progress(replace(self._latest, seconds=now - self._started))
        if self._pause_for_ui and now - self._last_pause >= _PAUSE_SECONDS:
            self._pause_for_ui()
            self._last_pause = time.perf_counter()
