"""Leads the owner of a real puzzle from page to page. The state of the puzzle decides which."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from insanity_gui.design.slips import CheckedSet, check_for_slips
from insanity_gui.game.challenge import Challenge
from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.storage.answers import Spoiler
from insanity_gui.storage.historic import historic_puzzles
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.access import announce
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.screen import DESIGN, PLAY
from insanity_gui.ui.kit.scrolling import type_scale
from insanity_gui.ui.kit.widgets import ActionButton, Button, fit_on_screen
from insanity_gui.ui.screens.real_puzzle.entry_pages import ConfirmPage, FacePage
from insanity_gui.ui.screens.real_puzzle.page import Page
from insanity_gui.ui.screens.real_puzzle.result_pages import (
    HoldingPage,
    SlipPage,
    SolvingPage,
    UnsolvedPage,
)
from insanity_gui.ui.screens.real_puzzle.session import RealPuzzleSession
from insanity_gui.ui.screens.real_puzzle.setup_page import SetupPage
from insanity_gui.wording.entry import entry_steps
from insanity_gui.wording.play import SOLUTION_SEEN
from insanity_gui.wording.real_puzzle import KEPT

JOB = "real puzzle"
_SECONDS = 20


class RealPuzzleDialog(QDialog):
    set_sent = Signal(str, object)  # Slots get a screen's name, and the set for it.
    kept = Signal()  # The set was added to My sets.

    def __init__(self, parent: QWidget, user_data: UserData, jobs: Jobs) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Solve my real puzzle"))
        self._user_data, self._jobs = user_data, jobs
        self.session = RealPuzzleSession(user_data, self)
        self._checked: tuple[PuzzleSet, CheckedSet] | None = None  # The last set solved is cached.
        self.page = Page("", "")
        self._back = new_action(self, tr_context("go back", "Back"), "Backspace", self._go_back)
        self._another = new_action(self, tr("Another puzzle"), "Ctrl+N", self._show_setup)
        close = Button(tr("Close"))
        close.clicked.connect(self.reject)
        self._page_holder, self._page_buttons = column(self.page), row()
        own_buttons = (
            ActionButton(self._back, hides=True),
            ActionButton(self._another, hides=True),
            close,
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(18, 14, 18, 14)
        layout.addLayout(self._page_holder, 1)
        layout.addLayout(row(*own_buttons, STRETCH, self._page_buttons))
        fit_on_screen(self, round(880 * type_scale(self)), round(490 * type_scale(self)))
        self.session.changed.connect(self._show_state)
        self.finished.connect(lambda: jobs.cancel(JOB))

    def resume(self) -> None:
        """Open where the owner left off, even in an earlier run."""
        self.session.resume()
        self.open()
        if self.session.begun:
            self._show_state(onward=False)
        else:
            self._show_setup()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Send Enter to the page's default button, or Qt would press Back, the first one."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.page.default_button:
            self.page.default_button.click()

    def _go_back(self) -> None:
        if isinstance(self.page, SetupPage):
            self._show_state(onward=False)
        elif self.session.can_undo:
            self.session.undo()
        else:
            self._show_setup().fill_in(self.session.now.puzzle)

    def _show_setup(self) -> SetupPage:
        self._jobs.cancel(JOB)
        replacing = self.session.begun and bool(self.session.now.puzzle.face_counts)
        page = SetupPage(self.session.begin, replacing=replacing)
        self._show(page)
        return page

    def _show_state(self, onward: bool) -> None:
        self._jobs.cancel(JOB)
        puzzle, piece = self.session.now.puzzle, self.session.now.piece_in_hand
        if piece is None:
            self._solve(puzzle)
        elif BLANK in puzzle.pieces[piece]:
            entered = [puzzle.pieces[piece][step.face] for step in entry_steps(puzzle.shape)]
            self._show(FacePage(self.session, piece, entered.index(BLANK), onward=onward))
        else:
            self._show(ConfirmPage(self.session, piece))

    def _solve(self, puzzle: PuzzleSet) -> None:
        if self._checked and self._checked[0] == puzzle:
            self._show_result(*self._checked)
            return
        self._show(SolvingPage())
        self._jobs.start(
            JOB,
            partial(check_for_slips, puzzle, historic_puzzles()),
            partial(self._show_result, puzzle),
            seconds=_SECONDS,
            undecided=lambda: self._show_last_page(UnsolvedPage(self.session, impossible=False)),
        )

    def _show_result(self, puzzle: PuzzleSet, checked: CheckedSet) -> None:
        self._checked = puzzle, checked
        answers, finished = self._user_data.answers, self.session.now.finished_set
        spoils_a_puzzle = bool(answers.spoilt_by(Spoiler.SOLUTION, finished))
        if not answers.reveal(Spoiler.SOLUTION, finished, asked_for=True):
            self._show_setup()
            return
        if checked.slip_likely and not self.session.now.slips_dismissed:
            self._show(SlipPage(self.session, checked))
        elif checked.count.found:
            in_row = self._user_data.settings.get("cubes_in_row", False)
            page = HoldingPage(self.session, checked, self._choose_row, in_row=in_row)
            self._show_last_page(page)
        else:
            self._show_last_page(UnsolvedPage(self.session, impossible=checked.count.exact))
        if spoils_a_puzzle:  # The window's own notice of this is behind the dialog.
            self.page.show_note(SOLUTION_SEEN())

    def _choose_row(self, in_row: bool) -> None:
        self._user_data.settings.set("cubes_in_row", in_row)
        self._show_state(onward=False)

    def _show_last_page(self, page: Page) -> None:
        keep, edit, play = (
            Button(tr("&Keep in My sets")),
            Button(tr("&Edit in Design")),
            Button(tr("&Play it")),
        )
        keep.clicked.connect(self._keep)
        edit.clicked.connect(lambda: self._send_to(DESIGN))
        play.clicked.connect(lambda: self._send_to(PLAY))
        page.buttons = [keep, edit, play]
        self._show(page)

    def _keep(self) -> None:
        self._user_data.own_sets.add(Challenge.of(self.session.now.finished_set))
        self.page.show_note(KEPT())
        announce(self, KEPT())
        self.kept.emit()

    def _send_to(self, screen: str) -> None:
        self.accept()
        self.set_sent.emit(screen, self.session.now.finished_set)

    def _show(self, page: Page) -> None:
        self.setFocus()  # Otherwise, hiding the old page would pass the focus along its buttons.
        self._page_holder.removeWidget(self.page)
        for button in self.page.buttons:
            self._page_buttons.removeWidget(button)
        for widget in (self.page, *self.page.buttons):
            widget.hide()
            widget.deleteLater()
        self._page_holder.addWidget(page)
        self.page = page
        for button in page.buttons:
            self._page_buttons.addWidget(button)
        for widget in (page, *page.buttons):
            widget.show()  # Show it now, since the next key may come before Qt would.
        setting_up = isinstance(page, SetupPage)
        self._back.setEnabled(self.session.begun)
        self._another.setEnabled(not setting_up)
        page.first_focus.setFocus()
        announce(self, page.spoken)
