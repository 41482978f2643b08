"""Saves, exports and shares the set on screen, and asks before unsaved work is dropped."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from insanity_gui.formats.set_file import SUFFIX, write_set_file
from insanity_gui.formats.share_code import write_share_code
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import UserError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.files import write_atomically
from insanity_gui.storage.settings import Settings
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.notice import Notice
from insanity_gui.ui.kit.questions import ask, may_close
from insanity_gui.ui.kit.screen import DESIGN
from insanity_gui.ui.screen_stack import ScreenStack
from insanity_gui.wording.words import alternatives, sentences, title_of

_NOT_IN_NAMES = str.maketrans(dict.fromkeys('<>:"/\\|?*', "_"))
_SUFFIXES = {".pdf", ".svg", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".csv", ".xlsx"}
_SUFFIXES |= {".3mf", ".tex", ".dot"}
_SUFFIXES |= {SUFFIX, f"{SUFFIX}-pack", f"{SUFFIX}-results"}
_Answer = QMessageBox.StandardButton


class Saving:
    def __init__(
        self, window: QWidget, screens: ScreenStack, notice: Notice, settings: Settings, jobs: Jobs
    ) -> None:
        self._window, self._screens, self._notice = window, screens, notice
        self._settings, self._jobs = settings, jobs
        self._last_folder: Path | None = None
        self._exports: set[str] = set()  # The exports are known by their jobs' names.
        new = partial(new_action, window)
        self.save_action = new(tr("&Save"), "Ctrl+S", self.save)
        self.share_action = new(tr("Copy the s&hare code"), "Ctrl+Shift+C", self._copy_code)
        self.action_groups = [
            [self.save_action, new(tr("Save &as…"), "Ctrl+Shift+S", self.save_as)],
            [
                self.share_action,
                new(tr("Export as a &table…"), "", self._export_table),
            ],
        ]
        # These need a set on screen.
        self.actions = [action for group in self.action_groups for action in group]
        self.action_groups[-1].append(new(tr("Export this &view…"), "", self._export_view))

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
        return may_close(self._window, tr("Unsaved set"), title_of(design.puzzle.title), self.save)

    def may_quit(self, folder: Path) -> bool:
        """Ask whether to quit although progress cannot be stored in this folder."""
        if DESIGN in self._screens.made and self._screens.design.has_unsaved_changes():
            return self.may_drop_draft()
        text = tr("Your latest progress cannot be saved in {folder}. Quit anyway?", folder=folder)
        answer = ask(self._window, tr("Not saved"), text, _Answer.Discard | _Answer.Cancel)
        return answer == _Answer.Discard

    def save(self) -> bool:
        screen = self._screens.current
        if (path := screen.file_path) is None:
            return self.save_as()
        if screen.file_changed_elsewhere():
            self._notice.say(
                tr("{file} was changed elsewhere, so choose where to save.", file=path.name)
            )
            return self.save_as()
        return self._save_to(path)

    def save_as(self) -> bool:
        path = self.ask_where({SUFFIX: tr("Set file")})
        return path is not None and self._save_to(path)

    def ask_where(self, kinds: Mapping[str, str], name: str = "") -> Path | None:
        """Ask for a file of one of these kinds, which are given as suffixes with their names."""
        # A table takes its title from its file's name, so that is the stored title, untranslated.
        name = (name or self.puzzle.title or title_of("")).translate(_NOT_IN_NAMES)
        suffixes = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
        parent, first = QApplication.activeModalWidget() or self._window, next(iter(kinds))
        folder = self._last_folder or self._settings.folder
        dialog = QFileDialog(parent, tr("Save as"), str(folder), ";;".join(suffixes))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(first)
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
        dialog.selectFile(name[:60] + first)
        accepted = dialog.exec()
        dialog.deleteLater()
        if not accepted:
            return None
        path = Path(dialog.selectedFiles()[0])
        self._last_folder = path.parent
        if path.suffix.lower() in _SUFFIXES - kinds.keys():  # Other programs would trust the name.
            self._refuse(
                path, tr("This kind of file ends in {endings}.", endings=alternatives(kinds))
            )
            return None
        return path

    def write(self, path: Path, content: Callable[[], bytes], remark: str = "") -> bool:
        try:
            write_atomically(path, content())
        except UserError as error:
            self._refuse(path, str(error))
            return False
        news = tr("Saved {path}", path=path)
        self._notice.say(f"{news}\n{remark}".strip(), "good")
        return True

    def _refuse(self, path: Path, cause: str) -> None:
        self._notice.say(sentences(tr("{file} was not saved.", file=path.name), cause))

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

        if path := self.ask_where({".csv": tr("CSV table")}):
            remark = ""
            if self._screens.current.goal.caption:
                remark = tr("A table leaves out the goal. A set file or a share code keeps it.")
            # The byte order mark tells spreadsheets that it is UTF-8.
            self.write(path, lambda: write_set(self.puzzle, "table").encode("utf-8-sig"), remark)

    def _export_view(self) -> None:
        """Save a picture of what is on screen. A PNG is encoded in the background."""
        from insanity_gui.ui.kit.view_pictures import as_png, image_of_view, svg_of_view

        screen = self._screens.current
        title, view = screen.title.text() or screen.window().windowTitle(), screen.view_to_export
        if not (
            path := self.ask_where({".png": tr("PNG picture"), ".svg": tr("SVG picture")}, title)
        ):
            return
        if path.suffix.lower() == ".svg":
            self.write(path, partial(svg_of_view, view, title))
            return
        image, job = image_of_view(view), f"export {path}"
        self._exports.add(job)
        self._jobs.start(job, lambda _: as_png(image), lambda data: self.write(path, lambda: data))

    def _copy_code(self) -> None:
        code = write_share_code(self.puzzle, self._screens.current.goal)
        QGuiApplication.clipboard().setText(code)
        shown = code if len(code) < 70 else f"{code[:60]}…"
        news = tr("Copied {code}. Pasting it into this program opens the set.", code=shown)
        if self.puzzle.has_pictures:
            warning = tr("The pictures are left out. A saved file keeps them.")
            self._notice.say(f"{news}\n{warning}", "accent")
        else:
            self._notice.say(news, "good")
