"""The main window: menus, opening sets, and notices."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QActionGroup, QCloseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMainWindow, QMessageBox, QWidget

from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.files import read_bytes
from insanity_gui.storage.sets import classic_set
from insanity_gui.ui.controls import ControlsDialog
from insanity_gui.ui.kit.card import Notice
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.theme import CHOICES, Appearance, paint_backdrop
from insanity_gui.ui.kit.widgets import Menus, column, new_action
from insanity_gui.ui.opening import Source, read_asking
from insanity_gui.ui.screens.play.actions import GESTURES
from insanity_gui.ui.screens.play.screen import PlayScreen

NAME = "Instant Insanity"
_ABOUT = (
    "Stack the pieces so that no side repeats a colour.\n\n"
    "Free software under the MIT licence, made with Qt for Python and python-sat. "
    "Not affiliated with the makers of the puzzle."
)


class Window(QMainWindow):
    def __init__(self, app: QApplication) -> None:
        super().__init__()
        self.setWindowTitle(NAME)
        self.appearance = Appearance(app, self)
        self.appearance.choose("system")
        self.jobs = Jobs(self)
        self.notice = Notice()
        self.play = PlayScreen(classic_set(), self.jobs)
        page = QWidget()
        layout = column(self.notice, self.play)
        layout.setStretch(1, 1)
        layout.setContentsMargins(16, 8, 16, 14)
        page.setLayout(layout)
        self.setCentralWidget(page)
        self.menus = self._menus()
        for title, groups in self.menus.items():
            menu = self.menuBar().addMenu(title)
            for group in groups:
                menu.addSeparator()
                menu.addActions(group)
        self.setMinimumSize(1000, 600)
        self.resize(self.screen().availableSize().boundedTo(QSize(1280, 800)))
        self.play.setFocus()

    def open_path(self, path: Path) -> None:
        try:
            source = Source(read_bytes(path), path)
        except SetError as error:
            self.notice.say(f"{path.name} was not opened. {error}")
        else:
            self.open(source)

    def open(self, source: Source) -> None:
        """A set that cannot be played leaves everything as it was."""
        try:
            reading = read_asking(self, source)
            if reading is None:
                return
            _ = reading.puzzle.shape.solid
        except SetError as error:
            self.notice.say(
                f"{source.path.name if source.path else 'The set'} was not opened. {error}"
            )
            return
        self.notice.hide()
        self._play(reading.puzzle)
        if reading.warnings:
            self.notice.say("\n".join(reading.warnings[:3]), "accent")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_backdrop(painter, self)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.jobs.shut_down()

    def _play(self, puzzle: PuzzleSet) -> None:
        self.play.session.open(puzzle)
        self.play.setFocus()

    def _menus(self) -> Menus:
        new = partial(new_action, self)
        themes = QActionGroup(self)
        for choice in CHOICES:
            action = new(
                f"{choice.capitalize()} theme", "", partial(self.appearance.choose, choice)
            )
            action.setCheckable(True)
            action.setChecked(choice == self.appearance.choice)
            themes.addAction(action)
        files = [
            new("&Open…", "Ctrl+O", self._choose_file),
            new("The &classic set", "", lambda: self._play(classic_set())),
        ]
        menus = {
            "&File": [files, [new("&Quit", "Ctrl+Q", self.close)]],
            **self.play.commands.menus(),
        }
        menus["&View"].append(themes.actions())
        menus["&Help"] = [[new("&Controls", "F1", self._controls), new("&About", "", self._about)]]
        return menus

    def _choose_file(self) -> None:
        kinds = "Sets (*.csv *.tsv *.txt *.md *.json);;All files (*)"
        if name := QFileDialog.getOpenFileName(self, "Open a set", "", kinds)[0]:
            self.open_path(Path(name))

    def _controls(self) -> None:
        dialog = ControlsDialog(self, GESTURES, self.menus)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.open()

    def _about(self) -> None:
        QMessageBox.about(self, NAME, _ABOUT)
