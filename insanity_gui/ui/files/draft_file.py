"""Which file the designer's draft belongs to, and keeping the draft between runs."""

import operator
from pathlib import Path
from typing import TYPE_CHECKING

from insanity_gui.formats.saves import SavedDraft
from insanity_gui.formats.set_file import write_set_file
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.storage.files import on_disk
from insanity_gui.storage.user_data import UserData

if TYPE_CHECKING:
    from insanity_gui.ui.screens.design.session import DraftSession


class DraftFile:
    def __init__(self, home: UserData) -> None:
        self._home = home
        self._session: DraftSession | None = None
        self._kept: tuple[object, ...] = ()
        self._seen: bytes | None = None  # what the file held when it was last read or written
        self.path: Path | None = None
        self.on_file = PuzzleSet.blank(CUBE, 4)  # a draft that differs from this is unsaved

    @property
    def changed_elsewhere(self) -> bool:
        return self.path is not None and on_disk(self.path) not in (self._seen, None)

    def name(self, draft: PuzzleSet) -> str:
        """For the title bar: where Save would write, and whether it needs to."""
        return (self.path.name if self.path else "Not saved yet") + " *" * (draft != self.on_file)

    def adopt(self, puzzle: PuzzleSet, path: Path | None) -> None:
        self.path, self.on_file, self._seen = path, puzzle, on_disk(path) if path else None

    def detach(self) -> None:
        """The draft has become another set, which must not be saved over the old one's file."""
        self.path = None
        self.keep()

    def resume(self, session: "DraftSession", *, other: bool = False) -> None:
        """Carry on with the draft from last time, or with one that another window left."""
        self._session = None  # nothing is kept half way through
        if saved := self._home.resume_draft(other=other):
            session.resume(saved.history)
            self.adopt(saved.on_file, Path(saved.path) if saved.path else None)
            if self._seen not in (None, write_set_file(saved.on_file).encode()):
                self._seen = b""  # it may have been changed since, so Save will ask
        self._session = session
        self._kept = (None,) if other else (session.history, self.on_file, self.path)
        session.changed.emit()

    def keep(self) -> None:
        if self._session:
            now = history, on_file, path = self._session.history, self.on_file, self.path
            if any(map(operator.is_not, now, self._kept)):
                self._kept = now
                name = str(path.absolute()) if path else None
                self._home.save_draft(SavedDraft(history, on_file, name))
