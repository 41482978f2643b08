"""The main window: its screens, menus and notices."""

from functools import partial

from PySide6.QtCore import QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QMessageBox, QStackedWidget

from insanity_gui.storage.sets import classic_set
from insanity_gui.storage.settings import Settings
from insanity_gui.ui.controls import ControlsDialog
from insanity_gui.ui.documents import DESIGN, Documents
from insanity_gui.ui.kit.card import Notice
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.screen import Screen
from insanity_gui.ui.kit.theme import CHOICES, Appearance, paint_backdrop
from insanity_gui.ui.kit.widgets import Menus, new_action, one_of, segments, show_dialog
from insanity_gui.ui.screens.play.screen import PlayScreen

NAME = "Instant Insanity"
PLAY, LEARN = "Play", "Learn"
_ABOUT = (
    "Stack the pieces so that no side repeats a colour.\n\n"
    "Free software under the MIT licence, made with Qt for Python and python-sat. "
    "Not affiliated with the makers of the puzzle."
)


class Window(QMainWindow):
    def __init__(self, app: QApplication) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.settings, self.appearance = Settings(), Appearance(app, self)
        self.appearance.choose(theme if (theme := self.settings.theme) in CHOICES else "system")
        self.jobs, self.notice, self._pages = Jobs(self), Notice(self), QStackedWidget()
        self.screens: dict[str, Screen] = {}
        self.current = PLAY
        self.documents = Documents(self, self, self.settings)
        self._places = one_of(
            self,
            [
                new_action(self, name, f"Ctrl+{n}", partial(self._visit, name))
                for n, name in enumerate((PLAY, DESIGN, LEARN), 1)
            ],
        )
        self._own_menus = self._make_menus()
        self._pages.setContentsMargins(16, 6, 16, 12)
        self.setCentralWidget(self._pages)
        self.play = PlayScreen(classic_set(), self.jobs)
        self._adopt(PLAY, self.play)
        self.go_to(PLAY)
        self.setMinimumSize(1000, 600)
        self.resize(self.screen().availableSize().boundedTo(QSize(1280, 800)))

    def screen_named(self, name: str) -> Screen:
        """Screens are made when they are first wanted, and then keep their state."""
        if name == DESIGN and name not in self.screens:
            from insanity_gui.ui.screens.design.screen import DesignScreen

            self._adopt(name, DesignScreen(self.jobs))
        elif name not in self.screens:
            from insanity_gui.ui.screens.learn.screen import LearnScreen

            self._adopt(name, LearnScreen(classic_set(), self.jobs))
        return self.screens[name]

    def go_to(self, name: str) -> Screen:
        self.current, screen = name, self.screen_named(name)
        self._pages.setCurrentWidget(screen)
        next(action for action in self._places if action.text() == name).setChecked(True)
        for menu in self.menuBar().findChildren(QMenu):
            menu.deleteLater()
        self.menuBar().clear()
        for title, groups in self._menus().items():
            menu = self.menuBar().addMenu(title)
            for group in groups:
                menu.addSeparator()
                menu.addActions(group)
        screen.setFocus()
        self._show_title()
        return screen

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_backdrop(painter, self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.documents.may_drop_draft())
        if event.isAccepted():
            self.jobs.shut_down()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        data = QMimeData()
        data.setUrls(event.mimeData().urls())
        data.setText(event.mimeData().text())
        # Later, so that a question does not hold up the program that it was dragged from.
        QTimer.singleShot(0, self, partial(self.documents.take, data))

    def _visit(self, name: str) -> None:
        """The lesson is about the set that was on screen, if it can be."""
        puzzle = self.screens[self.current].settled_puzzle()
        if name == LEARN and not self.screen_named(name).refusal(puzzle):
            self.documents.hand_over(name, puzzle)
        else:
            self.go_to(name)

    def _adopt(self, name: str, screen: Screen) -> None:
        self.screens[name] = screen
        self._pages.addWidget(screen)
        screen.navigation.addLayout(segments(self._places))
        screen.handed_over.connect(self.documents.hand_over)
        screen.changed.connect(self._show_title)
        screen.replaced.connect(self._draft_replaced)

    def _draft_replaced(self, news: str) -> None:
        self.documents.detach_draft()
        self.notice.say(news, "good")
        self._show_title()

    def _show_title(self) -> None:
        self.setWindowTitle(
            f"{self.documents.draft_name()} – {NAME}" if self.current == DESIGN else NAME
        )

    def _menus(self) -> Menus:
        own, screen = self._own_menus, self.screens[self.current].menus()
        menus = {"&File": own["&File"], **screen}
        return menus | {
            title: [*screen.get(title, ()), *own[title]] for title in ("&View", "&Help")
        }

    def _make_menus(self) -> Menus:
        new = partial(new_action, self)
        themes = one_of(
            self,
            [
                new(f"{choice.capitalize()} theme", "", partial(self._choose_theme, choice))
                for choice in CHOICES
            ],
        )
        themes[list(CHOICES).index(self.appearance.choice)].setChecked(True)
        about = partial(QMessageBox.about, self, NAME, _ABOUT)
        return {
            "&File": [*self.documents.actions, [new("&Quit", "Ctrl+Q", self.close)]],
            "&View": [self._places, themes],
            "&Help": [[new("&Controls", "F1", self._show_controls), new("&About", "", about)]],
        }

    def _choose_theme(self, choice: str) -> None:
        self.appearance.choose(choice)
        self.settings.remember_theme(choice)

    def _show_controls(self) -> None:
        show_dialog(ControlsDialog(self, self.screens[self.current].gestures, self._menus()))
