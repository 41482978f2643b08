"""The real puzzle being entered, which is saved at every answer."""

from PySide6.QtCore import QObject, Signal

from insanity_gui.design.real_puzzle import RealPuzzle
from insanity_gui.formats.saves.fields import NewerSave
from insanity_gui.formats.saves.real_puzzles import REAL_PUZZLE_KEY, REAL_PUZZLES
from insanity_gui.game.history import History
from insanity_gui.storage.user_data import UserData


class RealPuzzleSession(QObject):
    changed = Signal(bool)  # True means one answer onward, so the piece is held as last told.

    def __init__(self, user_data: UserData, parent: QObject) -> None:
        super().__init__(parent)
        self._saves = user_data.saves(REAL_PUZZLES)
        self._history: History[RealPuzzle] | None = None

    @property
    def begun(self) -> bool:
        return self._history is not None

    @property
    def now(self) -> RealPuzzle:
        assert self._history
        return self._history.now

    @property
    def can_undo(self) -> bool:
        return self._history is not None and self._history.can_undo

    def resume(self) -> None:
        try:
            self._history = self._saves.resume(REAL_PUZZLE_KEY)
        except NewerSave:  # The newer save is left alone, and a new puzzle is saved beside it.
            self._history = None

    def begin(self, real: RealPuzzle) -> None:
        self._go(History((real,)), onward=True)

    def answer(self, real: RealPuzzle) -> None:
        assert self._history
        self._go(self._history.then(real), onward=True)

    def enter_again(self, piece: int) -> None:
        assert self._history
        self._go(self._history.then(self.now.with_cleared(piece)), onward=False)

    def undo(self) -> None:
        assert self._history
        self._go(self._history.undone(), onward=False)

    def _go(self, history: History[RealPuzzle], *, onward: bool) -> None:
        self._history = history
        self._saves.save(REAL_PUZZLE_KEY, history)
        self.changed.emit(onward)
