"""One cube, which makes the turns that are typed, one at a time."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.solid import Turn
from insanity_gui.teaching.turn_algebra import Word, game_turns
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.display import display
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.widgets import ActionButton
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.stack_view import StackView

_TURN_MS = 650
_MOST_PLAYED = 40  # Of a longer sequence, only the end is played.


class TurningCube(QWidget):
    def __init__(self, owner: QWidget, cube: PuzzleSet) -> None:
        super().__init__()
        self.stack = StackView(Scene.as_listed(cube), movable=False)
        self.stack.setMinimumSize(100, 100)
        self._turns: list[Turn] = []
        self._made = 0  # The cube shows this many of the turns.
        self.timer = QTimer(self, interval=_TURN_MS)
        self.timer.timeout.connect(lambda: self._show(self._made + 1))
        self.replay = new_action(owner, tr("&Play the turns again"), "F5", self._replay)
        button = ActionButton(self.replay, tr_context("animation", "Play again"), compact=True)
        layout = column(self.stack, row(STRETCH, button, STRETCH))
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def show_turns(self, cube: PuzzleSet, word: Word) -> None:
        """Play turns that were added to the end, and make any other change at once."""
        turns = [turn for name in word for turn in game_turns(name)]
        if cube is not self.stack.scene.puzzle:
            self.stack.show_scene(Scene.as_listed(cube))
            self._turns, self._made = turns, 0
            self._replay()
        elif turns != self._turns:
            is_longer = turns[: self._made] == self._turns[: self._made]
            self._turns = turns
            self._show(self._made + 1 if is_longer and not display.reduced_motion else len(turns))

    def _replay(self) -> None:
        self._show(0)

    def _show(self, made: int) -> None:
        count, cube = len(self._turns), self.stack.scene.puzzle
        self._made = min(count, max(made, count - _MOST_PLAYED))
        position = Position.as_listed(1).turned(cube.shape.solid, 0, self._turns[: self._made])
        coming = (0, self._turns[self._made]) if self._made < count else None
        self.stack.show_scene(Scene(cube, position, arrow=coming))
        if coming:
            self.timer.start()
        else:
            self.timer.stop()
