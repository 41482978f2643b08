"""Frames for as long as something moves, and none while it rests."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer


class Ticker(QTimer):
    def __init__(self, parent: QObject, advance: Callable[[float], bool]) -> None:
        """`advance` gets the seconds since the last frame, and says whether to go on."""
        super().__init__(parent, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._advance, self._last = advance, 0.0
        self.timeout.connect(self._tick)

    def wake(self) -> None:
        if not self.isActive():
            self._last = time.monotonic()
            self.start()

    def _tick(self) -> None:
        before, self._last = self._last, time.monotonic()
        if not self._advance(self._last - before):
            self.stop()
