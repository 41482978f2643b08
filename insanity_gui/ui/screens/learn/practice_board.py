"""A board with its lens and keys, on a game that is not saved."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from insanity_gui.game.marking import Marker
from insanity_gui.reasoning.pages import StepPage
from insanity_gui.reasoning.teams import Team
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.layouts import row
from insanity_gui.ui.kit.widgets import ElidedLabel, Panel
from insanity_gui.ui.views.board.lens import LensBar, toggled
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.ui.views.board.view import BoardView
from insanity_gui.wording.board import lens_text


class PracticeBoard(Panel):
    moved = Signal(object)  # The signal gives the moves that the player wants to make.
    lens_changed = Signal()

    def __init__(self, owner: QWidget, marker: Marker) -> None:
        """Set up the board, with keys that work anywhere in `owner`."""
        super().__init__()
        self.marker, self._selected = marker, 0
        self.lens: Team | None = None
        self._page: StepPage | None = None
        self.view, self.lens_bar = BoardView(BoardScene(marker.board)), LensBar()
        self._lens_text = ElidedLabel("", 0.92, muted=True)
        top = row(self.lens_bar, self._lens_text, spacing=6)
        top.setStretch(1, 1)
        self.body.addLayout(top)
        self.body.addWidget(self.view, 1)
        self.view.placed.connect(self._place)
        self.view.crossed.connect(self._cross_out)
        self.view.selected.connect(self._select)
        for source in (self.view, self.lens_bar):
            source.colour_clicked.connect(self._toggle_colour)
        new = partial(new_action, owner)
        self.commands = [
            new("Select the cube &above", "Up", lambda: self._select(self._selected - 1)),
            new("Select the cube be&low", "Down", lambda: self._select(self._selected + 1)),
            new("Ne&xt domino", ("Shift+Right", "."), partial(self.view.move_cursor, 1)),
            new("Pre&vious domino", ("Shift+Left", ","), partial(self.view.move_cursor, -1)),
            new("&Place it", "Space", lambda: self._place(*self.view.at_cursor)),
            new(
                "C&ross it out", ("Backspace", "Del"), lambda: self._cross_out(*self.view.at_cursor)
            ),
            new("&Choose colours for the lens", "C", self.lens_bar.buttons[0].setFocus),
        ]
        self._select(0)

    def show_game(self, marker: Marker, page: StepPage | None) -> None:
        self.marker, self._page = marker, page
        self._select(self._selected)

    def _select(self, cube: int) -> None:
        board = self.marker.board
        self._selected = max(0, min(cube, len(board.puzzle) - 1))
        scene = BoardScene(board, self._selected, self.lens)
        scene = scene.with_page(self._page) if self._page else scene
        self.view.show_scene(scene)
        self.lens_bar.show_lens(board.puzzle, scene.lens)
        self._lens_text.setText(lens_text(board.puzzle, scene.lens))
        self.set_tone("trial" if scene.board.notes.depth else "")

    def _place(self, cube: int, candidate: int) -> None:
        self._selected = cube
        self.moved.emit(self.marker.place(cube, candidate))

    def _cross_out(self, cube: int, candidate: int) -> None:
        self._selected = cube
        self.moved.emit(self.marker.cross_out(cube, candidate))

    def _toggle_colour(self, colour: int, against: bool) -> None:
        self.lens = toggled(self.marker.board.puzzle, self.lens, colour, against=against)
        self.lens_changed.emit()
