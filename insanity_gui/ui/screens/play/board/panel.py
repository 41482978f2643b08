"""The board with its lens and its buttons. It turns the player's marks into commands."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QCursor

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.board import Board, Status
from insanity_gui.game.marking import Marker
from insanity_gui.game.state import Move
from insanity_gui.puzzle.notes import DIRECTIONS, Marked, candidate_of
from insanity_gui.puzzle.parts import CubePair, PieceFace
from insanity_gui.reasoning.options import mark_of
from insanity_gui.reasoning.pages import Focus, Point, StepPage
from insanity_gui.reasoning.teams import Team
from insanity_gui.ui.kit.actions import Menu
from insanity_gui.ui.kit.layouts import row
from insanity_gui.ui.kit.widgets import ActionButton, ElidedLabel, Panel
from insanity_gui.ui.screens.play.board.geometry import COLUMNS
from insanity_gui.ui.screens.play.board.lens import LensBar, toggled
from insanity_gui.ui.screens.play.board.scene import BoardScene
from insanity_gui.ui.screens.play.board.view import BoardView
from insanity_gui.ui.screens.play.board_actions import BoardActions
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording import board as wording


class BoardPanel(Panel):
    lens_changed = Signal()

    def __init__(self, relay: AttemptRelay, options: ViewOptions, actions: BoardActions) -> None:
        super().__init__()
        self._relay, self._options = relay, options
        self.lens: Team | None = None
        self._marker = Marker(relay.attempt.game, automatic=options.automatic)
        self.view, self.lens_bar = BoardView(BoardScene(self._marker.board)), LensBar()
        self._lens_text = ElidedLabel("", 0.92, muted=True)
        self.edge_menu = Menu("", self)
        buttons = [
            ActionButton(action, text, compact=True)
            for action, text in (
                (actions.suppose, "Suppose"),
                (actions.keep, "Keep"),
                (actions.take_back, "Take back"),
            )
        ]
        top = row(self.lens_bar, self._lens_text, *buttons, spacing=6)
        top.setStretch(1, 1)
        self.body.setContentsMargins(12, 8, 6, 4)
        top.setContentsMargins(0, 0, 8, 0)
        self.body.addLayout(top)
        self.body.addWidget(self.view, 1)
        self.view.placed.connect(self.place)
        self.view.crossed.connect(self.cross_out)
        self.view.selected.connect(lambda piece: relay.send(Attempt.select, piece))
        for source in (self.view, self.lens_bar):
            source.colour_clicked.connect(self._toggle_colour)

    @property
    def marker(self) -> Marker:
        """It is kept while the game is the same, so that hovering recounts nothing."""
        game, automatic = self._relay.attempt.game, self._options.automatic
        if self._marker.game is not game or self._marker.board.automatic != automatic:
            self._marker = Marker(game, automatic=automatic)
        return self._marker

    def place(self, piece: int, candidate: int) -> None:
        self.make(self.marker.place(piece, candidate), piece)

    def cross_out(self, piece: int, candidate: int) -> None:
        self.make(self.marker.cross_out(piece, candidate), piece)

    def make(self, moves: Sequence[Move], piece: int | None = None) -> None:
        self._relay.send(Attempt.make, *moves, selecting=piece)

    def set_lens(self, lens: Team | None) -> None:
        self.lens = lens
        self.lens_changed.emit()

    def offer_roles(self, cube: int, pair: int, steps: int) -> None:
        """A click on an edge of the graph asks which mark, so that none is made on the way."""
        self.edge_menu.clear()
        for placed in (True, False):
            for role in COLUMNS:
                mark = Marked(cube, candidate_of(pair, role), placed)
                status = self.marker.board.status(cube, mark.candidate)
                action = self.edge_menu.addAction(wording.edge_choice(mark))
                action.setCheckable(True)
                action.setChecked(status == (Status.PLACED if placed else Status.CROSSED_OUT))
                action.setEnabled(placed or status in (Status.OPEN, Status.CROSSED_OUT))
                use = self.place if placed and not action.isChecked() else self.cross_out
                action.triggered.connect(
                    partial(lambda run, *_: run(), partial(use, cube, mark.candidate))
                )
            self.edge_menu.addSeparator()
        self.edge_menu.popup(QCursor.pos())

    def show_scene(self, scene: Scene, pointed_at: frozenset[PieceFace]) -> Scene:
        """Returns the scene for the views beside it, with what the board knows."""
        page = self._relay.attempt.page
        page = page if isinstance(page, StepPage) else None
        board, focus, lens = self.marker.board, page.focus if page else Focus(), self.lens
        if page and page.trial:
            board = replace(board, notes=page.trial, automatic=False)
        if (
            page
            and focus.team
            and (page.point == Point.WHY or focus.team != Team(focus.team.colours[:1]))
        ):
            lens = focus.team
        cubes = board.puzzle.shape.has_pairs
        lens = lens if cubes else None
        scene = replace(scene, clashes=_settled_clashes(board, scene))
        trial = bool(page and page.trial)
        self.view.show_scene(
            BoardScene(
                board, self._relay.attempt.selected, lens, focus, pointed_at, scene.clashes, trial
            )
        )
        self.lens_bar.show_lens(board.puzzle, lens)
        self.lens_bar.setVisible(cubes)
        self._lens_text.setText(wording.lens_text(board.puzzle, lens) if cubes else "")
        self.set_tone("trial" if board.notes.depth else "")
        return _with_marks(scene, board) if cubes else scene

    def _toggle_colour(self, colour: int, against: bool) -> None:
        self.set_lens(toggled(self.lens, colour, against=against))


def _settled_clashes(board: Board, scene: Scene) -> frozenset[PieceFace]:
    """A clash means nothing until both pieces have what shows there decided."""
    clashes, shape = set[PieceFace](), board.puzzle.shape
    for side, slot in enumerate(scene.solid.side_slots):
        place = DIRECTIONS[side % 2] if shape.has_pairs else side
        by_colour: dict[int, list[PieceFace]] = {}
        for piece in scene.position.stack:
            face = PieceFace(piece, scene.face_in(piece, slot))
            if face in scene.clashes and board.is_decided(piece, place) and board.is_in_line(piece):
                by_colour.setdefault(board.puzzle.pieces[piece][face.face], []).append(face)
        clashes.update(face for faces in by_colour.values() if len(faces) > 1 for face in faces)
    return frozenset(clashes)


def _with_marks(scene: Scene, board: Board) -> Scene:
    """For the graph."""
    known = {
        CubePair(cube, pair): mark
        for cube, left in enumerate(board.state)
        for pair in range(3)
        if (mark := mark_of(left, pair))
    }
    meant = board.meant.state
    supposed = frozenset(
        at for at, mark in known.items() if mark_of(meant[at.piece], at.pair) != mark
    )
    return replace(scene, marks=known, flagged=board.flagged_pairs, supposed=supposed)
