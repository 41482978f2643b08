"""The board with its lens and its buttons. It turns the player's marks into commands."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from PySide6.QtGui import QCursor

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.board import Board, Status
from insanity_gui.game.challenge import BoardParts
from insanity_gui.game.coach import Coach
from insanity_gui.game.ghost import GhostStep
from insanity_gui.game.marking import Conclusion, Marker
from insanity_gui.game.state import Game, Move
from insanity_gui.puzzle.notes import DIRECTIONS, Marked, Supposition, candidate_of
from insanity_gui.puzzle.parts import CubePair, PieceFace
from insanity_gui.reasoning.options import CubeOptions, mark_of
from insanity_gui.reasoning.pages import Focus, StepPage, faces_of
from insanity_gui.reasoning.teams import Team
from insanity_gui.ui.kit.actions import Menu
from insanity_gui.ui.kit.layouts import row
from insanity_gui.ui.kit.widgets import ActionButton, ElidedLabel, Panel
from insanity_gui.ui.screens.play.board_actions import BoardActions, Command
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.ui.views.board.geometry import COLUMNS
from insanity_gui.ui.views.board.lens import LensBar, toggled
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.ui.views.board.view import BoardView
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording import board as wording

_coach_for = lru_cache(maxsize=1)(Coach)


class BoardPanel(Panel):
    def __init__(self, relay: AttemptRelay, options: ViewOptions, actions: BoardActions) -> None:
        super().__init__()
        self._relay, self._options = relay, options
        self._kept: tuple[Game, object, Marker] | None = None  # The marker is kept with its inputs.
        self.view, self.lens_bar = BoardView(BoardScene(self.marker.board)), LensBar()
        self._lens_text = ElidedLabel("", 0.92, muted=True)
        self.edge_menu = Menu("", self)
        self.buttons = buttons = [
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
        actions.commanded.connect(self._obey)
        self.view.placed.connect(self.place)
        self.view.crossed.connect(self.cross_out)
        self.view.selected.connect(lambda piece: relay.send(Attempt.select, piece))
        for source in (self.view, self.lens_bar):
            source.colour_clicked.connect(self._toggle_colour)

    @property
    def lens(self) -> Team | None:
        return self._relay.attempt.lens

    @property
    def conclusion(self) -> Conclusion | None:
        shows_faults = self._options.shows_faults(self._relay.attempt)
        return self.marker.conclusion(self.lens) if shows_faults else None

    @property
    def marker(self) -> Marker:
        """Return the marker of the game on show, cached so that hovering recounts nothing."""
        challenge, game = self._relay.attempt.challenge, self._relay.attempt.shown
        automatic = self._options.automatic and self._relay.attempt.argument_step is None
        if not (self._kept and self._kept[0] is game and self._kept[1] == (challenge, automatic)):
            marker = challenge.goal.marker(game, automatic=automatic)
            if challenge.aids.hidden_first and _says_nothing_of_directions(marker.board):
                marker.board = replace(marker.board, only_hidden=True)
            self._kept = game, (challenge, automatic), marker
        return self._kept[2]

    @property
    def ghost_step(self) -> GhostStep | None:
        attempt = self._relay.attempt
        if attempt.won or attempt.page or attempt.playing_back:
            return None
        return (
            self._coach.step_for(attempt.game, self.lens) if attempt.challenge.aids.ghost else None
        )

    @property
    def lesson_text(self) -> str:
        """Return the text of the ghost hand's step, or else the level's own text."""
        attempt, challenge = self._relay.attempt, self._relay.attempt.challenge
        if step := self.ghost_step:
            return step.text
        is_taught = challenge.aids.ghost and not attempt.won
        if is_taught and self._coach.has_been_left(attempt.game, self.lens):
            return wording.LESSON_LEFT.format(lesson=challenge.text)
        return challenge.text

    @property
    def _coach(self) -> Coach:
        attempt = self._relay.attempt
        return _coach_for(
            attempt.challenge, attempt.game.restarted(), automatic=self._options.automatic
        )

    def place(self, piece: int, candidate: int) -> None:
        self.make(self.marker.place(piece, candidate), piece)

    def cross_out(self, piece: int, candidate: int) -> None:
        self.make(self.marker.cross_out(piece, candidate), piece)

    def make(self, moves: Sequence[Move], piece: int | None = None) -> None:
        self._relay.send(Attempt.make, *moves, selecting=piece)

    def set_lens(self, lens: Team | None) -> None:
        self._relay.send(Attempt.set_lens, lens)

    def offer_roles(self, cube: int, pair: int, steps: int) -> None:
        """Offer a menu of an edge's marks, since cycling through them would make unwanted ones."""
        self.edge_menu.clear()
        for placed in (True, False):
            for role in COLUMNS:
                mark = Marked(cube, candidate_of(pair, role), placed)
                status = self.marker.board.status(cube, mark.candidate)
                is_made = status == (Status.PLACED if placed else Status.CROSSED_OUT)
                click = self.place if placed and not is_made else self.cross_out
                run = partial(click, cube, mark.candidate)
                action = self.edge_menu.addAction(wording.edge_choice(mark), run)
                action.setCheckable(True)
                action.setChecked(is_made)
                action.setEnabled(placed or status in (Status.OPEN, Status.CROSSED_OUT))
            self.edge_menu.addSeparator()
        self.edge_menu.popup(QCursor.pos())

    def show_scene(self, scene: Scene, pointed_at: frozenset[PieceFace]) -> Scene:
        """Draw the board, and return the scene for the views beside it, with its marks."""
        attempt, board = self._relay.attempt, self.marker.board
        cubes = board.puzzle.shape.has_pairs
        if cubes and (step := self.ghost_step) and isinstance(mark := step.action, Marked):
            pair = faces_of(board.options, mark.piece, mark.candidate)
            scene = replace(scene, lit=scene.lit or pair)
        lens = self.lens if cubes and board.counting else None
        shown = BoardScene(board, attempt.selected, lens, lit=pointed_at, ticked=self.marker.ticked)
        shown = replace(shown, shows_faults=self._options.shows_faults(attempt))
        if isinstance(attempt.page, StepPage):
            shown = shown.with_page(attempt.page)
        elif conclusion := self.conclusion:
            guesses = (note for note in conclusion.guesses if isinstance(note, Marked))
            evidence = frozenset((mark.piece, mark.candidate) for mark in guesses)
            shown = replace(shown, focus=Focus(evidence=evidence, broken=True))
        scene = replace(scene, clashes=_settled_clashes(shown.board, scene))
        self.view.show_scene(replace(shown, clashes=scene.clashes))
        self._show_tools(shown)
        scene = _with_marks(scene, shown.board) if cubes else scene
        return scene if shown.shows_faults else replace(scene, flagged=frozenset())

    def _obey(self, command: Command, column: int | None) -> None:
        view, marker = self.view, self.marker
        if column is not None:
            if column >= 3 * len(view.places.columns):
                return
            view.put_cursor(column)
        match command:
            case Command.NEXT | Command.PREVIOUS:
                view.move_cursor(1 if command == Command.NEXT else -1)
            case Command.PLACE:
                self.place(*view.at_cursor)
            case Command.CROSS_OUT:
                self.cross_out(*view.at_cursor)
            case Command.RULE_OUT_STANCE:
                piece, board = self._relay.attempt.selected, marker.board
                option = board.options.option_of(piece, board.orientations[piece])
                self.cross_out(piece, option.bit_length() - 1)
            case Command.SUPPOSE | Command.KEEP:
                self.make([Supposition.BEGIN if command == Command.SUPPOSE else Supposition.KEEP])
            case Command.TAKE_BACK:
                self.make(marker.take_back())
            case Command.RULE_OUT_SUPPOSED:
                found = marker.conclusion(self.lens)
                self.make((found and found.moves) or marker.take_back(crossing_out=True))
            case Command.CHOOSE_COLOURS:
                self.lens_bar.buttons[0].setFocus()
            case Command.TURN_ALL_ROUND:
                self.make(marker.turn_all_round())

    def _show_tools(self, shown: BoardScene) -> None:
        challenge, board = self._relay.attempt.challenge, shown.board
        has_lens = challenge.aids.board >= BoardParts.LENS or self.lens is not None
        has_lens = has_lens and board.puzzle.shape.has_pairs and board.counting
        self.lens_bar.show_lens(board.puzzle, shown.lens)
        self.lens_bar.setVisible(has_lens)
        self._lens_text.setText(wording.lens_text(board.puzzle, shown.lens) if has_lens else "")
        can_suppose = challenge.aids.board >= BoardParts.SUPPOSING or bool(
            self.marker.board.notes.depth
        )
        suppose, keep, take_back = self.buttons
        suppose.setVisible(can_suppose)
        keep.setVisible(can_suppose and not challenge.goal.checks_marks)
        take_back.setVisible(can_suppose)
        self.set_tone("trial" if board.notes.depth else "")

    def _toggle_colour(self, colour: int, against: bool) -> None:
        self.set_lens(toggled(self.marker.board.puzzle, self.lens, colour, against=against))


def _says_nothing_of_directions(board: Board) -> bool:
    return isinstance(board.options, CubeOptions) and board.options.is_symmetric(board.noted_state)


def _settled_clashes(board: Board, scene: Scene) -> frozenset[PieceFace]:
    """Return the clashes between pieces for which the board has decided what shows there."""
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
    """Add the board's marks to a scene, for the graph to draw."""
    known = {
        CubePair(cube, pair): mark
        for cube, left in enumerate(board.state)
        for pair in range(3)
        if (mark := mark_of(left, pair)) and not board.puzzle.is_left_out(cube)
    }
    meant = board.meant.state
    supposed = frozenset(
        at for at, mark in known.items() if mark_of(meant[at.piece], at.pair) != mark
    )
    return replace(scene, marks=known, flagged=board.flagged_pairs, supposed=supposed)
