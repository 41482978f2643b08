"""Remembers between runs what is laid out on the play screen."""

from enum import Enum

from PySide6.QtCore import QObject, Signal

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import ModeId
from insanity_gui.storage.settings import Settings


class Beside(Enum):
    """The view that stands beside the board. The values are stored."""

    STACK = "stack"
    SIDES = "sides"
    NETS = "nets"


class ViewOptions(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, mode: ModeId | None, parent: QObject) -> None:
        """Restore the stored layout, or else use the challenge's `mode`."""
        super().__init__(parent)
        self._settings = settings
        self.clock = settings.get("clock", True)
        self.checks_live = settings.get("check live", True)
        self.automatic = settings.get("cross out", True)
        self.mode = settings.choice("mode", mode or ModeId.HANDS)
        self.beside = settings.choice("beside", Beside.STACK)
        self._last_board = self.mode if self.on_board else ModeId.BOARD

    @property
    def on_board(self) -> bool:
        return self.mode != ModeId.HANDS

    def shows_faults(self, attempt: Attempt) -> bool:
        """Say whether broken counts and clashes show. A hint may have to point to one."""
        return self.checks_live or attempt.is_checked or attempt.won or bool(attempt.page)

    def choose_mode(self, mode: ModeId) -> None:
        self.mode = mode
        self._last_board = mode if self.on_board else self._last_board
        self._remember("mode", mode.value)

    def toggle_board(self) -> None:
        self.choose_mode(ModeId.HANDS if self.on_board else self._last_board)

    def show_board(self, beside: Beside | None = None) -> None:
        """Bring out the board that was last used, with this view beside it if one is given."""
        self.beside = beside or self.beside
        self._settings.set("beside", self.beside.value)
        self.choose_mode(self._last_board)

    def toggle_clock(self) -> None:
        self.clock = not self.clock
        self._remember("clock", self.clock)

    def toggle_checking(self) -> None:
        self.checks_live = not self.checks_live
        self._remember("check live", self.checks_live)

    def toggle_automatic(self) -> None:
        self.automatic = not self.automatic
        self._remember("cross out", self.automatic)

    def _remember(self, key: str, value: bool | str) -> None:
        self._settings.set(key, value)
        self.changed.emit()
