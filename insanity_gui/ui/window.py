"""The main window: its screens, menus and notices."""

import datetime
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, QTimer, Signal, Slot
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QMainWindow,
    QStackedWidget,
)

from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.storage.bundled import classic_set, levels
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.files.opening import Documents
from insanity_gui.ui.help import NAME, help_actions
from insanity_gui.ui.kit.actions import (
    Menu,
    Menus,
    block_shortcuts,
    new_action,
    one_of,
    remove_actions,
)
from insanity_gui.ui.kit.card import Notice
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import order_tabs
from insanity_gui.ui.kit.screen import ALGEBRA, CODEBREAKER, DESIGN, LEARN, LIBRARY, PLAY, Screen
from insanity_gui.ui.kit.scrolling import scrolling, type_scale
from insanity_gui.ui.kit.theme import paint_backdrop
from insanity_gui.ui.kit.widgets import segments, show_dialog
from insanity_gui.ui.preferences import Preferences
from insanity_gui.ui.screens.play.screen import PlayScreen

if TYPE_CHECKING:
    from insanity_gui.codebreaker.cipher import Cipher
    from insanity_gui.ui.screens.codebreaker.screen import CodebreakerScreen
    from insanity_gui.ui.screens.design.screen import DesignScreen
    from insanity_gui.ui.screens.learn.algebra import AlgebraScreen

PLACES = (PLAY, DESIGN, LEARN, LIBRARY, CODEBREAKER)
LESSONS = {LEARN: "Graph method", ALGEBRA: "Turn algebra"}  # the screens in the place called Learn


class Window(QMainWindow):
    troubled = Signal(str)  # from any thread
    names = (*PLACES, ALGEBRA)

    def __init__(self, app: QApplication, *, resume: bool = True) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.troubled.connect(self._warn, Qt.ConnectionType.QueuedConnection)
        self.home = UserData(self.troubled.emit)
        self.settings = self.home.settings
        self.preferences = Preferences(self, app, self.settings, self._redraw)
        self.appearance = self.preferences.appearance
        self.jobs, self.notice, self._pages = Jobs(self), Notice(self), QStackedWidget()
        self.screens: dict[str, Screen] = {}
        self.current = PLAY
        self.documents = Documents(self, self, self.home)
        self._places = one_of(
            self,
            [
                new_action(self, name, f"Ctrl+{n}", partial(self._visit, name))
                for n, name in enumerate(PLACES, 1)
            ],
        )
        self._lessons = one_of(
            self,
            [
                new_action(self, title, keys, partial(self.go_to, name))
                for (name, title), keys in zip(LESSONS.items(), ("", "Ctrl+6"), strict=True)
            ],
        )
        block_shortcuts(self.menuBar())
        self._titled: dict[str, Menu] = {}
        self._own_menus = self._make_menus()
        self._pages.setContentsMargins(16, 6, 16, 12)
        self.setCentralWidget(scrolling(self._pages))
        self.play = PlayScreen(
            next(self.home.played_sets(), levels()[0].puzzle), self.home, self.jobs
        )
        self.play.commands.algebra.triggered.connect(self._show_turns)
        self._adopt(PLAY, self.play)
        last = self.settings.get("screen", PLAY)
        self.go_to(PLAY)
        if resume and last in self.names:
            self._visit(last)
        self.appearance.choose(self.appearance.choice)  # last, so that each widget is styled once
        self.setMinimumSize(640, 400)
        self.resize(self.screen().availableSize().boundedTo(QSize(1280, 800) * type_scale(self)))
        self.restoreGeometry(
            QByteArray.fromHex(self.settings.get("geometry", "").encode(errors="ignore"))
        )

    def screen_named(self, name: str) -> Screen:
        """Screens are made when they are first wanted, and then keep their state."""
        if name not in self.screens:
            self._adopt(name, self._make(name))
        return self.screens[name]

    def go_to(self, name: str) -> Screen:
        if name != self.current:
            self.notice.retire()
        self.current, screen = name, self.screen_named(name)
        self._pages.setCurrentWidget(screen)
        self.settings.set("screen", name)
        self._places[PLACES.index(LEARN if name in LESSONS else name)].setChecked(True)
        self._lessons[name == ALGEBRA].setChecked(True)
        self.documents.enable_for(screen)
        remove_actions(self.menuBar())
        for title, groups in self._menus().items():
            # A menu is refilled and never replaced, or a screen reader would lose its items.
            menu = self._titled[title] = self._titled.get(title) or Menu(title, self)
            menu.fill(groups)
            self.menuBar().addMenu(menu)
        screen.main_view.setFocus()
        self._show_title()
        return screen

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_backdrop(painter, self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.play.keeper.save()
        self.settings.set("geometry", bytes(self.saveGeometry().data()).hex())
        event.setAccepted(self.documents.may_close())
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

    def open_run(self, cipher: "Cipher") -> None:
        cast("CodebreakerScreen", self.go_to(CODEBREAKER)).open_run(cipher)

    def _make(self, name: str) -> Screen:
        """Each is imported here, to keep it out of the window's start."""
        if name == DESIGN:
            from insanity_gui.ui.screens.design.screen import DesignScreen

            design = DesignScreen(self.jobs, self.documents.saving.buttons())
            self.documents.draft.resume(design.session)
            design.changed.connect(self.documents.draft.keep)
            design.print_wanted.connect(self._print)
            design.other_draft.setVisible(bool(other := self.home.other_draft()))
            design.other_draft.triggered.connect(
                lambda: self.documents.draft.resume(design.session, other=True)
            )
            if other not in ("", self.settings.get("other_draft", "")):
                self.settings.set("other_draft", other)
                self.notice.say("Another window left a draft too. Edit can resume it.", "accent")
            return design
        if name == LIBRARY:
            from insanity_gui.ui.screens.library.screen import LibraryScreen

            library = LibraryScreen(lambda: self.play.puzzle, self.home, self.jobs)
            library.daily_made.connect(self._play_daily)
            return library
        if name == CODEBREAKER:
            from insanity_gui.ui.screens.codebreaker.screen import CodebreakerScreen

            return CodebreakerScreen(self.home, self.jobs)
        if name == ALGEBRA:
            from insanity_gui.ui.screens.learn.algebra import AlgebraScreen

            return AlgebraScreen(self.jobs)
        from insanity_gui.ui.screens.learn.graph_method import GraphMethodScreen

        return GraphMethodScreen(classic_set(), self.jobs)

    def _visit(self, name: str) -> None:
        """The lesson is about the set that was on screen, if it can be."""
        here = self.screens[DESIGN if self.current == DESIGN else PLAY]
        early = here is self.play and self.play.level and len(here.puzzle) < 4
        if name != LEARN or early or (self.current not in (PLAY, DESIGN) and LEARN in self.screens):
            self.go_to(name)
        elif self.screen_named(name).refusal(here.settled_puzzle()):
            self.go_to(name)
            self.notice.say("The lesson is about finished cubes, so it keeps its own.", "good")
        else:
            self.documents.hand_over(name, here.puzzle)

    def _enter(self) -> None:
        cast("DesignScreen", self.go_to(DESIGN)).enter.trigger()

    def _show_turns(self) -> None:
        session = self.play.session
        algebra = cast("AlgebraScreen", self.go_to(ALGEBRA))
        algebra.show_own_turns(session.history, session.selected)

    def _adopt(self, name: str, screen: Screen) -> None:
        self.screens[name] = screen
        self._pages.addWidget(screen)
        screen.navigation.insertLayout(0, segments(self._places))
        if name in LESSONS:
            screen.navigation.addLayout(segments(self._lessons))
        order_tabs(screen)
        screen.handed_over.connect(self.documents.hand_over)
        screen.changed.connect(self._show_title)
        screen.replaced.connect(self._draft_replaced)
        screen.revealed.connect(self.play.mark_revealed)
        screen.told.connect(lambda news: self.notice.say(news, "good"))

    def _draft_replaced(self, news: str) -> None:
        self.documents.draft.detach()
        self.notice.say(news, "good")
        self._show_title()

    def _show_title(self) -> None:
        draft = self.current == DESIGN and self.documents.draft.name(self.screens[DESIGN].puzzle)
        self.setWindowTitle(f"{draft} – {NAME}" if draft else NAME)

    def _menus(self) -> Menus:
        own, screen = self._own_menus, self.screens[self.current].menus()
        menus = {"&File": own["&File"], **screen}
        return menus | {
            title: [*screen.get(title, ()), *own[title]] for title in ("&View", "&Help")
        }

    def _make_menus(self) -> Menus:
        new = partial(new_action, self)
        return {
            "&File": [
                [
                    *self.documents.actions,
                    self.documents.edit,
                    new("So&lve my real puzzle…", "", self._enter),
                ],
                *self.documents.saving.actions,
                [new("&Print to PDF…", "Ctrl+P", self._print)],
                [new("&Quit", "Ctrl+Q", self.close)],
            ],
            "&View": [self._places, self._lessons[1:], *self.preferences.actions],
            "&Help": [help_actions(self, self, self._menus)],
        }

    def _redraw(self) -> None:
        for screen in self.screens.values():
            screen.redraw()

    @Slot(str)
    def _warn(self, text: str) -> None:
        self.notice.say(text, "bad", sticky=True)

    def _play_daily(self, puzzle: PuzzleSet, day: datetime.date) -> None:
        self.play.open(puzzle, day)
        self.go_to(PLAY)

    def _print(self, tower: Tower | None = None) -> None:
        from insanity_gui.ui.files.print_dialog import PrintDialog

        here = self.screens[self.current]
        puzzle = (here if here.shows_a_set else self.play).settled_puzzle()
        ask_where = partial(self.documents.saving.ask_where, "PDF", ".pdf")
        dialog = PrintDialog(
            QApplication.activeModalWidget() or self,
            self.jobs,
            self.settings,
            ask_where,
            puzzle,
            tower,
        )
        dialog.saved.connect(lambda news: self.notice.say(news, "accent"))
        dialog.revealed.connect(partial(self.play.mark_revealed, quietly=True))
        show_dialog(dialog)
