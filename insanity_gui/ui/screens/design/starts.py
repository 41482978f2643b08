"""The three ways to begin, which a blank draft shows in place of its piece."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from insanity_gui.language import tr
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.layouts import column
from insanity_gui.ui.kit.tiles import Tile
from insanity_gui.ui.views import ideas


class Starts(QWidget):
    classic_chosen = Signal()
    generated_chosen = Signal()
    blank_chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        offers = (
            (
                self.classic_chosen,
                tr("Start from the classic"),
                tr("Change the set of 1967"),
                ideas.OWN,
            ),
            (
                self.generated_chosen,
                tr("Start from a generated set"),
                tr("It has exactly one solution"),
                ideas.WILDCARD,
            ),
            (
                self.blank_chosen,
                tr("Start from blank"),
                tr("Pick a colour, and paint the faces"),
                ideas.BLANK_CUBE,
            ),
        )
        tiles = [
            Tile(new_action(self, "", "", chosen.emit), title, about, picture)
            for chosen, title, about, picture in offers
        ]
        self.setLayout(column(*tiles))
