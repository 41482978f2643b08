"""What the window knows of a screen."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.kit.widgets import ElidedLabel, Menus, column, row

Section = tuple[str, Sequence[tuple[str, str]]]  # of the controls overview: (input, effect) rows


class Screen(QWidget):
    handed_over = Signal(str, object)  # the name of another screen, and a set for it
    changed = Signal()
    replaced = Signal(str)  # its set is now another one altogether, with news of that
    gestures: Sequence[Section] = ()

    def __init__(self) -> None:
        super().__init__()
        self.title, self.subtitle = ElidedLabel("", 1.7, bold=True), ElidedLabel(muted=True)
        self.navigation = row(spacing=0)  # the window fills it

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

    def menus(self) -> Menus:
        raise NotImplementedError

    def frame(self, buttons: Sequence[QWidget], body: QLayout) -> None:
        """Put the header over the body."""
        top = row(self.navigation, self.title, *buttons, spacing=6)
        top.insertSpacing(1, 8)
        top.setStretch(2, 1)
        layout = column(column(top, self.subtitle, spacing=4), body)
        layout.setStretch(1, 1)
        self.setLayout(layout)
