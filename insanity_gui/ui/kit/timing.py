"""An animation timer that runs only while something moves."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer

FRAME_MS = 16


class Ticker(QTimer):
    def __init__(self, parent: QObject, advance: Callable[[float], bool]) -> None:
        """Call `advance` each frame with the seconds since the last, while it returns True."""
        super().__init__(parent, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._advance = advance
        self._last_tick = 0.0
        self.timeout.connect(self._tick)

    def wake(self) -> None:
        if not self.isActive():
            self._last_tick = time.monotonic()
            self.start()

    def _tick(self) -> None:
        now = time.monotonic()
        seconds = now - self._last_tick
        self._last_tick = now
        if not self._advance(seconds):
            self.stop()
