"""A board in its panel. It turns the player's marks into commands."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.board import Board
from insanity_gui.game.coach import Coach
from insanity_gui.game.ghost import GhostStep
from insanity_gui.game.marking import Conclusion, Marker
from insanity_gui.game.state import Game, Move, Turned
from insanity_gui.puzzle.notes import Marked, Supposition
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.roles import DIRECTIONS
from insanity_gui.reasoning.focus import Focus, faces_of
from insanity_gui.reasoning.pages import StepPage
from insanity_gui.reasoning.teams import Team
from insanity_gui.ui.kit.widgets import Panel
from insanity_gui.ui.screens.play.board_actions import Command
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.ui.views.board.rows import RowsView
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.ui.views.board.view import BoardView
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording import board as wording

_coach_for = lru_cache(maxsize=1)(Coach)


class BoardPanel(Panel):
    def __init__(
        self, relay: AttemptRelay, options: ViewOptions, new_view: Callable[[BoardScene], BoardView]
    ) -> None:
        super().__init__()
        self._relay, self._options = relay, options
        # The marker is kept with the game and the options that it was made for, until they change.
        self._kept: tuple[Game, object, Marker] | None = None
        self.view = view = new_view(BoardScene(self.marker.board))
        self.body.setContentsMargins(10, 6, 4, 4)
        self.body.addWidget(view, 1)
        view.placed.connect(self.place)
        view.crossed.connect(self.cross_out)
        view.selected.connect(lambda piece: relay.send(Attempt.select, piece))
        view.turned.connect(lambda piece, turns: self.make([Turned(piece, turns)]))
        view.lens_chosen.connect(self.set_lens)
        view.team_studied.connect(lambda team: relay.attempt.preview_team(team))

    @property
    def lens(self) -> Team | None:
        return self._relay.attempt.lens

    @property
    def conclusion(self) -> Conclusion | None:
        shows_faults = self._options.shows_faults(self._relay.attempt)
        return self.marker.conclusion(self.lens) if shows_faults else None

    @property
    def marker(self) -> Marker:
        """The board of the game on show, which is kept so that hovering recounts nothing."""
        attempt = self._relay.attempt
        game, rules = attempt.shown, (attempt.challenge, attempt.automatic, attempt.slide is None)
        if not (self._kept and self._kept[0] is game and self._kept[1] == rules):
            self._kept = game, rules, attempt.marker_of(game)
        return self._kept[2]

    @property
    def ghost_step(self) -> GhostStep | None:
        attempt = self._relay.attempt
        if attempt.won or attempt.page or attempt.playing_back or not self._has_lesson:
            return None
        return self._coach.step_for(attempt.game, self.lens)

    @property
    def lesson_text(self) -> str:
        """The ghost hand's step, or else the level's own text."""
        attempt, challenge = self._relay.attempt, self._relay.attempt.challenge
        if step := self.ghost_step:
            return step.text
        if self._has_lesson and self._coach.has_been_left(attempt.game, self.lens):
            return wording.LESSON_LEFT(lesson=challenge.text)
        return challenge.text

    @property
    def _has_lesson(self) -> bool:
        """Whether the ghost hand teaches here. Its words are for dominoes and strips."""
        return bool(self._relay.attempt.challenge.aids.ghost) and isinstance(self.view, RowsView)

    @property
    def _coach(self) -> Coach:
        attempt = self._relay.attempt
        return _coach_for(attempt.challenge, attempt.game.restarted(), automatic=attempt.automatic)

    def place(self, piece: int, candidate: int) -> None:
        self.make(self.marker.place(piece, candidate), piece)

    def cross_out(self, piece: int, candidate: int) -> None:
        self.make(self.marker.cross_out(piece, candidate), piece)

    def make(self, moves: Sequence[Move], piece: int | None = None) -> None:
        self._relay.send(Attempt.make, *moves, selecting=piece)

    def set_lens(self, lens: Team | None) -> None:
        self._relay.send(Attempt.set_lens, lens)

    def show_scene(self, scene: Scene, pointed_at: frozenset[PieceFace]) -> Scene:
        """Draw the board, and return the scene for the views beside it."""
        attempt, board = self._relay.attempt, self.marker.board
        cubes = board.puzzle.shape.has_pairs
        if cubes and (step := self.ghost_step) and isinstance(mark := step.action, Marked):
            scene = replace(
                scene, lit=scene.lit or faces_of(board.options, mark.piece, mark.candidate)
            )
        shown = BoardScene(
            board,
            attempt.selected,
            self.lens if cubes and board.counting else None,
            lit=pointed_at,
            ticked=self.marker.ticked,
            shows_faults=self._options.shows_faults(attempt),
            parts=attempt.challenge.aids.board,
        )
        if isinstance(attempt.page, StepPage):
            shown = shown.with_page(attempt.page)
        elif conclusion := self.conclusion:
            guesses = (note for note in conclusion.guesses if isinstance(note, Marked))
            evidence = frozenset((mark.piece, mark.candidate) for mark in guesses)
            shown = replace(shown, focus=Focus(evidence=evidence, broken=True))
        scene = replace(scene, clashes=_settled_clashes(shown.board, scene))
        self.view.show_scene(replace(shown, clashes=scene.clashes))
        self.set_tone("trial" if shown.board.notes.depth else "")
        return scene

    def obey(self, command: Command, column: int | None) -> None:
        view, marker = self.view, self.marker
        if column is not None:
            if column >= len(view.in_cursor_order(view.scene.selected)):
                return
            view.put_cursor(column)
        match command:
            case Command.NEXT | Command.PREVIOUS:
                view.move_cursor(1 if command == Command.NEXT else -1)
            case Command.PLACE | Command.CROSS_OUT:
                view.activate(second_button=command == Command.CROSS_OUT)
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
                view.choose_colours()
            case Command.TURN_ALL_ROUND:
                self.make(marker.turn_all_round())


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
