"""The draft being edited: its history, the cursor and the brush."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from insanity_gui.design.draft import Draft
from insanity_gui.game.history import History
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import BLANK, PuzzleSet


class DraftSession(QObject):
    edited = Signal()  # the draft is another
    changed = Signal()

    def __init__(self, puzzle: PuzzleSet, parent: QObject) -> None:
        super().__init__(parent)
        self.history = History((Draft(puzzle),))
        self.current_face = PieceFace(0, puzzle.shape.solid.net[0].slot)
        self.brush = 0

    @property
    def draft(self) -> Draft:
        return self.history.now

    @property
    def puzzle(self) -> PuzzleSet:
        return self.draft.puzzle

    @property
    def piece(self) -> int:
        return self.current_face.piece

    def open(self, puzzle: PuzzleSet) -> None:
        self.brush = 0
        self._go(History((Draft(puzzle),)), 0)

    def resume(self, history: History[Draft]) -> None:
        self._go(history, 0)

    def edit(self, draft: Draft, select: int | None = None) -> None:
        self._go(self.history.then(draft), select)

    def paint(self, faces: Iterable[PieceFace]) -> None:
        self.edit(self.draft.painted(faces, self.brush))

    def undo(self) -> None:
        self._go(self.history.undone())

    def redo(self) -> None:
        self._go(self.history.redone())

    def point(self, face: PieceFace) -> None:
        self.current_face = face
        self.changed.emit()

    def choose_brush(self, colour: int) -> None:
        self.brush = colour
        self.changed.emit()

    def _go(self, history: History[Draft], select: int | None = None) -> None:
        before, self.history = self.draft, history
        piece = max(0, min(len(self.puzzle) - 1, self.piece if select is None else select))
        face = min(self.current_face.face, len(self.puzzle.shape.faces) - 1)
        self.current_face = PieceFace(piece, face)
        if self.brush >= len(self.puzzle.palette):
            self.brush = len(self.puzzle.palette) - 1 if self.puzzle.palette else BLANK
        if self.draft != before:
            self.edited.emit()
        self.changed.emit()
