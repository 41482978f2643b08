"""Where to find something to play: levels, historic sets, the player's own, and their records."""

import datetime
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from insanity_gui.design.new_puzzles import daily_puzzle
from insanity_gui.formats.reader import read_set
from insanity_gui.game.records import Result, best, key_of, streak
from insanity_gui.puzzle.errors import UserError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grade import grade
from insanity_gui.solver.answer import count_solutions
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import historic_sets, levels
from insanity_gui.storage.files import read_bytes
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.actions import Menus, new_action, one_of
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.screen import DESIGN, LEARN, PLAY, Screen
from insanity_gui.ui.kit.widgets import ActionButton, Label, Panel, segments, show_dialog
from insanity_gui.ui.screens.library.new_puzzle import NewPuzzleDialog
from insanity_gui.ui.screens.library.set_cards import SetCard, SetCards
from insanity_gui.wording.records import best_text, daily_status, size_and_grade

if TYPE_CHECKING:
    from insanity_gui.ui.screens.library.records import RecordsPage

LEVELS, HISTORIC, OWN, RECORDS = SHELVES = ("Levels", "Historic sets", "My sets", "Records")
_NOTHING_YET = "Sets that you open, save or generate appear here. File can enter a real one."
Entry = tuple[PuzzleSet, str, str | None, str]  # with its caption, its grade if known, and a line


class LibraryScreen(Screen):
    daily_made = Signal(object, object)  # the set and its date
    gestures = (("The cards", (("Arrows", "Choose a set"), ("Enter or double click", "Play it"))),)

    def __init__(self, in_play: Callable[[], PuzzleSet], home: UserData, jobs: Jobs) -> None:
        super().__init__()
        self._home, self._jobs, self._in_play = home, jobs, in_play
        self._grades: dict[str, str | None] = {}
        self._shelved: tuple[list[Entry], list[Result], set[str]] = [], [], set()
        self.shelf = LEVELS
        self.cards, self.about = SetCards(), Label(wrap=True)
        self.records: RecordsPage | None = None
        new = partial(new_action, self)
        self._shelves = one_of(
            self,
            [
                new(name, f"Alt+{n}", partial(self._turn_to, name))
                for n, name in enumerate(SHELVES, 1)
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
        self.daily = new("Dail&y puzzle", "Ctrl+D", self._play_daily)
        self.fresh = new("&New puzzle…", "Ctrl+G", self._ask_for_new)
        self._hide = new("&Remove from My sets", "Del", self._hide_chosen)
        self.title.setText("Library")
        self._lay_out()
        self.cards.currentRowChanged.connect(self._describe)
        self.cards.itemDoubleClicked.connect(lambda _: self._openers[PLAY].trigger())
        self.main_view = self.cards

    @property
    def puzzle(self) -> PuzzleSet:
        return self.cards.chosen.puzzle if self.cards.chosen else self._in_play()

    def open(self, puzzle: PuzzleSet) -> None:
        """The library finds its place by itself."""

    def menus(self) -> Menus:
        return {
            "&Library": [
                list(self._openers.values()),
                [self.daily, self.fresh, self._hide],
                self._shelves,
            ]
        }

    def showEvent(self, event: QShowEvent) -> None:
        self._fill(keep_place=event.spontaneous())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.isVisible() and self.records:
            self.records.show_results(self._home.results())

    def _lay_out(self) -> None:
        panel, browser, self._pages = Panel(), QWidget(), QStackedLayout()
        buttons = [ActionButton(a, primary=name == PLAY) for name, a in self._openers.items()]
        foot = row(self.about, *buttons)
        foot.setStretch(0, 1)
        self.about.setMinimumHeight(self.fontMetrics().height() * 3)
        browser.setLayout(column(self.cards, foot))
        panel.body.addLayout(row(segments(self._shelves), STRETCH))
        panel.body.addLayout(self._pages, 1)
        self._pages.addWidget(browser)
        self.frame([ActionButton(self.fresh), ActionButton(self.daily)], row(panel))

    def _turn_to(self, shelf: str) -> None:
        self.shelf = shelf
        self._fill(keep_place=False)
        self.main_view = self.records.wins if self.records and shelf == RECORDS else self.cards
        self.main_view.setFocus()

    def _fill(self, *, keep_place: bool) -> None:
        results, today = self._home.results(), datetime.date.today()
        done = any(result.daily == today for result in results)
        self.subtitle.setText(daily_status(done, streak(results, today)))
        if self.shelf == RECORDS:
            self._records().show_results(results)
            self._pages.setCurrentIndex(1)
            self.cards.show_cards([], 0)
            return
        self._shelved = self._entries(), results, self._home.played_keys()
        self._pages.setCurrentIndex(0)
        self._show_cards(keep_place=keep_place)

    def _show_cards(self, *, keep_place: bool) -> None:
        """From what `_fill` read, since this is done again as each grade arrives."""
        cards, ungraded, (entries, results, started) = [], [], self._shelved
        for puzzle, caption, known, about in entries:
            key = key_of(puzzle)
            result, found = best(results, key), known or self._grades.get(key)
            status = best_text(result, started=key in started, impossible=found == "impossible")
            won = bool(result and not result.revealed)
            cards.append(
                SetCard(puzzle, caption, size_and_grade(puzzle, found), status, won, about)
            )
            ungraded += [puzzle] * (not known and key not in self._grades)
        self.cards.show_cards(cards, self.cards.currentRow() if keep_place else self._place(cards))
        self._describe()
        if ungraded:
            graded = partial(self._graded, key_of(ungraded[0]))
            work = partial(_grade, ungraded[0])
            self._jobs.start("library", work, graded, seconds=1, undecided=partial(graded, None))

    def _place(self, cards: list[SetCard]) -> int:
        """The set in play, or else the card chosen before. Among levels, the next that is unwon."""
        keys = [key_of(card.puzzle) for card in cards]
        known = (key for key in map(key_of, (self._in_play(), self.puzzle)) if key in keys)
        place = next(map(keys.index, known), 0)
        unwon = (n for n in range(place, len(cards)) if not cards[n].won)
        return next(unwon, place) if self.shelf == LEVELS else place

    def _hide_chosen(self) -> None:
        """Its game is kept, and it is back once it is played again."""
        self._home.settings.set_hidden(key_of(self.puzzle), hidden=True)
        self._fill(keep_place=True)

    def _graded(self, key: str, found: str | None) -> None:
        self._grades[key] = found
        if self.shelf != RECORDS:
            self._show_cards(keep_place=True)

    def _entries(self) -> list[Entry]:
        if self.shelf == LEVELS:
            return [(level.puzzle, level.chapter, level.grade, level.text) for level in levels()]
        if self.shelf == HISTORIC:
            return [(puzzle, "", None, puzzle.credit) for puzzle in historic_sets()]
        own = {
            key_of(puzzle): (puzzle, "Played", None, puzzle.credit)
            for puzzle in self._home.played_sets()
        }
        for path in self._home.settings.recent:
            with suppress(UserError):
                puzzle = read_set(read_bytes(path)).puzzle
                if puzzle.shape.playable:
                    own.setdefault(key_of(puzzle), (puzzle, path.name, None, puzzle.credit))
        bundled = {
            key_of(puzzle) for puzzle in (*historic_sets(), *(level.puzzle for level in levels()))
        }
        hidden = set(filter(self._home.settings.is_hidden, own))
        return [entry for key, entry in own.items() if key not in bundled | hidden]

    def _records(self) -> "RecordsPage":
        if self.records is None:
            from insanity_gui.ui.screens.library.records import RecordsPage

            self.records = RecordsPage()
            self._pages.addWidget(self.records)
        return self.records

    def _describe(self) -> None:
        card = self.cards.chosen
        self._hide.setEnabled(card is not None and self.shelf == OWN)
        self.about.setText(card.about if card else _NOTHING_YET)
        for name, action in self._openers.items():
            action.setEnabled(card is not None and (name != LEARN or bool(card.puzzle.shape.pairs)))

    def _open_in(self, screen: str) -> None:
        self.handed_over.emit(screen, self.puzzle)

    def _play_daily(self) -> None:
        today = datetime.date.today()
        self.subtitle.setText("Making today's puzzle…")
        self._jobs.start(
            "daily",
            partial(daily_puzzle, today),
            lambda puzzle: self.daily_made.emit(puzzle, today),
        )

    def _ask_for_new(self) -> None:
        dialog = NewPuzzleDialog(self, self._jobs)
        dialog.made.connect(partial(self.handed_over.emit, PLAY))
        show_dialog(dialog)


def _grade(puzzle: PuzzleSet, budget: Budget) -> str | None:
    return (
        "impossible"
        if count_solutions(puzzle, 1, budget).status == "impossible"
        else grade(puzzle, budget)
    )
