"""Home: what to continue, today's puzzle, practice, and the map of all the levels."""

import datetime
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QShowEvent

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.daily import WEEK
from insanity_gui.game.packs import SharedPack
from insanity_gui.game.progress import standings, to_continue, week_of
from insanity_gui.game.records import streak
from insanity_gui.game.skills import weakest
from insanity_gui.language import tr, tr_context
from insanity_gui.storage.bundled import levels
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit import dates
from insanity_gui.ui.kit.actions import Menu, Menus, new_action
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import column, row
from insanity_gui.ui.kit.screen import CODEBREAKER, LEARN
from insanity_gui.ui.kit.tiles import Tile
from insanity_gui.ui.kit.widgets import ActionButton
from insanity_gui.ui.screens.home.base import DAILY, HISTORIC, OWN, PACKS, RECORDS, ChoosingScreen
from insanity_gui.ui.screens.home.tiles import ContinueTile, DailyTile
from insanity_gui.ui.views import ideas
from insanity_gui.ui.views.level_map import LevelMap
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording import home as wording
from insanity_gui.wording.ratings import grade_to_show
from insanity_gui.wording.records import level_text, size_and_grade


class HomeScreen(ChoosingScreen):
    def __init__(self, in_play: Callable[[], Attempt], user_data: UserData, jobs: Jobs) -> None:
        super().__init__(in_play, user_data, jobs)
        arrows = tr_context("key", "Arrows"), tr("Choose a level")
        self.gestures = [(tr("The map"), (arrows, (tr("Enter or click"), tr("Play it"))))]
        new = partial(new_action, self)
        self._next, self._won = in_play().challenge, ""
        self._go_on = new(tr("&Continue"), "C", lambda: self.challenge_chosen.emit(self._next))
        self._practise = new(tr("&Practise"), "P", partial(self.practice_wanted.emit, None))
        codebreaker = new(tr("Codebreaker"), "", partial(self.screen_chosen.emit, CODEBREAKER))
        self.go_on, self.today = ContinueTile(self._go_on), DailyTile(self.daily)
        self.practice = Tile(self._practise, tr("Practise"), "", ideas.TECHNIQUES)
        self.map, self._level_menu = LevelMap(), Menu("", self)
        self._places = [
            Tile(self.shelves[HISTORIC], tr("Historic sets"), tr("From 1900 on"), ideas.HISTORIC),
            Tile(self.shelves[OWN], tr("My sets"), "", ideas.OWN),
            Tile(self.shelves[PACKS], tr("Packs"), tr("Open one, or make one"), ideas.PACKS),
            Tile(self.shelves[DAILY], tr("Calendar"), tr("Play any past day"), ideas.CALENDAR),
            Tile(codebreaker, tr("Codebreaker"), tr("Uncover a message"), ideas.CODEBREAKER),
        ]
        self._lay_out()
        self._level_menu.addActions([*self.open_in.values(), self.make_pack])
        self.map.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.map.customContextMenuRequested.connect(self._offer_menu)
        self.today.day_chosen.connect(self.play_daily)
        new_action(self.go_on, tr("The map"), "Right", self.map.setFocus)
        self.map.played.connect(self.challenge_chosen)
        self.map.chosen_changed.connect(self._describe)
        self.main_view = self.go_on
        self._fill()

    @property
    def chosen(self) -> Challenge:
        """The level under the map's cursor, if the keyboard is there, or else the next one."""
        return self.map.chosen.level if self.focusWidget() is self.map else self._next

    def start_of_pack(self) -> SharedPack:
        return super().start_of_pack() if self.focusWidget() is self.map else SharedPack("", ())

    def menus(self) -> Menus:
        return {tr("H&ome"): self.menu(self._go_on, self._practise)}

    def follow_user_data(self) -> None:
        if self.isVisible():
            self._fill()

    def showEvent(self, event: QShowEvent) -> None:
        self._fill()
        ids = [level.id for level in levels().challenges]
        if not event.spontaneous() and self._next.id in ids:
            self.map.choose(ids.index(self._next.id))

    def _lay_out(self) -> None:
        new_puzzle = Tile(
            self.new_puzzle, tr("New puzzle"), tr("Any size and grade"), ideas.WILDCARD
        )
        left = column(self.go_on, self.today, row(self.practice, new_puzzle))
        top = row(left, self.map)
        body = column(top, row(*self._places))
        for layout, shares in ((left, (50, 28, 22)), (top, (30, 70)), (body, (90, 10))):
            for index, share in enumerate(shares):
                layout.setStretch(index, share)
        self.title.hide()
        self.frame([ActionButton(self.real_puzzle), ActionButton(self.shelves[RECORDS])], body)

    def _fill(self) -> None:
        data, now, attempt = self._user_data, datetime.datetime.now(), self._in_play()
        results, found = data.records.results(), standings(levels(), data.records.results_for)
        # A look at the daily puzzle must not cost the player their place among the levels.
        is_only_seen = attempt.challenge == data.records.daily(now.date()) and not (
            attempt.history.index
        )
        self._next = following = to_continue(attempt.challenge, attempt.won or is_only_seen, found)
        self._won = wording.levels_won(found)
        self.map.show_levels(found, following.id)
        hides_verdict = data.answers.hides_verdict(following)
        grade = grade_to_show(following, data.ratings.of(following), hides_verdict=hides_verdict)
        facts = f"{wording.place_of(following)}\n{size_and_grade(following.puzzle, grade)}".strip()
        scene = Scene.as_listed(following.puzzle)
        if following == attempt.challenge and not attempt.won:
            scene = Scene(following.puzzle, attempt.game.position)
        self.go_on.show_game(scene, wording.name_of(following), facts)
        today = now.date()
        is_done = any(result.daily == today for result in results)
        what = wording.today(dates.weekday(today), WEEK[today.weekday()], is_done=is_done)
        stored = data.records.daily(today)
        is_started = stored is not None and data.games.has(stored.id)
        self.today.button_text = (
            "" if is_done else tr("Go on") if is_started else tr_context("verb", "Play")
        )
        self.today.show_week(
            week_of(today, results), today, what, wording.streak(streak(results, now))
        )
        skills = data.skills.all()
        self.practice.say(tr("Practise"), wording.practice(weakest(skills), skills))
        own = sum(not data.own_sets.is_hidden(key) for key in data.own_sets.stored_keys())
        self._places[1].say(tr("My sets"), wording.own_sets(own))

    def _describe(self) -> None:
        self.subtitle.setText(level_text(self.map.chosen) if self.map.is_pointed_at else self._won)
        self.open_in[LEARN].setEnabled(self.chosen.puzzle.shape.has_pairs)

    def _offer_menu(self, at: QPoint) -> None:
        self.map.setFocus()
        self._level_menu.popup(self.map.mapToGlobal(at))
