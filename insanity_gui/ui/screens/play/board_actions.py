"""The keys and menu items of the board. Any that marks brings the board out."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from insanity_gui.game.attempt import Attempt
from insanity_gui.puzzle.notes import Locked, Supposition
from insanity_gui.ui.kit.actions import new_action, one_of
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import Beside, ViewOptions

if TYPE_CHECKING:
    from insanity_gui.ui.screens.play.board.panel import BoardPanel

GESTURES = (
    ("Click a domino", "Place it, or turn it round if it is placed"),
    ("Right-click it, or hold", "Cross it out, or take its mark back"),
    ("1 to 9", "Click that domino of the selected cube, counting from the left"),
    ("Alt+1 to Alt+9", "Right-click it"),
    ("Click a socket", "Count that colour in the lens. A right click counts it as −1"),
    ("Click an edge of the graph", "Choose its mark"),
)
_BESIDE = {
    Beside.STACK: ("Stac&k", "V"),
    Beside.SIDES: ("S&ides", "I"),
    Beside.NETS: ("&Nets", "U"),
    Beside.GRAPH: ("&Graph", "G"),
}


class BoardActions:
    def __init__(
        self,
        owner: QWidget,
        relay: AttemptRelay,
        options: ViewOptions,
        panel: Callable[[], "BoardPanel"],
    ) -> None:
        """`panel` gives the board, which is made when it is first wanted."""
        new = partial(new_action, owner)
        self._relay, self._options, self._get_panel = relay, options, panel
        self.show = new("&Board", "M", options.toggle_thinking)
        self.beside = {
            which: new(text, key, partial(options.think, which))
            for which, (text, key) in _BESIDE.items()
        }
        one_of(owner, list(self.beside.values()))
        self._cursor = [
            new("Ne&xt domino", ("Shift+Right", "."), lambda: self._panel().view.move_cursor(1)),
            new(
                "Pre&vious domino", ("Shift+Left", ","), lambda: self._panel().view.move_cursor(-1)
            ),
            new("&Place it, or turn it round", "Space", self._place),
            new("C&ross it out, or take it back", ("Backspace", "Del"), self._cross_out),
        ]
        self._by_number = [
            new("", f"{alt}{column + 1}", partial(self._use_column, column, run))
            for alt, run in (("", self._place), ("Alt+", self._cross_out))
            for column in range(9)
        ]
        self.rule_out = new("Cross &out this way to stand", "1", self._rule_out)
        self.lock = new("&Lock or unlock", "K", self._toggle_lock)
        self.suppose = new("&Suppose", "P", lambda: self._panel().make([Supposition.BEGIN]))
        self.keep = new(
            "K&eep the trial marks", "E", lambda: self._panel().make([Supposition.KEEP])
        )
        self.take_back = new("&Take them back", "B", partial(self._take_back, crossing_out=False))
        self.rule_out_supposed = new(
            "Take back &and cross it out", "Shift+B", partial(self._take_back, crossing_out=True)
        )
        self.lens = new(
            "&Choose colours for the lens",
            "C",
            lambda: self._panel().lens_bar.buttons[0].setFocus(),
        )
        self.automatic = new(
            "Cross out what a &full colour rules out", "", options.toggle_automatic
        )
        self.turn_round = new(
            "Turn every pair the right &way round", "Ctrl+D", self._turn_all_round
        )
        for action in (self.show, self.lock, self.automatic):
            action.setCheckable(True)

    def menu(self) -> list[list[QAction]]:
        return [
            [self.show, *self.beside.values()],
            [*self._cursor, self.rule_out, self.lock],
            [self.suppose, self.keep, self.take_back, self.rule_out_supposed],
            [self.lens, self.automatic, self.turn_round],
        ]

    def refresh(self, *, finished: bool) -> None:
        attempt, options = self._relay.attempt, self._options
        notes, cubes = attempt.game.notes, attempt.game.puzzle.shape.has_pairs
        for action in (*self._by_number, self.beside[Beside.GRAPH], self.lens, self.turn_round):
            action.setVisible(cubes)
        self.rule_out.setVisible(not cubes)
        self.show.setChecked(options.thinking)
        self.automatic.setChecked(options.automatic)
        self.lock.setChecked(attempt.selected in notes.locked)
        shown = options.beside if cubes or options.beside != Beside.GRAPH else Beside.STACK
        self.beside[shown].setChecked(True)
        self.suppose.setEnabled(not attempt.won and (not notes.depth or bool(notes.layers[-1])))
        self.keep.setEnabled(bool(notes.depth) and not attempt.challenge.goal.checks_marks)
        self.automatic.setEnabled(not attempt.challenge.goal.checks_marks)
        self.take_back.setEnabled(bool(notes.depth))
        self.rule_out_supposed.setEnabled(notes.supposed is not None)
        self.turn_round.setEnabled(finished and not attempt.won)
        for action in self._cursor:  # Space must go on pressing buttons while the board is away
            action.setEnabled(options.thinking)

    def _panel(self) -> "BoardPanel":
        if not self._options.thinking:
            self._options.think()
        return self._get_panel()

    def _use_column(self, column: int, run: Callable[[], None]) -> None:
        view = self._panel().view
        if column < 3 * len(view.places.columns):
            view.put_cursor(column)
            run()

    def _place(self) -> None:
        self._panel().place(*self._panel().view.at_cursor)

    def _cross_out(self) -> None:
        self._panel().cross_out(*self._panel().view.at_cursor)

    def _rule_out(self) -> None:
        panel, piece = self._panel(), self._relay.attempt.selected
        board = panel.marker.board
        option = board.options.option_of(piece, board.orientations[piece])
        panel.cross_out(piece, option.bit_length() - 1)

    def _toggle_lock(self) -> None:
        piece, locked = self._relay.attempt.selected, self._relay.attempt.game.notes.locked
        self._relay.send(Attempt.make, Locked(piece, on=piece not in locked))

    def _take_back(self, *, crossing_out: bool) -> None:
        self._panel().take_back(crossing_out=crossing_out)

    def _turn_all_round(self) -> None:
        self._panel().make(self._panel().marker.turn_all_round())
