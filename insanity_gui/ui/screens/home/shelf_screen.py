"""One of the pages that open from Home: a shelf of sets, the records or the calendar."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.packs import SharedPack
from insanity_gui.language import tr, tr_context, tr_later
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.actions import Menus, new_action
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import CENTRED, column, row
from insanity_gui.ui.kit.screen import HOME, LEARN
from insanity_gui.ui.kit.widgets import ActionButton, Label, Panel
from insanity_gui.ui.screens.home.base import (
    DAILY,
    HISTORIC,
    OWN,
    PACKS,
    RECORDS,
    SHELVES,
    ChoosingScreen,
)
from insanity_gui.ui.screens.home.daily import DailyPage
from insanity_gui.ui.screens.home.records import RecordsPage
from insanity_gui.ui.screens.home.set_cards import SetCards
from insanity_gui.ui.screens.home.shelves import Shelves
from insanity_gui.wording.words import credit_of

_ABOUT = {
    HISTORIC: tr_later("Published sets, each with its credit."),
    OWN: tr_later("Every set keeps its own game."),
    RECORDS: tr_later("Your times, your proofs and your techniques."),
    DAILY: tr_later("The puzzles get harder through the week."),
    PACKS: tr_later("Each pack keeps its own progress."),
}
_EMPTY = {
    OWN: tr_later(
        "Sets that you open, design or generate appear here.\n"
        "Try New puzzle, or paste a set with Ctrl+V."
    ),
    PACKS: tr_later(
        "A pack is a list of puzzles that a teacher or a friend hands out.\n"
        "Open its file, or make your own."
    ),
}


class ShelfScreen(ChoosingScreen):
    def __init__(self, in_play: Callable[[], Attempt], user_data: UserData, jobs: Jobs) -> None:
        super().__init__(in_play, user_data, jobs)
        arrows = tr_context("key", "Arrows"), tr("Choose a set")
        self.gestures = [(tr("The cards"), (arrows, (tr("Enter or double click"), tr("Play it"))))]
        self._shelves, self.shelf = Shelves(user_data, jobs, self), HISTORIC
        self.cards, self.about = SetCards(), Label(wrap=True)
        self._empty = Label("", 1.15, muted=True, wrap=True)
        new = partial(new_action, self)
        self._play = new(
            tr_context("verb", "&Play"), "", lambda: self.challenge_chosen.emit(self.chosen)
        )
        new_action(self.cards, tr_context("verb", "Play"), ("Return", "Enter"), self._play.trigger)
        self._hide = new(tr("&Remove from this shelf"), "Del", self._hide_chosen)
        self._export = new(
            tr("E&xport my results…"), "Ctrl+E", lambda: self.results_wanted.emit(self.pack)
        )
        self._lay_out()
        self._shelves.grading.graded.connect(self._show_cards)
        self._shelves.files_read.connect(self._show_cards)
        self.cards.choice_changed.connect(self._describe)
        self.cards.doubleClicked.connect(lambda _: self._play.trigger())
        self.main_view = self.cards

    @property
    def chosen(self) -> Challenge:
        return self.cards.chosen.challenge if self.cards.chosen else self._in_play().challenge

    def offered_first(self) -> list[Challenge]:
        return self._shelves.challenges(self.shelf)

    def start_of_pack(self) -> SharedPack:
        return super().start_of_pack() if self.cards.chosen else SharedPack("", ())

    @cached_property
    def records(self) -> RecordsPage:
        self._pages.addWidget(page := RecordsPage())
        return page

    @cached_property
    def calendar(self) -> DailyPage:
        self._pages.addWidget(page := DailyPage(self._user_data.records, self._shelves.grading))
        page.day_chosen.connect(self.play_daily)
        return page

    def turn_to(self, shelf: str) -> None:
        """Show a shelf, with the cursor on the set in play if it is there, or else at the top."""
        self.shelf = shelf
        self.cards.show_cards((), lambda _: None)
        self._fill()
        if (playing := self._in_play().challenge.id) in self.cards.ids:
            self.cards.choose(self.cards.ids.index(playing))
        self.main_view = self.cards if self.cards.ids else self._back
        if shelf in (RECORDS, DAILY):
            self.main_view = self.records.main_view if shelf == RECORDS else self.calendar.calendar
        self.main_view.setFocus()

    def follow_user_data(self) -> None:
        if self.isVisible():
            self._fill()

    def menus(self) -> Menus:
        return {tr("&Shelf"): self.menu(self._play, self._hide, self._export)}

    def showEvent(self, event: QShowEvent) -> None:
        self._fill()

    def _lay_out(self) -> None:
        panel, self._browser, self._pages = Panel(), QWidget(), QStackedLayout()
        actions = *self.open_in.values(), self._play
        foot = row(
            self.about, *(ActionButton(each, primary=each is self._play) for each in actions)
        )
        foot.setStretch(0, 1)
        self.about.setMinimumHeight(self.fontMetrics().height() * 3)
        self._browser.setLayout(column(self.cards, foot))
        self._empty.setAlignment(CENTRED)
        panel.body.addLayout(self._pages, 1)
        for page in (self._browser, self._empty):
            self._pages.addWidget(page)
        self._tools = {
            ActionButton(self._export): (PACKS,),
            ActionButton(new_action(self, tr("Open a file…"), "", self.file_wanted.emit)): (
                OWN,
                PACKS,
            ),
            ActionButton(self.new_puzzle): (OWN,),
            ActionButton(self.make_pack): (HISTORIC, OWN, PACKS),
        }
        self.frame(list(self._tools), row(panel))
        self._back = self.add_way_back(HOME, ("Esc", "Alt+Left"))

    def _fill(self) -> None:
        self.title.setText(SHELVES[self.shelf]())
        self.subtitle.setText(_ABOUT[self.shelf]())
        results = self._user_data.records.results()
        if self.shelf == RECORDS:
            self.records.show_results(results, self._user_data.skills.all())
            self._pages.setCurrentWidget(self.records)
        elif self.shelf == DAILY:
            self.calendar.show_results(results)
            self._pages.setCurrentWidget(self.calendar)
        self._shelves.read_recent_files()
        self._show_cards()

    def _show_cards(self) -> None:
        """Refresh the cards, keeping the chosen one or else choosing the one in its place."""
        row, ids = self.cards.chosen_row, self._shelves.ids(self.shelf)
        key = self.cards.ids[row] if row >= 0 else None
        self.cards.show_cards(ids, partial(self._shelves.item, self.shelf))
        if self.cards.chosen_row < 0:
            self.cards.choose(ids.index(key) if key in ids else row)
        if self.shelf not in (RECORDS, DAILY):
            self._empty.setText(_EMPTY[self.shelf]() if self.shelf in _EMPTY else "")
            self._pages.setCurrentWidget(self._browser if ids else self._empty)
        self._describe()

    def _hide_chosen(self) -> None:
        if self.shelf == PACKS and (pack := self.pack):
            self._user_data.packs.remove(pack)
            self.told.emit(
                tr("The pack is off the shelf. Opening it again brings back your wins."), "good"
            )
        elif self.cards.chosen:
            self._user_data.own_sets.hide(self.cards.ids[self.cards.chosen_row])
        self._show_cards()

    def _describe(self) -> None:
        challenge = self.cards.chosen.challenge if self.cards.chosen else None
        self.about.setText(challenge.text or credit_of(challenge.puzzle) if challenge else "")
        self._hide.setEnabled(challenge is not None and self.shelf in (OWN, PACKS))
        self._export.setEnabled(challenge is not None and self.shelf == PACKS)
        for action in (self._play, *self.open_in.values()):
            action.setEnabled(challenge is not None)
        self.open_in[LEARN].setEnabled(challenge is not None and challenge.puzzle.shape.has_pairs)
        for button, shelves in self._tools.items():
            button.setVisible(self.shelf in shelves and button.isEnabled())
