"""Sets in and out of the window: open, paste, save, export and share."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMenu, QMessageBox, QWidget

from insanity_gui.formats.set_file import SUFFIX
from insanity_gui.formats.writer import write_set
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.storage.files import read_bytes, write_atomically
from insanity_gui.storage.sets import classic_set
from insanity_gui.storage.settings import Settings
from insanity_gui.ui.kit.card import Notice
from insanity_gui.ui.kit.screen import Screen
from insanity_gui.ui.kit.widgets import as_caption, new_action
from insanity_gui.ui.opening import Source, read_asking

DESIGN = "Design"
_NOT_IN_NAMES = str.maketrans(dict.fromkeys('<>:"/\\|?*', "_"))


class Host(Protocol):
    notice: Notice
    screens: dict[str, Screen]
    current: str

    def screen_named(self, name: str) -> Screen: ...

    def go_to(self, name: str) -> Screen: ...


class Documents:
    def __init__(self, window: QWidget, host: Host, settings: Settings) -> None:
        self._window, self._host, self._settings = window, host, settings
        self.path: Path | None = None  # of the draft
        self._seen: bytes | None = None  # what that file held when it was last read or written
        self._saved: PuzzleSet = PuzzleSet.blank(CUBE, 4)

    @cached_property
    def actions(self) -> list[list[QAction]]:
        new, recent = partial(new_action, self._window), QMenu("Open &recent", self._window)
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        return [
            [
                new("&New set", "Ctrl+N", lambda: self._new_draft(PuzzleSet.blank(CUBE, 4))),
                new("&Open…", "Ctrl+O", self._choose_file),
                recent.menuAction(),
                new(
                    "The &classic set",
                    "",
                    lambda: self.hand_over(self._host.current, classic_set()),
                ),
                new(
                    "&Paste a set or code",
                    "Ctrl+V",
                    lambda: self.take(QGuiApplication.clipboard().mimeData()),
                ),
                new("Edit this set in &Design", "", lambda: self.hand_over(DESIGN, self._puzzle())),
            ],
            [new("&Save", "Ctrl+S", self.save), new("Save &as…", "Ctrl+Shift+S", self.save_as)],
            [
                new("Copy the s&hare code", "Ctrl+Shift+C", self._copy_code),
                new("Export as a &table…", "", partial(self._export, "CSV table", ".csv")),
                new("Export as P&NG…", "", partial(self._export, "PNG picture", ".png")),
                new("Export as S&VG…", "", partial(self._export, "SVG picture", ".svg")),
            ],
        ]

    def open_path(self, path: Path) -> None:
        try:
            source = Source(read_bytes(path), path)
        except SetError as error:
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
        try:
            reading = read_asking(self._window, source)
            if reading is None:
                return
            _ = reading.puzzle.shape.solid
        except SetError as error:
            name = source.path.name if source.path else "That text"
            self._host.notice.say(f"{name} was not opened. {error}")
            return
        puzzle = reading.puzzle
        if self._host.current == DESIGN or puzzle.count_of(BLANK):
            if not self.may_drop_draft():
                return
            if source.path and _on_disk(source.path) not in (source.data, None):
                self.open_path(source.path)  # the answer was to save the draft to this very file
                return
            self._begin_draft(
                puzzle, source.path if source.path and source.path.suffix == SUFFIX else None
            )
        elif not self.hand_over(self._host.current, puzzle):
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
        self._host.notice.hide()
        self._host.go_to(name)
        return True

    def detach_draft(self) -> None:
        """The draft has become another set, which must not be saved over the old one's file."""
        self.path = None

    def draft_name(self) -> str:
        """For the title bar: where Save would write, and whether it needs to."""
        unsaved = self._host.screen_named(DESIGN).puzzle != self._saved
        return (self.path.name if self.path else "Not saved yet") + " *" * unsaved

    def _new_draft(self, puzzle: PuzzleSet) -> bool:
        allowed = self.may_drop_draft()
        if allowed:
            self._begin_draft(puzzle, None)
        return allowed

    def _begin_draft(self, puzzle: PuzzleSet, path: Path | None) -> None:
        self._adopt_file(puzzle, path)
        self._host.notice.hide()
        self._host.go_to(DESIGN).open(puzzle)

    def _adopt_file(self, puzzle: PuzzleSet, path: Path | None) -> None:
        self.path, self._saved, self._seen = path, puzzle, _on_disk(path) if path else None

    def may_drop_draft(self) -> bool:
        draft = self._draft()
        if draft is None or draft == self._saved:
            return True
        self._host.go_to(DESIGN)
        button = QMessageBox.StandardButton
        box = QMessageBox(QMessageBox.Icon.Question, "Unsaved set", "", parent=self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(f'Save the changes to "{draft.title or "Untitled set"}"?')
        box.setStandardButtons(button.Save | button.Discard | button.Cancel)
        answer = box.exec()
        box.deleteLater()
        return answer == button.Discard or (answer == button.Save and self.save())

    def save(self) -> bool:
        if self.path is None or self._host.current != DESIGN:
            return self.save_as()
        if _on_disk(self.path) not in (self._seen, None):
            self._host.notice.say(
                f"{self.path.name} was changed elsewhere, so choose where to save."
            )
            return self.save_as()
        return self._save_to(self.path)

    def save_as(self) -> bool:
        path = self._ask_where("Set file", SUFFIX)
        return path is not None and self._save_to(path)

    def _draft(self) -> PuzzleSet | None:
        return self._host.screens[DESIGN].settled_puzzle() if DESIGN in self._host.screens else None

    def _puzzle(self) -> PuzzleSet:
        return self._host.screens[self._host.current].settled_puzzle()

    def _save_to(self, path: Path) -> bool:
        puzzle = self._puzzle()
        if not self._write(path, lambda: write_set(puzzle).encode()):
            return False
        self._settings.remember_file(path)
        if self._host.current == DESIGN:
            self._adopt_file(puzzle, path)
        elif self.path and path.resolve() == self.path.resolve():
            self._saved = puzzle  # so the draft counts as unsaved again
        self._host.screens[self._host.current].changed.emit()
        return True

    def _export(self, kind: str, suffix: str) -> None:
        from insanity_gui.ui.views.picture import picture_of

        if path := self._ask_where(kind, suffix):
            if suffix == ".csv":  # the mark makes spreadsheets read it as UTF-8
                self._write(path, lambda: write_set(self._puzzle(), "table").encode("utf-8-sig"))
            else:
                self._write(path, lambda: picture_of(self._puzzle(), vector=suffix == ".svg"))

    def _write(self, path: Path, content: Callable[[], bytes]) -> bool:
        try:
            write_atomically(path, content())
        except SetError as error:
            self._host.notice.say(f"{path.name} was not saved. {error}")
            return False
        self._host.notice.say(f"Saved {path}", "good")
        return True

    def _copy_code(self) -> None:
        code = write_set(self._puzzle(), "code")
        QGuiApplication.clipboard().setText(code)
        shown = code if len(code) < 70 else f"{code[:60]}…"
        self._host.notice.say(
            f"Copied {shown}. Pasting it into this program opens the set.", "good"
        )

    def _folder(self) -> Path:
        return next((path.parent for path in self._settings.recent), Path())

    def _ask_where(self, kind: str, suffix: str) -> Path | None:
        name = (self._puzzle().title or "Untitled set").translate(_NOT_IN_NAMES)[:60] + suffix
        dialog = QFileDialog(
            self._window, f"Save as {kind}", str(self._folder()), f"{kind} (*{suffix})"
        )
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name)
        accepted = dialog.exec()
        dialog.deleteLater()
        return Path(dialog.selectedFiles()[0]) if accepted else None

    def _choose_file(self) -> None:
        kinds = f"Sets (*{SUFFIX} *.csv *.tsv *.txt *.md *.json);;All files (*)"
        if name := QFileDialog.getOpenFileName(
            self._window, "Open a set", str(self._folder()), kinds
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


def _on_disk(path: Path) -> bytes | None:
    try:
        return read_bytes(path) if path.is_file() else None
    except SetError:
        return None
