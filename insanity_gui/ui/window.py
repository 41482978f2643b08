"""The main window: its menus, its notice, and the ways between screens."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSize, Qt, QTimer, Signal, Slot
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QComboBox, QMainWindow

from insanity_gui.language import tr
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.storage.user_data import Problem, UserData
from insanity_gui.ui.files.opening import Opening
from insanity_gui.ui.files.saving import Saving
from insanity_gui.ui.help import NAME, help_actions
from insanity_gui.ui.kit.actions import (
    Menu,
    Menus,
    block_shortcuts,
    new_action,
    remove_actions,
)
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.notice import Notice
from insanity_gui.ui.kit.screen import (
    ALGEBRA,
    CODEBREAKER,
    DESIGN,
    HOME,
    LEARN,
    LESSONS,
    PLAY,
    SHELF,
    TAB_NAMES,
    TECHNIQUES,
    Screen,
)
from insanity_gui.ui.kit.scrolling import scrolling, type_scale
from insanity_gui.ui.kit.theme import paint_backdrop
from insanity_gui.ui.kit.widgets import FRAME, show_dialog
from insanity_gui.ui.preferences import Preferences
from insanity_gui.ui.screen_stack import ScreenStack
from insanity_gui.ui.spoilers import confirm_spoiler
from insanity_gui.wording.play import SOLUTION_SEEN

if TYPE_CHECKING:
    from insanity_gui.game.recipes import Recipe
    from insanity_gui.ui.screens.real_puzzle.dialog import RealPuzzleDialog

# The keys are older than the order of the tabs.
_TABS = {HOME: "Ctrl+4", PLAY: "Ctrl+1", DESIGN: "Ctrl+2", LESSONS: "Ctrl+3"}
_LESSONS = (LEARN, ALGEBRA, TECHNIQUES)
SCREEN_NAMES = (*_TABS, *_LESSONS, SHELF, CODEBREAKER)
_SYNCHRONISE_MS = 3000
_FIRST_SIZE = QSize(1280, 800)


class Window(QMainWindow):
    # These two bring news of the stored data from any thread.
    _problem_reported = Signal(object)
    _user_data_reloaded = Signal()

    def __init__(self, app: QApplication, *, resume: bool = True) -> None:
        super().__init__()
        self.next_language: str | None = None  # If set, another window takes this one's place.
        self.setAcceptDrops(True)
        queued = Qt.ConnectionType.QueuedConnection
        self._problem_reported.connect(self._show_problem, queued)
        self._user_data_reloaded.connect(self._follow_user_data, queued)
        self.user_data = UserData(self._problem_reported.emit, self._user_data_reloaded.emit)
        self.settings = self.user_data.settings
        self.user_data.answers.ask = partial(confirm_spoiler, self)
        self.user_data.answers.told = self._follow_answer
        self.preferences = Preferences(
            self, app, self.settings, self._redraw, self._choose_language
        )
        self.appearance = self.preferences.appearance
        self.jobs, self.notice = Jobs(self), Notice(self)
        self.screens = ScreenStack(self.user_data, self.jobs)
        self.screens.added.connect(self._connect_screen)
        self.screens.switched.connect(self._follow_switch)
        self.screens.setContentsMargins(16, 6, 16, 12)
        self.saving = Saving(self, self.screens, self.notice, self.settings, self.jobs)
        self.opening = Opening(
            self, self.screens, self.notice, self.user_data, self.jobs, self.saving
        )
        new = partial(new_action, self)
        self._tabs = [
            new(TAB_NAMES[name](), key, partial(self._visit, name)) for name, key in _TABS.items()
        ]
        for action in self._tabs:
            action.setCheckable(True)
        self._other_places = [
            new(tr("Codebreaker"), "Ctrl+5", partial(self._visit, CODEBREAKER)),
            new(tr("Turn algebra"), "Ctrl+6", partial(self._visit, ALGEBRA)),
            new(tr("Techniques"), "Ctrl+7", partial(self._visit, TECHNIQUES)),
        ]
        self._for_lesson: PuzzleSet | None = None  # It was on screen before Learn's front page.
        self._last_recipe: Recipe | None = None  # New puzzle starts from it.
        self.screens.lesson_chosen.connect(self._visit)
        block_shortcuts(self.menuBar())
        self._menus_by_title: dict[str, Menu] = {}
        self._own_menus = self._make_menus()
        self.setCentralWidget(scrolling(self.screens))
        last = self.settings.get("screen", PLAY)
        self.screens.go_to(PLAY)
        if resume and last != PLAY and last in SCREEN_NAMES:
            self._visit(last)
        self.appearance.choose(self.appearance.choice)  # Doing this last styles each widget once.
        self._take_place()
        # The timer retries refused writes, and notices when another window replaces our moves.
        self._synchronising = QTimer(self, interval=_SYNCHRONISE_MS)
        self._synchronising.timeout.connect(self.user_data.database.synchronise)
        self._synchronising.start()

    def shut_down(self) -> None:
        """End every thread, so that none reports to a window that has been deleted."""
        self.hide()
        self.jobs.shut_down()
        self.preferences.speaker.close()
        self.user_data.queue.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_backdrop(painter, self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.place()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.user_data.refresh()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        """Save everything for next time, and ask before closing only if saving fails."""
        if self.saving.is_exporting:  # An export takes a few seconds at most.
            event.ignore()
            QTimer.singleShot(100, self, self.close)
            return
        for screen in self.screens.made.values():
            screen.save_progress()
        self.settings.set("geometry", bytes(self.saveGeometry().data()).hex())
        event.setAccepted(self.user_data.flush() or self.saving.may_quit(self.user_data.folder))
        if event.isAccepted():
            self._synchronising.stop()
            self.jobs.shut_down()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        data = QMimeData()
        data.setUrls(event.mimeData().urls())
        data.setText(event.mimeData().text())
        # Open it later, so that a question does not hold up the program it was dragged from.
        QTimer.singleShot(0, self, partial(self.opening.open_pasted, data))

    def _take_place(self) -> None:
        """Restore the window's last place or, on a small screen, maximise the first window.

        Only the desktop knows how much room its panels and frames leave, and Wayland does not say.
        """
        self.setMinimumSize(640, 400)
        wanted = _FIRST_SIZE * type_scale(self)
        room = self.screen().availableSize() - FRAME * 2
        self.resize(wanted.boundedTo(room))
        stored = QByteArray.fromHex(self.settings.get("geometry", "").encode(errors="ignore"))
        if not self.restoreGeometry(stored) and wanted.boundedTo(room) != wanted:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _connect_screen(self, name: str, screen: Screen) -> None:
        screen.offer_file_actions(self.saving.save_action, self.saving.share_action)
        screen.add_navigation(self._tabs)
        for box in screen.findChildren(QComboBox):  # A letter picks from an open list.
            block_shortcuts(box.view())
        screen.menus_hidden.connect(self._hide_menus)
        screen.challenge_chosen.connect(self.opening.play)
        screen.set_sent.connect(self.opening.send_set)
        screen.screen_chosen.connect(self.screens.go_to)
        screen.file_wanted.connect(self.opening.choose_file)
        screen.new_puzzle_wanted.connect(self._ask_for_new_puzzle)
        screen.real_puzzle_wanted.connect(self._solve_real_puzzle)
        screen.print_wanted.connect(self._print)
        screen.pack_wanted.connect(lambda sets, like: self.opening.packs.make(sets, like))
        screen.results_wanted.connect(lambda pack: self.opening.packs.export_results(pack))
        screen.caption_changed.connect(self._show_title)
        screen.told.connect(self.notice.say)
        screen.sounded.connect(self.preferences.speaker.play)

    def _follow_switch(self, before: str) -> None:
        name = self.screens.current_name
        if name != before:
            self.notice.retire()
        if name != LESSONS:
            self._for_lesson = None
        self.settings.set("screen", HOME if name == SHELF else name)
        parent = LESSONS if name in _LESSONS else HOME if name == SHELF else name
        for tab, action in zip(_TABS, self._tabs, strict=True):
            action.setChecked(tab == parent)
        for action in self.saving.actions:
            action.setEnabled(self.screens.current.shows_a_set)
        self._edit_set.setEnabled(self.screens.current.shows_a_set and name != DESIGN)
        for action in self.preferences.text_sizes:
            action.setEnabled(name in _LESSONS)
        remove_actions(self.menuBar())
        for title, groups in self._menus().items():
            # A menu is refilled and never replaced, or a screen reader would lose its items.
            if title not in self._menus_by_title:
                self._menus_by_title[title] = Menu(title, self)
            self._menus_by_title[title].fill(groups)
            self.menuBar().addMenu(self._menus_by_title[title])
        self._hide_menus()
        self._show_title()

    def _hide_menus(self) -> None:
        for title, menu in self._menus_by_title.items():
            menu.menuAction().setVisible(title not in self.screens.current.hidden_menus)

    def _visit(self, name: str) -> None:
        if name == LESSONS != self.screens.current_name:
            self._for_lesson = self.screens.set_for_lesson()
        if name == LEARN and (puzzle := self._for_lesson or self.screens.set_for_lesson()):
            if not self.screens.learn.refusal(puzzle):
                self.opening.send_set(LEARN, puzzle)
                return
            self.screens.go_to(name)
            if puzzle.face_counts:  # Nobody expects a lesson on a blank draft.
                self.notice.say(
                    tr("The graph method needs finished cubes, so it shows others."), "good"
                )
        else:
            self.screens.go_to(name)

    @cached_property
    def real_puzzle(self) -> "RealPuzzleDialog":
        # The dialog is imported here, as it is too slow for the start.
        from insanity_gui.ui.screens.real_puzzle.dialog import RealPuzzleDialog

        dialog = RealPuzzleDialog(self, self.user_data, self.jobs)
        dialog.set_sent.connect(self.opening.send_set)
        dialog.kept.connect(self._follow_user_data)
        return dialog

    def _solve_real_puzzle(self) -> None:
        self.real_puzzle.resume()

    def _ask_for_new_puzzle(self) -> None:
        from insanity_gui.ui.views.new_puzzle import NewPuzzleDialog  # The import is slow.

        dialog = NewPuzzleDialog(self.screens.current, self.jobs, self.user_data.own_sets)
        if self._last_recipe:
            dialog.choose(self._last_recipe)
        dialog.recipe_used.connect(self._remember_recipe)
        dialog.made.connect(self.opening.play)
        show_dialog(dialog)

    def _remember_recipe(self, recipe: "Recipe") -> None:
        self._last_recipe = recipe

    def _show_title(self) -> None:
        caption = self.screens.current.caption
        self.setWindowTitle(f"{caption} – {NAME()}" if caption else NAME())

    def _menus(self) -> Menus:
        own, screen = self._own_menus, self.screens.current.menus()
        menus = {tr("&File"): own[tr("&File")], **screen}
        return menus | {
            title: [*screen.get(title, ()), *own[title]] for title in (tr("&View"), tr("&Help"))
        }

    def _make_menus(self) -> Menus:
        new = partial(new_action, self)
        self._edit_set = new(tr("Edit this set in &Design"), "", self._edit_in_design)
        enter = new(tr("So&lve my real puzzle…"), "", self._solve_real_puzzle)
        return {
            tr("&File"): [
                [*self.opening.actions, self._edit_set, enter],
                *self.saving.action_groups,
                [new(tr("&Print to a file…"), "Ctrl+P", self._print)],
                [new(tr("&Quit"), "Ctrl+Q", self.close)],
            ],
            tr("&View"): [self._tabs, self._other_places, *self.preferences.actions],
            tr("&Help"): [help_actions(self, lambda: self.screens.current, self._menus)],
        }

    def _edit_in_design(self) -> None:
        screen = self.screens.current
        self.opening.send_set(DESIGN, screen.settled_puzzle(), screen.goal)

    def _choose_language(self, code: str) -> None:
        if code != (before := self.settings.get("language", "")):
            self.settings.set("language", code)
            self.next_language = code
            if not (self.close() or self.saving.is_exporting):  # The player chose not to close.
                self.next_language = None
                self.settings.set("language", before)
                self.preferences.tick_language(before)

    def _redraw(self) -> None:
        for screen in self.screens.made.values():
            screen.redraw()

    @Slot(object)
    def _show_problem(self, problem: Problem) -> None:
        if problem.text:
            self.notice.warn(problem.text, problem.topic)
        else:
            self.notice.withdraw(problem.topic)

    @Slot()
    def _follow_user_data(self) -> None:
        for screen in self.screens.made.values():
            screen.follow_user_data()

    def _follow_answer(self, costs_a_medal: bool) -> None:
        if costs_a_medal:
            self.notice.say(SOLUTION_SEEN(), "good")
        self._user_data_reloaded.emit()  # The signal is queued, as a screen may be in mid-change.

    def _print(self, tower: Tower | None = None) -> None:
        from insanity_gui.ui.files.print_dialog import PrintDialog  # The import is slow.
        from insanity_gui.ui.files.print_form import Subject

        here = self.screens.current if self.screens.current.shows_a_set else self.screens.play
        is_own = here.pack is not None and self.user_data.packs.is_own(here.pack.id)
        is_own_shelf = is_own and self.screens.current_name == SHELF
        subject = Subject(here.settled_puzzle(), here.goal, here.pack, tower, is_own_shelf)
        parent = QApplication.activeModalWidget() or self
        dialog = PrintDialog(parent, self.jobs, self.user_data, self.saving.ask_where, subject)
        dialog.saved.connect(self.notice.say)
        show_dialog(dialog)
