"""What is laid out on the play screen. It is remembered between runs."""

from PySide6.QtCore import QObject, Signal

from insanity_gui.game.challenge import Tools
from insanity_gui.storage.settings import Settings


class ViewOptions(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, tools: Tools | None, parent: QObject) -> None:
        """A resumed game is laid out as it was left, and else with its challenge's `tools`."""
        super().__init__(parent)
        self._settings = settings
        self.clock = settings.get("clock", True)
        self.thinking = settings.get("think", tools in (Tools.MARKS, Tools.GRAPH))
        self.graph = settings.get("graph", tools == Tools.GRAPH)

    def lay_out(self, tools: Tools) -> None:
        self.thinking = tools in (Tools.MARKS, Tools.GRAPH)
        self.graph = tools == Tools.GRAPH
        self._remember()

    def toggle_clock(self) -> None:
        self.clock = not self.clock
        self._remember()

    def toggle_thinking(self) -> None:
        self.thinking = not self.thinking
        self._remember()

    def think(self, *, graph: bool | None = None) -> None:
        """Bring out the tools for thinking, with the graph or the nets if that is given."""
        self.thinking = True
        self.graph = self.graph if graph is None else graph
        self._remember()

    def _remember(self) -> None:
        for key, value in (("clock", self.clock), ("think", self.thinking), ("graph", self.graph)):
            self._settings.set(key, value)
        self.changed.emit()
