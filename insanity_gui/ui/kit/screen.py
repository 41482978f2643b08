"""What the window knows of a screen."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.kit.actions import Menus
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.widgets import ElidedLabel

PLAY, DESIGN, LEARN, LIBRARY = "Play", "Design", "Learn", "Library"
ALGEBRA, CODEBREAKER = "Turn algebra", "Codebreaker"
Section = tuple[str, Sequence[tuple[str, str]]]  # of the controls overview: (input, effect) rows


class Screen(QWidget):
    handed_over = Signal(str, object)  # the name of another screen, and a set for it
    changed = Signal()
    replaced = Signal(str)  # its set is now another one altogether, with news of that
    revealed = Signal(object)  # a solution of this set is on show
    told = Signal(str)  # good news for the window's notice
    gestures: Sequence[Section] = ()
    manual = "playing"  # the page about it
    shows_a_set = True  # only such a screen has a `puzzle`, and can `open` one

    def __init__(self) -> None:
        super().__init__()
        self.title, self.subtitle = ElidedLabel("", 1.4, bold=True), ElidedLabel(muted=True)
        self.main_view: QWidget = self  # where the keyboard starts
        self.navigation = row(spacing=14)  # the window puts its places first

    @property
    def puzzle(self) -> PuzzleSet:
        raise NotImplementedError

    @staticmethod
    def refusal(puzzle: PuzzleSet) -> str | None:
        """Why this screen cannot take a set, if it cannot."""
        return None

    def settled_puzzle(self) -> PuzzleSet:
        """The set, including whatever is still being typed."""
        return self.puzzle

    def open(self, puzzle: PuzzleSet) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        """The way that faces look has changed."""
        for widget in self.findChildren(QWidget):
            QWidget.update(widget)  # an item view's own takes an index

    def menus(self) -> Menus:
        raise NotImplementedError

    def frame(self, buttons: Sequence[QWidget], body: QLayout) -> None:
        """Put the header over the body."""
        top = row(self.navigation, STRETCH, *buttons, spacing=6)
        heading = row(self.title, self.subtitle, spacing=14)
        heading.setStretch(1, 1)
        layout = column(column(top, heading, spacing=4), body, spacing=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
