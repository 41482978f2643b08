"""The game being played: its history, the selection, and a solution being shown."""

import random
from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from insanity_gui.formats.saves import SavedGame
from insanity_gui.game.effort import Cost, Tally
from insanity_gui.game.history import History
from insanity_gui.game.state import Game, Move, Placed, Turned
from insanity_gui.puzzle.notes import Locked
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.solid import Turn


class Session(QObject):
    moved = Signal(object, object)  # the game before and after
    changed = Signal()
    won = Signal()
    blocked = Signal(int)  # a locked piece was to be turned

    def __init__(self, puzzle: PuzzleSet, parent: QObject) -> None:
        super().__init__(parent)
        self._rng = random.Random()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._show_next)
        self.history = History((Game.begin(puzzle, self._rng),))
        self.selected = self.game.position.order[0]
        self._tallies: defaultdict[Position, Tally] = defaultdict(Tally)
        self._attended = False
        self._lagging: Game | None = None
        self._queue: list[Move] = []

    @property
    def game(self) -> Game:
        return self.history.now

    @property
    def shown(self) -> Game:
        """The game as the views show it, which lags behind while a solution is played back."""
        return self._lagging or self.game

    @property
    def playing_back(self) -> bool:
        return self._lagging is not None

    @property
    def tally(self) -> Tally:
        """Each shuffle is an attempt of its own, and undoing the shuffle returns to the last."""
        return self._tallies[self.game.start]

    @property
    def costs(self) -> tuple[tuple[Position, Cost], ...]:
        return tuple((start, tally.cost) for start, tally in self._tallies.items())

    def open(self, puzzle: PuzzleSet, saved: SavedGame | None) -> None:
        costs = saved.costs if saved else ()
        self._tallies = defaultdict(Tally, {start: Tally(cost) for start, cost in costs})
        self._go(
            saved.history if saved else History((Game.begin(puzzle, self._rng),)), opening=True
        )

    def attend(self, attended: bool) -> None:
        """The clock runs only while the player can see the game."""
        self._attended = attended
        self.tally.run_clock(attended and not self.game.check.won)

    def select(self, piece: int) -> None:
        self.selected = piece
        self.changed.emit()

    def select_by(self, steps: int) -> None:
        order = self.shown.position.order
        self.select(order[min(len(order) - 1, max(0, order.index(self.selected) + steps))])

    def make(self, *moves: Move) -> None:
        """One step of the history."""
        self.stop_playback()
        self.selected = moves[-1].piece if moves else self.selected
        self._go(self.history.then(self.game.after(moves)), celebrate=True)
        if moves and isinstance(moves[-1], Turned) and self.selected in self.game.notes.locked:
            self.blocked.emit(self.selected)

    def turn(self, *turns: Turn) -> None:
        self.make(Turned(self.selected, turns))

    def shift(self, steps: int) -> None:
        stack = self.game.position.stack
        if self.selected in stack:
            self.make(Placed(self.selected, stack.index(self.selected) + steps))

    def toggle_aside(self) -> None:
        """Setting a piece aside selects the next, so that a stack is quickly cleared."""
        self.stop_playback()
        piece, stack = self.selected, self.game.position.stack
        self.make(Placed(piece, None if piece in stack else 0))
        if piece in stack and (left := self.game.position.stack):
            self.select(left[min(stack.index(piece), len(left) - 1)])

    def toggle_lock(self) -> None:
        self.make(Locked(self.selected, on=self.selected not in self.shown.notes.locked))

    def play_back(self, moves: Sequence[Move]) -> None:
        """Make the moves as one step of the history, and show them one at a time."""
        self.tally.revealed = True
        self._timer.setInterval(max(40, min(520, 12_000 // max(1, len(moves)))))
        self._go(self.history.then(self.game.after(moves)), queue=moves)

    def stop_playback(self) -> None:
        """Stay where the solution has got to."""
        if self._lagging:
            self._go(self.history.undone().then(self._lagging))

    def undo(self) -> None:
        self._go(self.history.undone())

    def redo(self) -> None:
        self._go(self.history.redone())

    def restart(self) -> None:
        self._go(self.history.then(self.game.restarted()))

    def shuffle(self) -> None:
        self._go(self.history.then(self.game.shuffled(self._rng)))

    def _go(
        self,
        history: History[Game],
        *,
        celebrate: bool = False,
        queue: Sequence[Move] = (),
        opening: bool = False,
    ) -> None:
        before = self.game
        if history is self.history and not self._lagging:
            self.changed.emit()
            return
        if opening:
            self.selected = history.now.position.order[0]
        else:
            self.tally.run_clock(False)
        self.history = history
        self.attend(self._attended)
        self._queue, self._lagging = list(queue), before if queue else None
        self._timer.stop()
        self.moved.emit(before, self.game)
        if queue:
            self._timer.start()
            self._show_next()
        else:
            self.changed.emit()
        if celebrate and self.game.check.won and not before.check.won:
            self.won.emit()

    def _show_next(self) -> None:
        move = self._queue.pop(0)
        self.selected = move.piece
        self._lagging = self.shown.after([move]) if self._queue else None
        if not self._queue:
            self._timer.stop()
        self.changed.emit()
