"""What Home and its shelves share: a chosen set, and the things that can be done with it."""

import datetime
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge, Origin
from insanity_gui.game.goals import Goal
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.language import tr, tr_later
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import historic_sets, levels
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.screen import DESIGN, HOME, LEARN, Screen
from insanity_gui.wording.home import name_of

SHELVES = {
    "historic": tr_later("Historic sets"),
    "own": tr_later("My sets"),
    "records": tr_later("Records", context="results"),
    "daily": tr_later("Calendar"),
    "packs": tr_later("Packs"),
}
HISTORIC, OWN, RECORDS, DAILY, PACKS = SHELVES


class ChoosingScreen(Screen):
    shelf_chosen = Signal(str)

    def __init__(self, in_play: Callable[[], Attempt], user_data: UserData, jobs: Jobs) -> None:
        super().__init__()
        self._user_data, self._jobs, self._in_play = user_data, jobs, in_play
        new = partial(new_action, self)
        self.home = new(tr("&Home"), "Alt+1", partial(self.screen_chosen.emit, HOME))
        self.shelves = {
            shelf: new(title(), f"Alt+{number}", partial(self.shelf_chosen.emit, shelf))
            for number, (shelf, title) in enumerate(SHELVES.items(), 2)
        }
        self.open_in = {
            screen: new(text, key, partial(self._open_in, screen))
            for screen, text, key in (
                (DESIGN, tr("Open in &Design"), "D"),
                (LEARN, tr("Open in &Learn"), "L"),
            )
        }
        self.daily = new(
            tr("Toda&y's puzzle"), "Ctrl+D", lambda: self.play_daily(datetime.date.today())
        )
        self.new_puzzle = new(tr("&New puzzle…"), "Ctrl+G", self.new_puzzle_wanted.emit)
        self.real_puzzle = self.new_real_puzzle_action()
        self.make_pack = new(tr("Ma&ke a pack…"), "Ctrl+K", self._offer_sets)

    @property
    def chosen(self) -> Challenge:
        raise NotImplementedError

    def offered_first(self) -> list[Challenge]:
        """List the sets that a new pack's maker is shown before all others."""
        return []

    def start_of_pack(self) -> SharedPack:
        """Return what a new pack starts with."""
        return self.pack or SharedPack("", (_as_entry(self.chosen),))

    @property
    def puzzle(self) -> PuzzleSet:
        return self.chosen.puzzle

    @property
    def goal(self) -> Goal:
        return self.chosen.goal

    @property
    def pack(self) -> SharedPack | None:
        return self._user_data.packs.of(self.chosen.id)

    def menu(self, *own: QAction) -> list[list[QAction]]:
        return [
            [*own, *self.open_in.values()],
            [self.daily, self.new_puzzle, self.real_puzzle, self.make_pack],
            [self.home, *self.shelves.values()],
        ]

    def play_daily(self, day: datetime.date) -> None:
        if challenge := self._user_data.records.daily(day):
            self.challenge_chosen.emit(challenge)
        else:
            self.subtitle.setText(tr("Making the puzzle…"))
            self._jobs.start("daily", partial(_make_daily, day), partial(self._daily_made, day))

    def _daily_made(self, day: datetime.date, challenge: Challenge) -> None:
        self._user_data.records.add_daily(day, challenge)
        self.challenge_chosen.emit(challenge)

    def _open_in(self, screen: str) -> None:
        self.set_sent.emit(screen, self.puzzle, self.goal)

    def _offer_sets(self) -> None:
        """Offer sets for a pack: the chosen ones, the rest of their shelf, then all the others."""
        data, like = self._user_data, self.start_of_pack()
        if like == self.pack and not data.packs.is_own(like.id):  # A title may be a secret.
            played = zip(like.entries, like.challenges, strict=True)
            entries = (
                e._replace(puzzle=replace(e.puzzle, title=c.puzzle.title)) for e, c in played
            )
            like = replace(like, entries=tuple(entries))
        keys = (key for key in data.own_sets.stored_keys() if not data.own_sets.is_hidden(key))
        rest = [
            *self.offered_first(),
            *filter(None, map(data.own_sets.get, keys)),
            *historic_sets(),
            *levels().challenges,
            *(challenge for pack in data.packs.all() for challenge in pack.challenges),
        ]
        used = {entry.puzzle.pieces for entry in like.entries}
        others = [
            each for each in dict.fromkeys(map(_as_entry, rest)) if each.puzzle.pieces not in used
        ]
        self.pack_wanted.emit([*like.entries, *others], like)


def _make_daily(day: datetime.date, budget: Budget) -> Challenge:
    from insanity_gui.game.daily import daily_challenge  # The import is slow.

    return daily_challenge(day, budget)


def _as_entry(challenge: Challenge) -> PackEntry:
    """Make a pack entry of a challenge, dropping a level's number and lesson."""
    note = challenge.text if challenge.origin == Origin.PACK else ""
    title = name_of(challenge) if challenge.origin == Origin.LEVEL else challenge.puzzle.title
    return PackEntry(replace(challenge.puzzle, title=title), challenge.goal, note)
