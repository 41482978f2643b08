"""Everything that the keys, menus and buttons of the play screen can do."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.state import Placed, Turned
from insanity_gui.language import tr, tr_context, tr_later
from insanity_gui.puzzle.geometry import Axis
from insanity_gui.puzzle.sets import MAX_PIECES
from insanity_gui.puzzle.solid import Turn
from insanity_gui.ui.kit.actions import Menus, new_action
from insanity_gui.ui.kit.screen import Section
from insanity_gui.ui.screens.play import board_actions
from insanity_gui.ui.screens.play.board_actions import BoardActions
from insanity_gui.ui.screens.play.hint_requests import HintRequests
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.ui.views.stack.stack_view import StackView
from insanity_gui.wording.play import TURN_KEYS, TURN_NAMES

PIECE_MENU, THINK_MENU = tr_later("&Piece"), tr_later("&Think")


def gestures() -> Sequence[Section]:
    return (
        (
            tr("Mouse"),
            (
                (tr("Drag a piece sideways"), tr("Spin it")),
                (tr("Drag it up or down"), tr("Tip or roll it, by the face that you hold")),
                (tr("Drag its number"), tr("Move it in the stack, or out to the table and back")),
                (tr("Click an unfolded face"), tr("Bring that face to the front")),
                (tr("Drag the background"), tr("Look round the stack")),
                (tr("Wheel"), tr("Zoom. With Shift, scroll a tall stack")),
            ),
        ),
        (tr("The board"), board_actions.gestures()),
        (
            tr("Anywhere"),
            (
                (tr_context("key", "Enter"), tr("Follow the hint")),
                (
                    tr_context("key", "Esc"),
                    tr("Let go of a piece, put the hint away, or clear the lens"),
                ),
                (tr_context("key", "Tab"), tr("Go to the next button")),
            ),
        ),
    )


class PlayActions:
    def __init__(
        self,
        owner: QWidget,
        relay: AttemptRelay,
        hints: HintRequests,
        options: ViewOptions,
        board: BoardActions,
        stack: Callable[[], StackView],
    ) -> None:
        new = partial(new_action, owner)
        self._relay, self._options, self._board = relay, options, board
        self.undo = new(tr("&Undo"), "Ctrl+Z", partial(relay.send, Attempt.undo))
        self.redo = new(tr("&Redo"), ("Ctrl+Shift+Z", "Ctrl+Y"), partial(relay.send, Attempt.redo))
        self.restart = new(tr("Res&tart"), "Ctrl+R", partial(relay.send, Attempt.restart))
        self.shuffle = new(tr("&Shuffle"), "Ctrl+Shift+R", partial(relay.send, Attempt.shuffle))
        self.hint = new(tr("&Hint"), "H", hints.hint)
        self.next_turn = new(tr("Just the &next turn"), "N", hints.next_turn)
        self.solution = new(tr("Show s&olution"), "Ctrl+Shift+H", hints.show_solution)
        self.new_puzzle = new(tr("New &puzzle…"), "Ctrl+G")
        self.argument = new(tr("Step through the &argument"), "Ctrl+E")
        self.other_game = new(tr("Resume another &window's game of this set"), "")

        self.turns = {
            turn: new(TURN_NAMES[turn](), keys, partial(self._turn, turn))
            for turn, keys in TURN_KEYS.items()
        }
        self.swaps = {
            Axis.TIP: new(tr("Swap &front and back"), "F", partial(self._swap, Turn.TIP_FORWARD)),
            Axis.ROLL: new(tr("Swap &left and right"), "L", partial(self._swap, Turn.ROLL_RIGHT)),
        }
        self.move_up = new(tr("Move &up"), "Shift+Up", partial(self._move, -1))
        self.move_down = new(tr("Move &down"), "Shift+Down", partial(self._move, 1))
        self.aside = new(
            tr("Set &aside or bring back"), "X", partial(relay.send, Attempt.toggle_aside)
        )
        self._select = [
            new(text, keys, partial(self._select_by, steps))
            for text, keys, steps in (
                (tr("Select the one above"), "Up", -1),
                (tr("Select the one below"), "Down", 1),
                (tr("Select ten above"), "PgUp", -10),
                (tr("Select ten below"), "PgDown", 10),
                (tr("Select the first"), "Home", -MAX_PIECES),
                (tr("Select the last"), "End", MAX_PIECES),
            )
        ]
        self._view = [
            new(tr("&Reset the view"), "0", lambda: stack().reset_view()),
            new(tr("Zoom &in"), ("+", "="), lambda: stack().zoom(1)),
            new(tr("Zoom &out"), "-", lambda: stack().zoom(-1)),
            new(tr("Look round to the left"), "Ctrl+Left", lambda: stack().orbit(30, 0)),
            new(tr("Look round to the right"), "Ctrl+Right", lambda: stack().orbit(-30, 0)),
            new(tr("Look from higher up"), "Ctrl+Up", lambda: stack().orbit(0, 10)),
            new(tr("Look from lower down"), "Ctrl+Down", lambda: stack().orbit(0, -10)),
        ]
        self.clock = new(tr("Show the &clock"), "T", options.toggle_clock)
        self.algebra = new(tr("&My turns of this cube as algebra"), "Ctrl+T")
        self.check = new(tr("&Check now"), "Ctrl+K", partial(relay.send, Attempt.check))
        self.checks_live = new(tr("Show clashes as I &play"), "", options.toggle_checking)
        for action in (self.clock, self.checks_live):
            action.setCheckable(True)

    def menus(self) -> Menus:
        moves: list[QAction] = [self.move_up, self.move_down, self.aside]
        return {
            tr("&Game"): [
                [self.new_puzzle],
                [self.undo, self.redo],
                [self.restart, self.shuffle, self.other_game],
                [self.check, self.hint, self.next_turn, self.solution, self.argument],
            ],
            PIECE_MENU(): [
                list(self.turns.values()),
                list(self.swaps.values()),
                moves,
                self._select,
            ],
            THINK_MENU(): [*self._board.menu(), [self.algebra]],
            tr("&View"): [self._view, [self.clock, self.checks_live]],
        }

    def refresh(self) -> None:
        attempt, options = self._relay.attempt, self._options
        game, solid = attempt.game, attempt.game.puzzle.shape.solid
        self.undo.setEnabled(attempt.history.can_undo)
        self.redo.setEnabled(attempt.history.can_redo)
        self.restart.setEnabled(game != game.restarted())
        self.shuffle.setEnabled(attempt.challenge.aids.can_shuffle)
        for action in (self.hint, self.next_turn, self.solution):
            action.setEnabled(attempt.challenge.aids.hints and not attempt.won)
        self.next_turn.setVisible(not self._relay.hides_verdict)
        self.argument.setEnabled(attempt.won and bool(attempt.analysis.argument))
        for turn, action in self.turns.items():
            action.setVisible(turn in solid.turns)
        for axis, action in self.swaps.items():
            action.setVisible(axis in solid.steps)
        self.algebra.setVisible(game.puzzle.shape.has_pairs)
        stack = game.position.stack
        self.move_up.setEnabled(attempt.selected in stack[1:])
        self.move_down.setEnabled(attempt.selected in stack[:-1])
        self.clock.setChecked(options.clock)
        self.checks_live.setChecked(options.checks_live)
        self.check.setVisible(not options.checks_live)

    def _select_by(self, steps: int) -> None:
        attempt = self._relay.attempt
        order = attempt.game.position.order
        place = max(0, min(len(order) - 1, order.index(attempt.selected) + steps))
        self._relay.send(Attempt.select, order[place])

    def _turn(self, *turns: Turn) -> None:
        attempt = self._relay.attempt
        pages = {Turn.SPIN_LEFT: -1, Turn.SPIN_RIGHT: 1}.get(turns[0])
        if pages and attempt.slide is not None:  # Left and Right step through it.
            self._relay.send(Attempt.show_slide, max(0, attempt.slide + pages))
        else:
            self._relay.send(Attempt.make, Turned(attempt.selected, turns))

    def _swap(self, turn: Turn) -> None:
        """Turn the selected piece half way round, which is two turns for a cube."""
        step = self._relay.attempt.game.puzzle.shape.solid.steps[turn.axis]
        self._turn(*[turn] * round(180 / step))

    def _move(self, places: int) -> None:
        piece, stack = self._relay.attempt.selected, self._relay.attempt.game.position.stack
        if piece in stack:
            self._relay.send(Attempt.make, Placed(piece, stack.index(piece) + places))
