"""The run being played, which is saved at every change, with the cursor and the brush."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from insanity_gui.codebreaker.cipher import Cipher, encipher, on_the_board
from insanity_gui.codebreaker.run import CoveredCube, Run
from insanity_gui.codebreaker.scoring import FACES, Cube
from insanity_gui.formats.saves.runs import RUNS
from insanity_gui.game.history import History
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import hidden_messages
from insanity_gui.storage.user_data import UserData


class RunSession(QObject):
    changed = Signal()
    uncovered = Signal()

    def __init__(self, user_data: UserData, parent: QObject) -> None:
        super().__init__(parent)
        self._saves, self._rng = user_data.saves(RUNS), random.Random()
        self.face = self.brush = 0
        self.open(next(self._saved(), None) or self._new_run(), keep=False)

    def open(self, run: Run, *, other: bool = False, keep: bool = True) -> None:
        """Resume or start a run. Without `keep`, a new one is not saved until its first move."""
        self.run, self.face = self._saves.resume(run.key, other=other) or run, 0
        self.has_other = bool(self._saves.waiting_token(run.key))
        if keep or self.run is not run:
            self._saves.save(run.key, self.run, opened=True)
        self.changed.emit()

    def runs(self) -> list[Run]:
        return [run for run in self._saved() if run.cells]

    def resume_run(self) -> None:
        self.open(next(iter(self.runs()), None) or self._new_run(), keep=False)

    def resume_free_play(self) -> None:
        self.open(Run.free(self._rng))

    def begin_again(self) -> None:
        """Start another run and leave this one saved, or in free play take another cube."""
        if self.run.cells:
            self.open(self._new_run(), keep=False)
        else:
            self.face = 0
            self.go(Run.free(self._rng))

    def go(self, run: Run) -> None:
        if run != self.run:
            only_looking = replace(run, level=self.run.level) == self.run
            self._saves.save(run.key, run, is_move=not only_looking)
            self.run = run
        self.changed.emit()

    def turn_to(self, level: int) -> None:
        self.face = 0
        self.go(replace(self.run, level=level))

    def point(self, face: int) -> None:
        self.face = face
        self.changed.emit()

    def choose_brush(self, colour: int) -> None:
        self.brush = colour
        self.changed.emit()

    def with_paint(self, faces: Iterable[int], colour: int) -> Cube:
        painted = set(faces)
        now = self.run.now.painting.now
        return tuple(colour if face in painted else old for face, old in enumerate(now))

    def paint(self, cube: Cube) -> None:
        self._set_current(self.run.now.painted(cube))

    def type_colour(self, colour: int) -> None:
        cube = self.with_paint([self.face], colour)
        self.face, self.brush = (self.face + 1) % FACES, colour
        self.paint(cube)

    def take_suggestion(self, cube: Cube) -> None:
        now = self.run.now
        hints = now.hints if cube == now.painting.now else now.hints + 1
        self._set_current(replace(now.painted(cube), hints=hints))

    def guess(self) -> None:
        self.face = 0
        if self.run.now.ready:
            self._set_current(self.run.now.guessed())
            if self.run.now.solved:
                self.uncovered.emit()

    def undo(self) -> None:
        self._repaint(self.run.now.painting.undone())

    def redo(self) -> None:
        self._repaint(self.run.now.painting.redone())

    def _repaint(self, painting: History[Cube]) -> None:
        """Undo or redo, with the cursor on the face that changes so a slip can be retyped."""
        pairs = enumerate(zip(painting.now, self.run.now.painting.now, strict=True))
        self.face = next((face for face, (new, old) in pairs if new != old), self.face)
        self._set_current(replace(self.run.now, painting=painting))

    def _set_current(self, now: CoveredCube) -> None:
        self.go(self.run.with_current(now))

    def _saved(self) -> Iterator[Run]:
        return filter(None, map(self._saves.peek, self._saves.stored_keys()))

    def _new_run(self) -> Run:
        """Hide a message that this player has not had, while there is one."""
        used = {run.cipher.message for run in self.runs() if run.cipher}
        messages = [on_the_board(text) for text in hidden_messages()]
        message = self._rng.choice([text for text in messages if text not in used] or messages)
        cipher = encipher(message, self._rng, Budget())
        assert isinstance(cipher, Cipher), "a test enciphers every message"
        return Run.hiding(cipher)
