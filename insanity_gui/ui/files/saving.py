"""Saves, exports and shares the set on screen, and asks before unsaved work is dropped."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from insanity_gui.formats.set_file import SUFFIX, write_set_file
from insanity_gui.formats.share_code import write_share_code
from insanity_gui.puzzle.errors import UserError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.files import write_atomically
from insanity_gui.storage.settings import Settings
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.notice import Notice
from insanity_gui.ui.kit.screen import DESIGN
from insanity_gui.ui.screen_stack import ScreenStack
from insanity_gui.wording.words import title_of

_NOT_IN_NAMES = str.maketrans(dict.fromkeys('<>:"/\\|?*', "_"))
_SUFFIXES = {".pdf", ".svg", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".csv", ".xlsx"}
_SUFFIXES |= {SUFFIX, f"{SUFFIX}-pack", f"{SUFFIX}-results"}
_TABLE_HAS_NO_GOAL = "A table leaves out the goal. A set file or a share code keeps it."
_Answer = QMessageBox.StandardButton


class Saving:
    def __init__(
        self, window: QWidget, screens: ScreenStack, notice: Notice, settings: Settings, jobs: Jobs
    ) -> None:
        self._window, self._screens, self._notice = window, screens, notice
        self._settings, self._jobs = settings, jobs
        self._exports: set[str] = set()  # The exports are known by their jobs' names.
        new = partial(new_action, window)
        self.save_action = new("&Save", "Ctrl+S", self.save)
        self.share_action = new("Copy the s&hare code", "Ctrl+Shift+C", self._copy_code)
        self.action_groups = [
            [self.save_action, new("Save &as…", "Ctrl+Shift+S", self.save_as)],
            [
                self.share_action,
                new("Export as a &table…", "", self._export_table),
                new("Export as PN&G…", "", partial(self._export_picture, "PNG picture", ".png")),
                new("Export as S&VG…", "", partial(self._export_picture, "SVG picture", ".svg")),
            ],
        ]
        self.actions = [action for group in self.action_groups for action in group]

    @property
    def puzzle(self) -> PuzzleSet:
        return self._screens.current.settled_puzzle()

    @property
    def is_exporting(self) -> bool:
        return any(map(self._jobs.running, self._exports))

    def may_drop_draft(self) -> bool:
        """Return whether the draft may go, asking the user if it has unsaved changes."""
        design = self._screens.design
        if not design.has_unsaved_changes():
            return True
        self._screens.go_to(DESIGN)
        text = f'Save the changes to "{title_of(design.puzzle.title)}"?'
        answer = self._ask("Unsaved set", text, _Answer.Save | _Answer.Discard | _Answer.Cancel)
        return answer == _Answer.Discard or (answer == _Answer.Save and self.save())

    def may_quit(self, folder: Path) -> bool:
        """Ask whether to quit although progress cannot be stored in this folder."""
        if DESIGN in self._screens.made and self._screens.design.has_unsaved_changes():
            return self.may_drop_draft()
        text = f"Your latest progress cannot be saved in {folder}. Quit anyway?"
        return self._ask("Not saved", text, _Answer.Discard | _Answer.Cancel) == _Answer.Discard

    def save(self) -> bool:
        screen = self._screens.current
        if (path := screen.file_path) is None:
            return self.save_as()
        if screen.file_changed_elsewhere():
            self._notice.say(f"{path.name} was changed elsewhere, so choose where to save.")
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
        if not accepted:
            return None
        path = Path(dialog.selectedFiles()[0])
        if path.suffix.lower() in _SUFFIXES - {suffix}:  # Other programs would trust the name.
            self._notice.say(f"{path.name} was not saved. This kind of file ends in {suffix}.")
            return None
        return path

    def write(self, path: Path, content: Callable[[], bytes], remark: str = "") -> bool:
        try:
            write_atomically(path, content())
        except UserError as error:
            self._notice.say(f"{path.name} was not saved. {error}")
            return False
        self._notice.say(f"Saved {path}\n{remark}".strip(), "good")
        return True

    def _ask(self, title: str, text: str, answers: QMessageBox.StandardButton) -> int:
        box = QMessageBox(QMessageBox.Icon.Question, title, text, answers, self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        answer = box.exec()
        box.deleteLater()
        return answer

    def _save_to(self, path: Path) -> bool:
        puzzle, goal = self.puzzle, self._screens.current.goal_to_save
        if not self.write(path, lambda: write_set_file(puzzle, goal).encode()):
            return False
        self._settings.remember_file(path)
        for screen in self._screens.made.values():
            screen.note_saved(puzzle, goal, path, own=screen is self._screens.current)
        return True

    def _export_table(self) -> None:
        from insanity_gui.formats.writer import write_set

        if path := self.ask_where("CSV table", ".csv"):  # The BOM tells spreadsheets it is UTF-8.
            remark = _TABLE_HAS_NO_GOAL if self._screens.current.goal.caption else ""
            self.write(path, lambda: write_set(self.puzzle, "table").encode("utf-8-sig"), remark)

    def _export_picture(self, kind: str, suffix: str) -> None:
        """Export a picture without blocking the window, since a large one takes seconds."""
        from insanity_gui.ui.files.picture import Picture

        if path := self.ask_where(kind, suffix):
            picture, job = Picture(self.puzzle, vector=suffix == ".svg"), f"export {path}"

            def write(data: bytes) -> None:
                self.write(path, lambda: data)

            self._exports.add(job)
            self._notice.say(f"Drawing {path.name}…", "accent")
            encode = partial(self._jobs.start, job, lambda _: picture.encoded(), write)
            self._jobs.in_steps(job, picture.drawing(), encode)

    def _copy_code(self) -> None:
        code = write_share_code(self.puzzle, self._screens.current.goal)
        QGuiApplication.clipboard().setText(code)
        shown = code if len(code) < 70 else f"{code[:60]}…"
        news = f"Copied {shown}. Pasting it into this program opens the set."
        if self.puzzle.has_pictures:
            self._notice.say(
                f"{news}\nThe pictures are left out. A saved file keeps them.", "accent"
            )
        else:
            self._notice.say(news, "good")
