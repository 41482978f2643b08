"""Defines the keys and menu items of the board. Any that makes a mark brings the board out."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge, ModeId
from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.notes import Locked
from insanity_gui.ui.kit.actions import new_action, one_of
from insanity_gui.ui.screens.play.mode import Mode
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import Beside, ViewOptions

_MOST_IN_A_GRAPH = 16


class Command(Enum):
    """An action whose effect depends on the board's cursor or lens."""

    NEXT = auto()
    PREVIOUS = auto()
    PLACE = auto()
    CROSS_OUT = auto()
    RULE_OUT_STANCE = auto()
    SUPPOSE = auto()
    KEEP = auto()
    TAKE_BACK = auto()
    RULE_OUT_SUPPOSED = auto()
    CHOOSE_COLOURS = auto()
    TURN_ALL_ROUND = auto()


def gestures() -> tuple[tuple[str, str], ...]:
    return (
        (tr("Click a domino"), tr("Place it, or turn it round if it is placed")),
        (tr("Right-click it, or hold"), tr("Cross it out, or take its mark back")),
        (tr("1 to 9"), tr("Click that domino of the selected cube, counting from the left")),
        (tr("Alt+1 to Alt+9"), tr("Right-click it")),
        (tr("Click a colour"), tr("Count it in the lens. A right click counts it as −1")),
        (
            tr("Point at a colour"),
            tr("Preview the gauges with it, or see which prisms can bring it"),
        ),
        (
            tr("C, then Tab and Space"),
            tr("The same from the keyboard. Shift+Space counts it as −1"),
        ),
        (tr("Click an edge of the graph"), tr("Put it in the role that is chosen above")),
        (tr("Drag a strip, or click it"), tr("Slide it, or place it as it stands")),
    )


def has_graph(challenge: Challenge) -> bool:
    """Say whether a set can be played as a graph, which needs the directions and few cubes."""
    puzzle = challenge.puzzle
    is_small = max(len(puzzle), len(puzzle.face_counts)) <= _MOST_IN_A_GRAPH
    return puzzle.shape.has_pairs and is_small and not challenge.aids.hidden_first


def mode_for(challenge: Challenge, wanted: ModeId) -> ModeId:
    return ModeId.BOARD if wanted == ModeId.GRAPH and not has_graph(challenge) else wanted


class BoardActions(QObject):
    commanded = Signal(object, object)  # Slots get a command, and any column for the cursor.

    def __init__(self, owner: QWidget, relay: AttemptRelay, options: ViewOptions) -> None:
        super().__init__(owner)
        self._relay, self._options = relay, options
        new = partial(new_action, owner)

        def command(
            text: str, keys: str | tuple[str, ...], which: Command, column: int | None = None
        ) -> QAction:
            return new(text, keys, partial(self._send, which, column))

        self.show = new(tr("To the &board and back"), "M", options.toggle_board)
        self.modes = {
            mode: new(text, key, partial(options.choose_mode, mode))
            for mode, text, key in (
                (ModeId.HANDS, tr_context("mode", "&Hands"), ""),
                (ModeId.BOARD, tr_context("mode", "&Dominoes"), ""),
                (ModeId.GRAPH, tr_context("mode", "&Graph"), "G"),
            )
        }
        one_of(owner, list(self.modes.values()))
        self.beside = {
            which: new(text, key, partial(options.show_board, which))
            for which, text, key in (
                (Beside.STACK, tr_context("view", "Stac&k"), "V"),
                (Beside.SIDES, tr_context("view", "S&ides"), "I"),
                (Beside.NETS, tr_context("view", "&Nets"), "U"),
            )
        }
        one_of(owner, list(self.beside.values()))
        self._cursor = [
            command(tr("Ne&xt domino"), ("Shift+Right", "."), Command.NEXT),
            command(tr("Pre&vious domino"), ("Shift+Left", ","), Command.PREVIOUS),
            command(tr("&Place it, or turn it round"), "Space", Command.PLACE),
            command(tr("Cross it o&ut, or take it back"), ("Backspace", "Del"), Command.CROSS_OUT),
        ]
        self._by_number = [
            command("", f"{alt}{column + 1}", which, column)
            for alt, which in (("", Command.PLACE), ("Alt+", Command.CROSS_OUT))
            for column in range(9)
        ]
        self.rule_out = command(tr("Cross &out this way to stand"), "1", Command.RULE_OUT_STANCE)
        self.lock = new(tr("&Lock or unlock"), "K", self._toggle_lock)
        self.suppose = command(tr("&Suppose"), "P", Command.SUPPOSE)
        self.keep = command(tr("K&eep the trial marks"), "E", Command.KEEP)
        self.take_back = command(tr("&Take them back"), "B", Command.TAKE_BACK)
        self.rule_out_supposed = command(
            tr("Take back &and cross it out"), "Shift+B", Command.RULE_OUT_SUPPOSED
        )
        self.lens = command(tr("&Choose among the colours"), "C", Command.CHOOSE_COLOURS)
        self.automatic = new(
            tr("Cross out what a &full colour rules out"), "", options.toggle_automatic
        )
        self.turn_round = command(
            tr("Turn every pair the right &way round"), "Ctrl+D", Command.TURN_ALL_ROUND
        )
        for action in (self.lock, self.automatic):
            action.setCheckable(True)

    def menu(self) -> list[list[QAction]]:
        return [
            [*self.modes.values(), self.show],
            list(self.beside.values()),
            [*self._cursor, self.rule_out, self.lock],
            [self.suppose, self.keep, self.take_back, self.rule_out_supposed],
            [self.lens, self.automatic, self.turn_round],
        ]

    def refresh(self, mode: Mode) -> None:
        attempt, options = self._relay.attempt, self._options
        notes, cubes = attempt.game.notes, attempt.game.puzzle.shape.has_pairs
        for action in (*self._by_number, self.beside[Beside.NETS], self.turn_round):
            action.setVisible(cubes)
        self.rule_out.setVisible(not cubes)
        self.modes[ModeId.BOARD].setText(
            tr_context("mode", "&Dominoes") if cubes else tr_context("mode", "St&rips")
        )
        self.modes[ModeId.GRAPH].setVisible(has_graph(attempt.challenge))
        self.modes[mode_for(attempt.challenge, options.mode)].setChecked(True)
        self.automatic.setChecked(attempt.automatic)
        self.lock.setChecked(attempt.selected in notes.locked)
        self.beside[options.beside].setChecked(True)
        self.suppose.setEnabled(not attempt.won and (not notes.depth or bool(notes.layers[-1])))
        self.keep.setEnabled(bool(notes.depth) and not attempt.challenge.goal.checks_marks)
        challenge = attempt.challenge
        self.automatic.setEnabled(challenge.aids.automatic and not challenge.goal.checks_marks)
        self.take_back.setEnabled(bool(notes.depth))
        clash = (conclusion := mode.conclusion) and conclusion.guesses
        self.rule_out_supposed.setEnabled(notes.supposed is not None and not clash)
        finished = mode.marker is not None and mode.marker.board.is_finished
        # Turning round needs marks and allowed hints, or it would be a win for nothing.
        is_earned = bool(notes.written) and attempt.challenge.aids.hints
        self.turn_round.setEnabled(finished and is_earned and not attempt.won)
        for action in self._cursor:  # Space must still press buttons while the board is away.
            action.setEnabled(options.on_board)

    def _send(self, command: Command, column: int | None) -> None:
        if not self._options.on_board:
            self._options.show_board()
        self.commanded.emit(command, column)

    def _toggle_lock(self) -> None:
        piece, locked = self._relay.attempt.selected, self._relay.attempt.game.notes.locked
        self._relay.send(Attempt.make, Locked(piece, on=piece not in locked))
