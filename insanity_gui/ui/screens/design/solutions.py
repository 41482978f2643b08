"""Browses a set's solutions, each as a tower and as cards for stacking the real thing."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from insanity_gui.language import tr
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.solver.answer import SolutionCount
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.dialog import Dialog
from insanity_gui.ui.kit.layouts import row
from insanity_gui.ui.kit.widgets import ActionButton, fit_on_screen
from insanity_gui.ui.screens.design.hold_cards import HoldCards
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.stack_view import StackView
from insanity_gui.wording.design import STACKING


class SolutionsDialog(Dialog):
    print_wanted = Signal(object)  # Slots get a tower.

    def __init__(self, parent: QWidget, puzzle: PuzzleSet, count: SolutionCount) -> None:
        super().__init__(parent, tr("How to stack it"), STACKING())
        towers = [found.tower for found in count.found]
        self._puzzle = puzzle
        self._towers = towers
        self._exact = count.exact
        self._index = 0
        self.stack = StackView(self._scene(), movable=False)
        self.cards = HoldCards(self._scene())
        self._previous = new_action(self, tr("Previous"), "Left", partial(self._go, -1))
        self._next = new_action(self, tr("Next"), "Right", partial(self._go, 1))
        if len(towers) > 1:
            for action in (self._previous, self._next):
                self.buttons.addButton(ActionButton(action), QDialogButtonBox.ButtonRole.ActionRole)
        self.add_button(tr("&Print…")).clicked.connect(self._print)
        body = row(self.stack, self.cards)
        body.setStretch(0, 2)
        body.setStretch(1, 3)
        self.body.addLayout(body)
        fit_on_screen(self, 860, 580)
        self.cards.setFocus()
        self._go(0)

    def _scene(self) -> Scene:
        return Scene(self._puzzle, Position.showing(self._puzzle, self._towers[self._index]))

    def _print(self) -> None:
        self.print_wanted.emit(self._towers[self._index])

    def _go(self, steps: int) -> None:
        self._index += steps
        count = len(self._towers)
        if self._exact:
            heading = tr("Solution {number} of {count}", number=self._index + 1, count=count)
        else:
            heading = tr(
                "Solution {number} of at least {count}", number=self._index + 1, count=count
            )
        self.heading.setText(heading)
        self._previous.setEnabled(self._index > 0)
        self._next.setEnabled(self._index < count - 1)
        for view in (self.stack, self.cards):
            view.show_scene(self._scene())
