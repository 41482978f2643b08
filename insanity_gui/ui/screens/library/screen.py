"""Offers things to play: levels, historic sets, the player's own, and their records."""

import datetime
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from insanity_gui.game.challenge import Challenge, Origin
from insanity_gui.game.daily import daily_challenge
from insanity_gui.game.goals import Goal
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.game.records import streak
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.actions import Menus, new_action, one_of
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.screen import DESIGN, LEARN, PLAY, Screen
from insanity_gui.ui.kit.widgets import ActionButton, Label, Panel, segments, show_dialog
from insanity_gui.ui.screens.library.daily import DailyPage
from insanity_gui.ui.screens.library.set_cards import SetCards
from insanity_gui.ui.screens.library.shelves import (
    DAILY,
    HISTORIC,
    LEVELS,
    OWN,
    PACKS,
    RECORDS,
    SHELVES,
    Shelves,
)
from insanity_gui.ui.views.new_puzzle import NewPuzzleDialog
from insanity_gui.wording.records import daily_status

if TYPE_CHECKING:
    from insanity_gui.ui.screens.library.records import RecordsPage

_NOTHING_YET = "Sets that you open, save or generate appear here."
_NO_PACKS = "Packs that you open or make appear here, each with its own progress."


class LibraryScreen(Screen):
    gestures = (("The cards", (("Arrows", "Choose a set"), ("Enter or double click", "Play it"))),)

    def __init__(self, in_play: Callable[[], Challenge], user_data: UserData, jobs: Jobs) -> None:
        super().__init__()
        self._user_data, self._jobs, self._in_play = user_data, jobs, in_play
        self._shelves = Shelves(in_play, user_data, jobs, self)
        self.shelf = LEVELS
        self.cards, self.about = SetCards(), Label(wrap=True)
        self.records: RecordsPage | None = None
        self.calendar: DailyPage | None = None
        new = partial(new_action, self)
        self._shelf_actions = one_of(
            self,
            [
                new(text, f"Alt+{n}", partial(self._turn_to, shelf))
                for n, (shelf, text) in enumerate(SHELVES.items(), 1)
            ],
        )
        self._openers = {
            screen: new(text, keys, partial(self._open_in, screen))
            for screen, text, keys in (
                (PLAY, "&Play", ""),
                (DESIGN, "Open in &Design", "D"),
                (LEARN, "Open in &Learn", "L"),
            )
        }
        new_action(self.cards, "Play", ("Return", "Enter"), self._openers[PLAY].trigger)
        self.daily = new("Dail&y puzzle", "Ctrl+D", lambda: self._play_daily(datetime.date.today()))
        self.new_puzzle = new("&New puzzle…", "Ctrl+G", self._ask_for_new)
        self.real_puzzle = self.new_real_puzzle_action()
        self._hide = new("&Remove from this shelf", "Del", self._hide_chosen)
        self._make_pack = new("Ma&ke a pack…", "Ctrl+K", self._offer_sets)
        self._export = new(
            "E&xport my results…", "Ctrl+E", lambda: self.results_wanted.emit(self.pack)
        )
        self.title.setText("Library")
        self._lay_out()
        self._shelves.grading.graded.connect(self._show_cards)
        self._shelves.files_read.connect(self._show_cards)
        self.cards.choice_changed.connect(self._describe)
        self.cards.doubleClicked.connect(lambda _: self._openers[PLAY].trigger())
        self.main_view = self.cards

    @property
    def puzzle(self) -> PuzzleSet:
        return self._chosen.puzzle

    @property
    def goal(self) -> Goal:
        return self._chosen.goal

    @property
    def pack(self) -> SharedPack | None:
        return self._user_data.packs.of(self._chosen.id)

    def show_packs(self) -> None:
        """Show the shelf of packs, with the cursor on the one that was last opened."""
        self._shelf_actions[list(SHELVES).index(PACKS)].trigger()
        self.cards.choose(0)
        self.cards.scrollToTop()

    @property
    def _chosen(self) -> Challenge:
        return self.cards.chosen.challenge if self.cards.chosen else self._in_play()

    def follow_user_data(self) -> None:
        if self.isVisible():
            self._fill()

    def menus(self) -> Menus:
        return {
            "&Library": [
                list(self._openers.values()),
                [self.daily, self.new_puzzle, self.real_puzzle, self._hide],
                [self._make_pack, self._export],
                self._shelf_actions,
            ]
        }

    def showEvent(self, event: QShowEvent) -> None:
        self._fill()
        if not event.spontaneous():
            self._choose_card()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.isVisible() and self.records:
            self.records.show_results(self._user_data.records.results())

    def _lay_out(self) -> None:
        panel, browser, self._pages = Panel(), QWidget(), QStackedLayout()
        self._export_button = ActionButton(self._export)
        buttons = [ActionButton(a, primary=name == PLAY) for name, a in self._openers.items()]
        foot = row(self.about, *buttons)
        foot.setStretch(0, 1)
        self.about.setMinimumHeight(self.fontMetrics().height() * 3)
        browser.setLayout(column(self.cards, foot))
        tools = self._export_button, ActionButton(self._make_pack)
        for tool in tools:
            tool.allow_squeezing()
        panel.body.addLayout(row(segments(self._shelf_actions), STRETCH, *tools))
        panel.body.addLayout(self._pages, 1)
        self._pages.addWidget(browser)
        actions = self.real_puzzle, self.new_puzzle, self.daily
        self.frame([ActionButton(action) for action in actions], row(panel))

    def _turn_to(self, shelf: str) -> None:
        if shelf != self.shelf:
            self.cards.show_cards((), lambda _: None)  # The choice then starts at the top.
        self.shelf = shelf
        self._fill()
        self._choose_card()
        self.main_view = self.cards
        if shelf == RECORDS:
            self.main_view = self._records().wins
        elif shelf == DAILY:
            self.main_view = self._calendar().calendar
        self.main_view.setFocus()

    def _fill(self) -> None:
        results, now = self._user_data.records.results(), datetime.datetime.now()
        done = now.date() in (result.daily for result in results)
        self.subtitle.setText(daily_status(done, streak(results, now)))
        if self.shelf in (RECORDS, DAILY):
            page = self._records() if self.shelf == RECORDS else self._calendar()
            page.show_results(results)
            self._pages.setCurrentWidget(page)
        else:
            self._pages.setCurrentIndex(0)
        self._shelves.read_recent_files()  # A new pack can take these from any shelf.
        self._show_cards()

    def _show_cards(self) -> None:
        """Refresh the cards, keeping the chosen one or else choosing the one in its place."""
        row, ids = self.cards.chosen_row, self._shelves.ids(self.shelf)
        key = self.cards.ids[row] if row >= 0 else None
        self.cards.show_cards(ids, partial(self._shelves.item, self.shelf))
        if self.cards.chosen_row < 0:
            self.cards.choose(ids.index(key) if key in ids else row)
        self._describe()

    def _choose_card(self) -> None:
        """Choose the first card among the levels, and elsewhere the set in play if it is there."""
        if self.shelf == LEVELS:
            self.cards.choose(0)
            self.cards.scrollToTop()
        elif self._in_play().id in self.cards.ids:
            self.cards.choose(self.cards.ids.index(self._in_play().id))

    def _hide_chosen(self) -> None:
        if self.shelf == PACKS and (pack := self.pack):
            self._user_data.packs.remove(pack)
            self.told.emit(
                "The pack is off the shelf. Opening it again brings back your wins.", "good"
            )
        elif self.cards.chosen:
            self._user_data.own_sets.hide(self.cards.ids[self.cards.chosen_row])
        self._show_cards()

    def _offer_sets(self) -> None:
        """Offer sets for a pack: the chosen ones, the rest of their shelf, then other shelves."""
        like = self.pack or SharedPack("", (_as_entry(self._chosen),))
        if self.pack and not self._user_data.packs.is_own(like.id):  # A title may be a secret.
            played = zip(like.entries, like.challenges, strict=True)
            entries = (
                e._replace(puzzle=replace(e.puzzle, title=c.puzzle.title)) for e, c in played
            )
            like = replace(like, entries=tuple(entries))
        shelves = dict.fromkeys((self.shelf, OWN, HISTORIC, LEVELS, PACKS))
        rest = (_as_entry(each) for shelf in shelves for each in self._shelves.challenges(shelf))
        used = {entry.puzzle.pieces for entry in like.entries}
        others = [entry for entry in dict.fromkeys(rest) if entry.puzzle.pieces not in used]
        self.pack_wanted.emit([*like.entries, *others], like)

    def _records(self) -> "RecordsPage":
        if self.records is None:
            from insanity_gui.ui.screens.library.records import RecordsPage  # pyqtgraph is slow.

            self.records = RecordsPage()
            self._pages.addWidget(self.records)
        return self.records

    def _calendar(self) -> DailyPage:
        if self.calendar is None:
            self.calendar = DailyPage(self._user_data.records, self._shelves.grading)
            self.calendar.day_chosen.connect(self._play_daily)
            self._pages.addWidget(self.calendar)
        return self.calendar

    def _describe(self) -> None:
        challenge = self.cards.chosen.challenge if self.cards.chosen else None
        empty = _NO_PACKS if self.shelf == PACKS else _NOTHING_YET
        self.about.setText(challenge.text or challenge.puzzle.credit if challenge else empty)
        self._hide.setEnabled(challenge is not None and self.shelf in (OWN, PACKS))
        self._export.setEnabled(challenge is not None and self.shelf == PACKS)
        self._export_button.setVisible(self._export.isEnabled())
        for action in self._openers.values():
            action.setEnabled(challenge is not None)
        self._openers[LEARN].setEnabled(challenge is not None and challenge.puzzle.shape.has_pairs)

    def _open_in(self, screen: str) -> None:
        if screen != PLAY:
            self.set_sent.emit(screen, self.puzzle, self.goal)
        elif card := self.cards.chosen:
            self.challenge_chosen.emit(card.challenge)

    def _play_daily(self, day: datetime.date) -> None:
        if challenge := self._user_data.records.daily(day):
            self.challenge_chosen.emit(challenge)
        else:
            self.subtitle.setText("Making the puzzle…")
            self._jobs.start("daily", partial(daily_challenge, day), partial(self._daily_made, day))

    def _daily_made(self, day: datetime.date, challenge: Challenge) -> None:
        self._user_data.records.add_daily(day, challenge)
        self.challenge_chosen.emit(challenge)

    def _ask_for_new(self) -> None:
        dialog = NewPuzzleDialog(self, self._jobs, self._user_data.own_sets)
        dialog.made.connect(self.challenge_chosen)
        show_dialog(dialog)


def _as_entry(challenge: Challenge) -> PackEntry:
    """Make a pack entry of a challenge, dropping a level's number and lesson."""
    puzzle = challenge.puzzle
    if challenge.origin == Origin.LEVEL:
        puzzle = replace(puzzle, title=puzzle.title.partition(". ")[2])
    return PackEntry(
        puzzle, challenge.goal, challenge.text if challenge.origin == Origin.PACK else ""
    )
