"""Everything that the keys, menus and buttons of the play screen can do."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from insanity_gui.puzzle.geometry import Axis
from insanity_gui.puzzle.sets import MAX_PIECES
from insanity_gui.puzzle.solid import Turn
from insanity_gui.ui.kit.actions import Menus, new_action, one_of
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.screens.play import pencil
from insanity_gui.ui.screens.play.hints import Hints
from insanity_gui.ui.screens.play.session import Session
from insanity_gui.ui.views.stack.stack_view import StackView
from insanity_gui.wording.play import TURN_KEYS, TURN_NAMES

GESTURES = (
    (
        "Mouse",
        (
            ("Drag a piece sideways", "Spin it"),
            ("Drag it up or down", "Tip or roll it, by the face that you hold"),
            ("Drag its number", "Move it in the stack, or out to the table and back"),
            ("Click an unfolded face", "Bring that face to the front"),
            ("Click a pair or an edge", "Give it the next mark. A right click rubs it out"),
            ("Drag a colour in the graph", "Move it. Or Tab to the graph, Space, Alt+arrows"),
            ("Drag the background", "Look round the stack"),
            ("Wheel", "Zoom. With Shift, scroll a tall stack"),
        ),
    ),
    (
        "Anywhere",
        (
            ("Enter", "Follow the hint"),
            ("Esc", "Let go of a piece, or put the hint away"),
            ("Tab", "Go to the next button"),
        ),
    ),
)


class PlayActions:
    def __init__(
        self, owner: QWidget, session: Session, hints: Hints, stack: StackView, jobs: Jobs
    ) -> None:
        new = partial(new_action, owner)
        self._session = session
        self.undo = new("&Undo", "Ctrl+Z", session.undo)
        self.redo = new("&Redo", ("Ctrl+Shift+Z", "Ctrl+Y"), session.redo)
        self.restart = new("Res&tart", "Ctrl+R", session.restart)
        self.shuffle = new("&Shuffle", "Ctrl+Shift+R", session.shuffle)
        self.hint = new("&Hint", "H", hints.teach)
        self.next_turn = new("Just the &next turn", "N", hints.ask)
        self.solution = new("Show s&olution", "Ctrl+Shift+H", hints.show_solution)
        self.other_game = new("Resume another &window's game of this set", "")

        self.turns = {
            turn: new(TURN_NAMES[turn], keys, partial(session.turn, turn))
            for turn, keys in TURN_KEYS.items()
        }
        self.swaps = {
            Axis.TIP: new("Swap &front and back", "F", partial(self._swap, Turn.TIP_FORWARD)),
            Axis.ROLL: new("Swap &left and right", "L", partial(self._swap, Turn.ROLL_RIGHT)),
        }
        self.move_up = new("Move &up", "Shift+Up", partial(session.shift, -1))
        self.move_down = new("Move &down", "Shift+Down", partial(session.shift, 1))
        self.aside = new("Set &aside or bring back", "X", session.toggle_aside)
        self._select = [
            new(text, keys, partial(session.select_by, steps))
            for text, keys, steps in (
                ("Select the one above", "Up", -1),
                ("Select the one below", "Down", 1),
                ("Select ten above", "PgUp", -10),
                ("Select ten below", "PgDown", 10),
                ("Select the first", "Home", -MAX_PIECES),
                ("Select the last", "End", MAX_PIECES),
            )
        ]
        self._view = [
            new("&Reset the view", "0", stack.reset_view),
            new("Zoom &in", ("+", "="), partial(stack.zoom, 1)),
            new("Zoom &out", "-", partial(stack.zoom, -1)),
            new("Look round to the left", "Ctrl+Left", partial(stack.orbit, 30, 0)),
            new("Look round to the right", "Ctrl+Right", partial(stack.orbit, -30, 0)),
            new("Look from higher up", "Ctrl+Up", partial(stack.orbit, 0, 10)),
            new("Look from lower down", "Ctrl+Down", partial(stack.orbit, 0, -10)),
        ]
        self.clock = new("Show the &clock", "T", session.changed.emit)
        self.think = new("Tools for &thinking", "M", session.changed.emit)
        self.nets, self.graph = one_of(
            owner,
            [new(text, keys, self._think) for text, keys in (("&Nets", "U"), ("&Graph", "G"))],
        )
        self._marks = [
            new(f"Mark the {which} pair", str(pair + 1), partial(self._mark, pair))
            for pair, which in enumerate(("first", "second", "third"))
        ]
        self.rule_out = new("&Rule out this way to stand", "1", self._rule_out)
        self.lock = new("Loc&k or unlock", "K", session.toggle_lock)
        self.match = new(
            "Turn to &match my marks", "Ctrl+M", partial(pencil.match_marks, session, hints)
        )
        self.direct = new(
            "&Direct the subgraphs, and stack",
            "Ctrl+D",
            partial(pencil.direct_marks, session, hints, jobs),
        )
        self.algebra = new("My turns of this cube as &algebra", "Ctrl+T")
        for action in (self.clock, self.think, self.lock):
            action.setCheckable(True)
        self.clock.setChecked(True)

    def menus(self) -> Menus:
        moves: list[QAction] = [self.move_up, self.move_down, self.aside]
        return {
            "&Game": [
                [self.undo, self.redo],
                [self.restart, self.shuffle, self.other_game],
                [self.hint, self.next_turn, self.solution],
            ],
            "&Piece": [list(self.turns.values()), list(self.swaps.values()), moves, self._select],
            "&Think": [
                [self.think, self.nets, self.graph],
                [*self._marks, self.rule_out, self.lock],
                [self.match, self.direct],
                [self.algebra],
            ],
            "&View": [self._view, [self.clock]],
        }

    def refresh(self) -> None:
        session = self._session
        game, solid = session.game, session.game.puzzle.shape.solid
        self.undo.setEnabled(session.history.can_undo)
        self.redo.setEnabled(session.history.can_redo)
        self.restart.setEnabled(game != game.restarted())
        for action in (self.hint, self.next_turn, self.solution):
            action.setEnabled(not game.check.won)
        for turn, action in self.turns.items():
            action.setVisible(turn in solid.turns)
        for axis, action in self.swaps.items():
            action.setVisible(axis in solid.steps)
        cubes = bool(game.puzzle.shape.pairs)
        for action in (*self._marks, self.nets, self.graph, self.direct, self.algebra):
            action.setVisible(cubes)
        self.rule_out.setVisible(not cubes)
        self.lock.setChecked(session.selected in game.notes.locked)
        self.match.setEnabled(bool(game.notes.marks or game.notes.ruled_out))
        stack = game.position.stack
        self.move_up.setEnabled(session.selected in stack[1:])
        self.move_down.setEnabled(session.selected in stack[:-1])

    def _think(self) -> None:
        self.think.setChecked(True)
        self._session.changed.emit()

    def _mark(self, pair: int) -> None:
        self.think.setChecked(True)
        pencil.cycle_mark(self._session, self._session.selected, pair, 1)

    def _rule_out(self) -> None:
        self.think.setChecked(True)
        pencil.rule_out(self._session)

    def _swap(self, turn: Turn) -> None:
        """Half way round, which is two turns for a cube."""
        step = self._session.game.puzzle.shape.solid.steps[turn.axis]
        self._session.turn(*[turn] * round(180 / step))
