"""A board with its lens and keys, on a game that is not saved."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from insanity_gui.game.marking import Marker
from insanity_gui.language import tr
from insanity_gui.reasoning.pages import StepPage
from insanity_gui.reasoning.teams import Team
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.widgets import Panel
from insanity_gui.ui.views.board.dominoes import DominoView
from insanity_gui.ui.views.board.scene import BoardScene


class PracticeBoard(Panel):
    moved = Signal(object)  # The signal gives the moves that the player wants to make.
    lens_changed = Signal()

    def __init__(self, owner: QWidget, marker: Marker) -> None:
        """Set up the board, with keys that work anywhere in `owner`."""
        super().__init__()
        self.marker, self._selected = marker, 0
        self.lens: Team | None = None
        self._page: StepPage | None = None
        self.view = DominoView(BoardScene(marker.board))
        self.body.addWidget(self.view, 1)
        self.view.placed.connect(self._place)
        self.view.crossed.connect(self._cross_out)
        self.view.selected.connect(self._select)
        self.view.lens_chosen.connect(self._set_lens)
        new = partial(new_action, owner)
        self.commands = [
            new(tr("Select the cube &above"), "Up", lambda: self._select(self._selected - 1)),
            new(tr("Select the cube be&low"), "Down", lambda: self._select(self._selected + 1)),
            new(tr("Ne&xt domino"), ("Shift+Right", "."), partial(self.view.move_cursor, 1)),
            new(tr("Pre&vious domino"), ("Shift+Left", ","), partial(self.view.move_cursor, -1)),
            new(tr("&Place it"), "Space", self.view.activate),
            new(
                tr("C&ross it out"),
                ("Backspace", "Del"),
                partial(self.view.activate, second_button=True),
            ),
            new(tr("&Choose among the colours"), "C", self.view.choose_colours),
            new(
                tr("Cl&ear the lens"),
                "Esc",
                self._clear,
            ),
        ]
        for column in range(9):
            new("", str(column + 1), partial(self._mark_at, column, crosses=False))
            new("", f"Alt+{column + 1}", partial(self._mark_at, column, crosses=True))
        self._select(0)

    def _mark_at(self, column: int, *, crosses: bool) -> None:
        if column < len(self.view.in_cursor_order(self._selected)):
            self.view.put_cursor(column)
            self.view.activate(second_button=crosses)

    def show_game(self, marker: Marker, page: StepPage | None) -> None:
        self.marker, self._page = marker, page
        self._select(self._selected)

    def _select(self, cube: int) -> None:
        board = self.marker.board
        self._selected = max(0, min(cube, len(board.puzzle) - 1))
        scene = BoardScene(board, self._selected, self.lens)
        scene = scene.with_page(self._page) if self._page else scene
        self.view.show_scene(scene)
        self.set_tone("trial" if scene.board.notes.depth else "")

    def _place(self, cube: int, candidate: int) -> None:
        self._selected = cube
        self.moved.emit(self.marker.place(cube, candidate))

    def _cross_out(self, cube: int, candidate: int) -> None:
        self._selected = cube
        self.moved.emit(self.marker.cross_out(cube, candidate))

    def _clear(self) -> None:
        if not self.view.stop_choosing_colours():
            self._set_lens(None)

    def _set_lens(self, lens: Team | None) -> None:
        self.lens = lens
        self.lens_changed.emit()
