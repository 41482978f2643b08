"""Shows where a student left a puzzle: their marks on the board, beside their stack."""

from PySide6.QtWidgets import QWidget

from insanity_gui.game.challenge import BoardParts
from insanity_gui.game.student_results import LastPosition
from insanity_gui.puzzle.position import clashing_faces
from insanity_gui.ui.kit.dialog import Dialog
from insanity_gui.ui.kit.layouts import row
from insanity_gui.ui.kit.widgets import fit_on_screen
from insanity_gui.ui.views.board.dominoes import DominoView
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.ui.views.board.strips import StripsView
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.stack_view import StackView


class PositionDialog(Dialog):
    """The position cannot be changed, so that the teacher's own game of the puzzle is kept."""

    def __init__(self, parent: QWidget, title: str, about: str, position: LastPosition) -> None:
        super().__init__(parent, title, about)
        game, goal = position
        clashes = clashing_faces(game.puzzle, game.position, goal.check(game))
        view = DominoView if game.puzzle.shape.has_pairs else StripsView
        self.board = view(
            BoardScene(goal.marker(game).board, -1, clashes=clashes, parts=BoardParts.DIRECTIONS)
        )
        self.stack = StackView(Scene(game.puzzle, game.position, clashes=clashes), movable=False)
        both = row(self.board, self.stack)
        both.setStretch(0, 7)
        both.setStretch(1, 3)
        self.body.addLayout(both)
        fit_on_screen(self, 1100, 640)
