"""Remembers between runs what is laid out on the play screen."""

from enum import Enum

from PySide6.QtCore import QObject, Signal

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Tools
from insanity_gui.storage.settings import Settings


class ModeId(Enum):
    """A way to play. The values are stored."""

    HANDS = "hands"
    BOARD = "board"


class Beside(Enum):
    """The view that stands beside the board. The values are stored."""

    STACK = "stack"
    SIDES = "sides"
    NETS = "nets"
    GRAPH = "graph"


class ViewOptions(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, tools: Tools | None, parent: QObject) -> None:
        """Restore the stored layout, or else use the one for the challenge's `tools`."""
        super().__init__(parent)
        self._settings = settings
        self.clock = settings.get("clock", True)
        self.checks_live = settings.get("check live", True)
        self.automatic = settings.get("cross out", False)
        mode, beside = _layout_for(tools)
        self.mode, self.beside = settings.choice("mode", mode), settings.choice("beside", beside)

    @property
    def on_board(self) -> bool:
        return self.mode == ModeId.BOARD

    def lay_out(self, tools: Tools) -> None:
        self.mode, self.beside = _layout_for(tools)
        self._remember()

    def toggle_clock(self) -> None:
        self.clock = not self.clock
        self._remember()

    def shows_faults(self, attempt: Attempt) -> bool:
        """Say whether broken counts and clashes show. A hint may have to point to one."""
        return self.checks_live or attempt.is_checked or attempt.won or bool(attempt.page)

    def toggle_checking(self) -> None:
        self.checks_live = not self.checks_live
        self._remember()

    def toggle_board(self) -> None:
        self.mode = ModeId.HANDS if self.on_board else ModeId.BOARD
        self._remember()

    def toggle_automatic(self) -> None:
        self.automatic = not self.automatic
        self._remember()

    def show_board(self, beside: Beside | None = None) -> None:
        """Bring out the board, with this view beside it if one is given."""
        self.mode, self.beside = ModeId.BOARD, beside or self.beside
        self._remember()

    def _remember(self) -> None:
        self._settings.set("clock", self.clock)
        self._settings.set("check live", self.checks_live)
        self._settings.set("mode", self.mode.value)
        self._settings.set("cross out", self.automatic)
        self._settings.set("beside", self.beside.value)
        self.changed.emit()


def _layout_for(tools: Tools | None) -> tuple[ModeId, Beside]:
    mode = ModeId.BOARD if tools in (Tools.MARKS, Tools.GRAPH) else ModeId.HANDS
    return mode, Beside.GRAPH if tools == Tools.GRAPH else Beside.STACK
