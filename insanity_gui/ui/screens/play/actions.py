"""Everything that the keys, menus and buttons of the play screen can do."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.state import Placed, Turned
from insanity_gui.puzzle.geometry import Axis
from insanity_gui.puzzle.notes import Locked
from insanity_gui.puzzle.sets import MAX_PIECES
from insanity_gui.puzzle.solid import Turn
from insanity_gui.ui.kit.actions import Menus, new_action, one_of
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.screens.play import pencil
from insanity_gui.ui.screens.play.hint_requests import HintRequests
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import ViewOptions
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
        self,
        owner: QWidget,
        relay: AttemptRelay,
        hints: HintRequests,
        options: ViewOptions,
        stack: StackView,
        jobs: Jobs,
    ) -> None:
        new = partial(new_action, owner)
        self._relay, self._options = relay, options
        self.undo = new("&Undo", "Ctrl+Z", partial(relay.send, Attempt.undo))
        self.redo = new("&Redo", ("Ctrl+Shift+Z", "Ctrl+Y"), partial(relay.send, Attempt.redo))
        self.restart = new("Res&tart", "Ctrl+R", partial(relay.send, Attempt.restart))
        self.shuffle = new("&Shuffle", "Ctrl+Shift+R", partial(relay.send, Attempt.shuffle))
        self.hint = new("&Hint", "H", hints.hint)
        self.next_turn = new("Just the &next turn", "N", hints.next_turn)
        self.solution = new("Show s&olution", "Ctrl+Shift+H", hints.show_solution)
        self.other_game = new("Resume another &window's game of this set", "")

        self.turns = {
            turn: new(TURN_NAMES[turn], keys, partial(self._turn, turn))
            for turn, keys in TURN_KEYS.items()
        }
        self.swaps = {
            Axis.TIP: new("Swap &front and back", "F", partial(self._swap, Turn.TIP_FORWARD)),
            Axis.ROLL: new("Swap &left and right", "L", partial(self._swap, Turn.ROLL_RIGHT)),
        }
        self.move_up = new("Move &up", "Shift+Up", partial(self._move, -1))
        self.move_down = new("Move &down", "Shift+Down", partial(self._move, 1))
        self.aside = new("Set &aside or bring back", "X", partial(relay.send, Attempt.toggle_aside))
        self._select = [
            new(text, keys, partial(self._select_by, steps))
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
        self.clock = new("Show the &clock", "T", options.toggle_clock)
        self.think = new("Tools for &thinking", "M", options.toggle_thinking)
        self.nets, self.graph = one_of(
            owner,
            [
                new("&Nets", "U", partial(options.think, graph=False)),
                new("&Graph", "G", partial(options.think, graph=True)),
            ],
        )
        self._marks = [
            new(f"Mark the {which} pair", str(pair + 1), partial(self._mark, pair))
            for pair, which in enumerate(("first", "second", "third"))
        ]
        self.rule_out = new("&Rule out this way to stand", "1", self._rule_out)
        self.lock = new("Loc&k or unlock", "K", self._toggle_lock)
        self.match = new(
            "Turn to &match my marks", "Ctrl+M", partial(pencil.match_marks, relay, hints)
        )
        self.direct = new(
            "&Direct the subgraphs, and stack",
            "Ctrl+D",
            partial(pencil.direct_marks, relay, hints, jobs),
        )
        self.algebra = new("My turns of this cube as &algebra", "Ctrl+T")
        for action in (self.clock, self.think, self.lock):
            action.setCheckable(True)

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
        attempt, options = self._relay.attempt, self._options
        game, solid = attempt.game, attempt.game.puzzle.shape.solid
        self.undo.setEnabled(attempt.history.can_undo)
        self.redo.setEnabled(attempt.history.can_redo)
        self.restart.setEnabled(game != game.restarted())
        self.shuffle.setEnabled(attempt.challenge.aids.can_shuffle)
        for action in (self.hint, self.next_turn, self.solution):
            action.setEnabled(not attempt.won)
        for turn, action in self.turns.items():
            action.setVisible(turn in solid.turns)
        for axis, action in self.swaps.items():
            action.setVisible(axis in solid.steps)
        cubes = game.puzzle.shape.has_pairs
        for action in (*self._marks, self.nets, self.graph, self.direct, self.algebra):
            action.setVisible(cubes)
        self.rule_out.setVisible(not cubes)
        self.lock.setChecked(attempt.selected in game.notes.locked)
        self.match.setEnabled(bool(game.notes.marks or game.notes.ruled_out))
        stack = game.position.stack
        self.move_up.setEnabled(attempt.selected in stack[1:])
        self.move_down.setEnabled(attempt.selected in stack[:-1])
        self.clock.setChecked(options.clock)
        self.think.setChecked(options.thinking)
        (self.graph if options.graph else self.nets).setChecked(True)

    def _select_by(self, steps: int) -> None:
        attempt = self._relay.attempt
        order = attempt.game.position.order
        place = max(0, min(len(order) - 1, order.index(attempt.selected) + steps))
        self._relay.send(Attempt.select, order[place])

    def _turn(self, *turns: Turn) -> None:
        self._relay.send(Attempt.make, Turned(self._relay.attempt.selected, turns))

    def _swap(self, turn: Turn) -> None:
        """Half way round, which is two turns for a cube."""
        step = self._relay.attempt.game.puzzle.shape.solid.steps[turn.axis]
        self._turn(*[turn] * round(180 / step))

    def _move(self, places: int) -> None:
        piece, stack = self._relay.attempt.selected, self._relay.attempt.game.position.stack
        if piece in stack:
            self._relay.send(Attempt.make, Placed(piece, stack.index(piece) + places))

    def _toggle_lock(self) -> None:
        piece, locked = self._relay.attempt.selected, self._relay.attempt.game.notes.locked
        self._relay.send(Attempt.make, Locked(piece, on=piece not in locked))

    def _mark(self, pair: int) -> None:
        self._options.think()
        pencil.cycle_mark(self._relay, self._relay.attempt.selected, pair, 1)

    def _rule_out(self) -> None:
        self._options.think()
        pencil.rule_out(self._relay)
