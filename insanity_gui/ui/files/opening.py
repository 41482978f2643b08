"""Sets into the window and from screen to screen, never at the cost of an unsaved draft."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMenu, QMessageBox, QWidget

from insanity_gui.formats.set_file import SUFFIX
from insanity_gui.puzzle.errors import UserError
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.storage.files import Source, on_disk, read_bytes
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.files.draft_file import DraftFile
from insanity_gui.ui.files.saving import Saving
from insanity_gui.ui.host import Host
from insanity_gui.ui.kit.actions import Menu, new_action
from insanity_gui.ui.kit.screen import DESIGN, LEARN, PLAY, Screen
from insanity_gui.ui.kit.widgets import as_caption
from insanity_gui.wording.words import title_of

_Answer = QMessageBox.StandardButton


class Documents:
    def __init__(self, window: QWidget, host: Host, home: UserData) -> None:
        self._window, self._host, self._home, self._settings = window, host, home, home.settings
        self.draft = DraftFile(home)
        self.saving = Saving(window, host, home.settings, self.draft)
        new, recent = partial(new_action, window), Menu("Open &recent", window)
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        self.actions = [
            new("&New set", "Ctrl+N", lambda: self._new_draft(PuzzleSet.blank(CUBE, 4))),
            new("&Open…", "Ctrl+O", self._choose_file),
            recent.menuAction(),
            new("Past&e a set or code", "Ctrl+V", self._paste),
        ]
        self.edit = new(
            "Edit this set in &Design", "", lambda: self.hand_over(DESIGN, self.saving.puzzle)
        )

    def enable_for(self, screen: Screen) -> None:
        for action in (self.edit, *(action for group in self.saving.actions for action in group)):
            action.setEnabled(screen.shows_a_set)

    def open_path(self, path: Path) -> None:
        try:
            source = Source(read_bytes(path), path)
        except UserError as error:
            self._host.notice.say(f"{path.name} was not opened. {error}")
        else:
            self.open(source)

    def take(self, data: QMimeData | None) -> None:
        """What was pasted or dropped: a file, or text."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open_path(Path(files[0]))
        else:
            self.open(Source(data.text() if data else ""))

    def open(self, source: Source) -> None:
        """Load, validate, and only then replace."""
        from insanity_gui.formats.run_code import run_in
        from insanity_gui.ui.files.import_dialog import read_asking

        try:
            if cipher := run_in(source.data):
                self._host.open_run(cipher)
                return
            reading = read_asking(self._window, source)
            if reading is None:
                return
            reading.puzzle.shape.require_playable()
        except UserError as error:
            name = source.path.name if source.path else "That text"
            self._host.notice.say(f"{name} was not opened. {error}")
            return
        puzzle = reading.puzzle
        if self._host.current == DESIGN or puzzle.count_of(BLANK):
            if not self._may_drop_draft():
                return
            if source.path and on_disk(source.path) not in (source.data, None):
                self.open_path(source.path)  # the answer was to save the draft to this very file
                return
            self._begin_draft(
                puzzle, source.path if source.path and source.path.suffix == SUFFIX else None
            )
        elif not self.hand_over(self._receiver(), puzzle):
            return
        if source.path:
            self._settings.remember_file(source.path)
        if reading.warnings:
            more = f"\n…and {len(reading.warnings) - 3} more." * (len(reading.warnings) > 3)
            self._host.notice.say("\n".join(reading.warnings[:3]) + more, "accent")

    def hand_over(self, name: str, puzzle: PuzzleSet) -> bool:
        """Show a set on a screen, unless it is refused or the user would rather keep the draft."""
        screen = self._host.screen_named(name)
        if refusal := screen.refusal(puzzle):
            self._host.notice.say(refusal)
            return False
        if screen.settled_puzzle() != puzzle:
            if name == DESIGN:
                return self._new_draft(puzzle)
            screen.open(puzzle)
        self._host.notice.retire()
        self._host.go_to(name)
        return True

    def may_close(self) -> bool:
        """Everything is kept for next time, so there is a question only if that is failing."""
        draft = (
            self._host.screens[DESIGN].settled_puzzle() if DESIGN in self._host.screens else None
        )
        if self._home.settle():
            return True
        if draft not in (None, self.draft.on_file):
            return self._may_drop_draft()
        text = f"Your latest progress cannot be saved in {self._home.folder}. Quit anyway?"
        return self._ask("Not saved", text, _Answer.Discard | _Answer.Cancel) == _Answer.Discard

    def _new_draft(self, puzzle: PuzzleSet) -> bool:
        allowed = self._may_drop_draft()
        if allowed:
            self._begin_draft(puzzle, None)
        return allowed

    def _begin_draft(self, puzzle: PuzzleSet, path: Path | None) -> None:
        self.draft.adopt(puzzle, path)
        self._host.notice.retire()
        self._host.go_to(DESIGN).open(puzzle)

    def _may_drop_draft(self) -> bool:
        draft = self._host.screen_named(DESIGN).settled_puzzle()
        if draft == self.draft.on_file:
            return True
        self._host.go_to(DESIGN)
        text = f'Save the changes to "{title_of(draft.title)}"?'
        answer = self._ask("Unsaved set", text, _Answer.Save | _Answer.Discard | _Answer.Cancel)
        return answer == _Answer.Discard or (answer == _Answer.Save and self.saving.save())

    def _ask(self, title: str, text: str, answers: QMessageBox.StandardButton) -> int:
        box = QMessageBox(QMessageBox.Icon.Question, title, text, answers, self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        answer = box.exec()
        box.deleteLater()
        return answer

    def _receiver(self) -> str:
        return LEARN if self._host.current == LEARN else PLAY

    def _paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def _choose_file(self) -> None:
        kinds = f"Sets (*{SUFFIX} *.csv *.tsv *.txt *.md *.json);;All files (*)"
        if name := QFileDialog.getOpenFileName(
            self._window, "Open a set", str(self._settings.folder), kinds
        )[0]:
            self.open_path(Path(name))

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._settings.recent:
            menu.addAction(
                as_caption(f"{path.name}  ({path.parent})"), partial(self.open_path, path)
            )
        if menu.isEmpty():
            menu.addAction("None yet").setEnabled(False)
