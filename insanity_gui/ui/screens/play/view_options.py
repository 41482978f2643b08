"""What is laid out on the play screen. It is remembered between runs."""

from enum import Enum

from PySide6.QtCore import QObject, Signal

from insanity_gui.game.challenge import Tools
from insanity_gui.storage.settings import Settings


class Beside(Enum):
    """What stands beside the board. The values are stored."""

    STACK = "stack"
    SIDES = "sides"
    NETS = "nets"
    GRAPH = "graph"


class ViewOptions(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, tools: Tools | None, parent: QObject) -> None:
        """A resumed game is laid out as it was left, and else with its challenge's `tools`."""
        super().__init__(parent)
        self._settings = settings
        self.clock = settings.get("clock", True)
        self.thinking = settings.get("think", tools in (Tools.MARKS, Tools.GRAPH))
        self.automatic = settings.get("cross out", False)
        usual = Beside.GRAPH if settings.get("graph", tools == Tools.GRAPH) else Beside.STACK
        self.beside = {each.value: each for each in Beside}.get(settings.get("beside", ""), usual)

    def lay_out(self, tools: Tools) -> None:
        self.thinking = tools in (Tools.MARKS, Tools.GRAPH)
        self.beside = Beside.GRAPH if tools == Tools.GRAPH else Beside.STACK
        self._remember()

    def toggle_clock(self) -> None:
        self.clock = not self.clock
        self._remember()

    def toggle_thinking(self) -> None:
        self.thinking = not self.thinking
        self._remember()

    def toggle_automatic(self) -> None:
        self.automatic = not self.automatic
        self._remember()

    def think(self, beside: Beside | None = None) -> None:
        """Bring out the board, with this view beside it if one is given."""
        self.thinking, self.beside = True, beside or self.beside
        self._remember()

    def _remember(self) -> None:
        self._settings.set("clock", self.clock)
        self._settings.set("think", self.thinking)
        self._settings.set("cross out", self.automatic)
        self._settings.set("beside", self.beside.value)
        self.changed.emit()
