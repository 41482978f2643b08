"""Sets out of the window: save, export and share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from insanity_gui.formats.set_file import SUFFIX, write_set_file
from insanity_gui.formats.share_code import write_share_code
from insanity_gui.puzzle.errors import UserError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.files import write_atomically
from insanity_gui.storage.settings import Settings
from insanity_gui.ui.files.draft_file import DraftFile
from insanity_gui.ui.host import Host
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.screen import DESIGN
from insanity_gui.ui.kit.widgets import ActionButton, Button
from insanity_gui.wording.words import title_of

_NOT_IN_NAMES = str.maketrans(dict.fromkeys('<>:"/\\|?*', "_"))


class Saving:
    def __init__(self, window: QWidget, host: Host, settings: Settings, draft: DraftFile) -> None:
        self._window, self._host, self._settings, self._draft = window, host, settings, draft
        new = partial(new_action, window)
        self.actions = [
            [new("&Save", "Ctrl+S", self.save), new("Save &as…", "Ctrl+Shift+S", self.save_as)],
            [
                new("Copy the s&hare code", "Ctrl+Shift+C", self._copy_code),
                new("Export as a &table…", "", partial(self._export, "CSV table", ".csv")),
                new("Export as PN&G…", "", partial(self._export, "PNG picture", ".png")),
                new("Export as S&VG…", "", partial(self._export, "SVG picture", ".svg")),
            ],
        ]

    @property
    def puzzle(self) -> PuzzleSet:
        return self._host.screens[self._host.current].settled_puzzle()

    def buttons(self) -> list[Button]:
        (save, _), (share, *_) = self.actions
        return [ActionButton(save, compact=True), ActionButton(share, "Share", compact=True)]

    def save(self) -> bool:
        path = self._draft.path
        if path is None or self._host.current != DESIGN:
            return self.save_as()
        if self._draft.changed_elsewhere:
            self._host.notice.say(f"{path.name} was changed elsewhere, so choose where to save.")
            return self.save_as()
        return self._save_to(path)

    def save_as(self) -> bool:
        path = self.ask_where("Set file", SUFFIX)
        return path is not None and self._save_to(path)

    def ask_where(self, kind: str, suffix: str, name: str = "") -> Path | None:
        name = (name or title_of(self.puzzle.title)).translate(_NOT_IN_NAMES)
        folder = str(self._settings.folder)
        dialog = QFileDialog(
            QApplication.activeModalWidget() or self._window,
            f"Save as {kind}",
            folder,
            f"{kind} (*{suffix})",
        )
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name[:60] + suffix)
        accepted = dialog.exec()
        dialog.deleteLater()
        return Path(dialog.selectedFiles()[0]) if accepted else None

    def write(self, path: Path, content: Callable[[], bytes]) -> bool:
        try:
            write_atomically(path, content())
        except UserError as error:
            self._host.notice.say(f"{path.name} was not saved. {error}")
            return False
        self._host.notice.say(f"Saved {path}", "good")
        return True

    def _save_to(self, path: Path) -> bool:
        puzzle, draft = self.puzzle, self._draft
        if not self.write(path, lambda: write_set_file(puzzle).encode()):
            return False
        self._settings.remember_file(path)
        if self._host.current == DESIGN:
            draft.adopt(puzzle, path)
        elif draft.path and path.resolve() == draft.path.resolve():
            draft.on_file = puzzle  # so the draft counts as unsaved again
        self._host.screens[self._host.current].changed.emit()
        return True

    def _export(self, kind: str, suffix: str) -> None:
        from insanity_gui.ui.files.picture import picture_of

        if path := self.ask_where(kind, suffix):
            from insanity_gui.formats.writer import write_set

            if suffix == ".csv":  # the mark makes spreadsheets read it as UTF-8
                self.write(path, lambda: write_set(self.puzzle, "table").encode("utf-8-sig"))
            else:
                self.write(path, lambda: picture_of(self.puzzle, vector=suffix == ".svg"))

    def _copy_code(self) -> None:
        code = write_share_code(self.puzzle)
        QGuiApplication.clipboard().setText(code)
        shown = code if len(code) < 70 else f"{code[:60]}…"
        news = f"Copied {shown}. Pasting it into this program opens the set."
        self._host.notice.say(news, "good")
