"""Holds the window's screens, and makes each on first use to keep the start quick."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QStackedWidget

from insanity_gui.game.history import History
from insanity_gui.game.state import Game
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.bundled import classic_set
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.screen import (
    ALGEBRA,
    CODEBREAKER,
    DESIGN,
    HOME,
    LEARN,
    LESSONS,
    PLAY,
    SHELF,
    TECHNIQUES,
    Screen,
)
from insanity_gui.ui.kit.scrolling import type_scale
from insanity_gui.ui.screens.play.screen import PlayScreen

if TYPE_CHECKING:
    from insanity_gui.ui.screens.codebreaker.screen import CodebreakerScreen
    from insanity_gui.ui.screens.design.screen import DesignScreen
    from insanity_gui.ui.screens.home.screen import HomeScreen
    from insanity_gui.ui.screens.home.shelf_screen import ShelfScreen
    from insanity_gui.ui.screens.learn.algebra import AlgebraScreen
    from insanity_gui.ui.screens.learn.front_page import LessonsScreen
    from insanity_gui.ui.screens.learn.graph_method import GraphMethodScreen
    from insanity_gui.ui.screens.learn.techniques import TechniquesScreen

_SMALLEST = QSize(800, 420)
Kind = TypeVar("Kind", bound=Screen)


class ScreenStack(QStackedWidget):
    added = Signal(str, object)  # Slots get a new screen's name, and the screen.
    lesson_chosen = Signal(str)
    switched = Signal(str)  # Slots get the name of the screen that was left.

    def __init__(self, user_data: UserData, jobs: Jobs) -> None:
        super().__init__()
        self._user_data, self._jobs = user_data, jobs
        self.made: dict[str, Screen] = {}
        self.current_name = PLAY

    @property
    def current(self) -> Screen:
        return self.named(self.current_name)

    def minimumSizeHint(self) -> QSize:
        """Return the size below which the window scrolls, ignoring hidden screens."""
        screen, margins = self.currentWidget(), self.contentsMargins()
        needed = screen.minimumSizeHint().grownBy(margins) if screen else QSize()
        return needed.expandedTo(_SMALLEST * type_scale(self))

    def named(self, name: str) -> Screen:
        getters: dict[str, Callable[[], Screen]] = {
            PLAY: lambda: self.play,
            DESIGN: lambda: self.design,
            LEARN: lambda: self.learn,
            TECHNIQUES: lambda: self.techniques,
            ALGEBRA: lambda: self.algebra,
            HOME: lambda: self.home,
            SHELF: lambda: self.shelf,
            LESSONS: lambda: self.lessons,
            CODEBREAKER: lambda: self.codebreaker,
        }
        return getters[name]()

    def go_to(self, name: str) -> None:
        screen = self.named(name)
        before, self.current_name = self.current_name, name
        if name == TECHNIQUES:
            screen.lead_back_to(LESSONS)
        self.setCurrentWidget(screen)
        self.switched.emit(before)
        screen.focus_main_view()

    def show_shelf(self, shelf: str) -> None:
        self.shelf.turn_to(shelf)
        self.go_to(SHELF)

    def practise(self, rung: int | None) -> None:
        before = self.current_name
        self.go_to(TECHNIQUES)
        self.techniques.lead_back_to(before)
        self.techniques.start_practice(rung)

    def set_for_lesson(self) -> PuzzleSet | None:
        """Return the set that this screen offers or, for a first lesson, the set in play."""
        offered = self.current.set_for_lesson()
        if offered is None and LEARN not in self.made:
            return self.play.set_for_lesson()
        return offered

    @cached_property
    def play(self) -> PlayScreen:
        play = PlayScreen(self._user_data, self._jobs)
        play.turns_sent.connect(self._show_turns)
        return self._add(PLAY, play)

    @cached_property
    def design(self) -> "DesignScreen":
        from insanity_gui.ui.screens.design.screen import DesignScreen

        return self._add(DESIGN, DesignScreen(self._user_data, self._jobs))

    @cached_property
    def learn(self) -> "GraphMethodScreen":
        from insanity_gui.ui.screens.learn.graph_method import GraphMethodScreen

        return self._add(
            LEARN, GraphMethodScreen(classic_set(), self._user_data.answers, self._jobs)
        )

    @cached_property
    def techniques(self) -> "TechniquesScreen":
        from insanity_gui.ui.screens.learn.techniques import TechniquesScreen

        return self._add(TECHNIQUES, TechniquesScreen(self._jobs, self._user_data.skills))

    @cached_property
    def algebra(self) -> "AlgebraScreen":
        from insanity_gui.ui.screens.learn.algebra import AlgebraScreen

        return self._add(ALGEBRA, AlgebraScreen(self._jobs))

    @cached_property
    def lessons(self) -> "LessonsScreen":
        from insanity_gui.ui.screens.learn.front_page import LessonsScreen

        lessons = LessonsScreen()
        lessons.lesson_chosen.connect(self.lesson_chosen)
        return self._add(LESSONS, lessons)

    @cached_property
    def home(self) -> "HomeScreen":
        from insanity_gui.ui.screens.home.screen import HomeScreen

        home = HomeScreen(lambda: self.play.attempt, self._user_data, self._jobs)
        home.shelf_chosen.connect(self.show_shelf)
        return self._add(HOME, home)

    @cached_property
    def shelf(self) -> "ShelfScreen":
        from insanity_gui.ui.screens.home.shelf_screen import ShelfScreen

        shelf = ShelfScreen(lambda: self.play.attempt, self._user_data, self._jobs)
        shelf.shelf_chosen.connect(self.show_shelf)
        return self._add(SHELF, shelf)

    @cached_property
    def codebreaker(self) -> "CodebreakerScreen":
        from insanity_gui.ui.screens.codebreaker.screen import CodebreakerScreen

        return self._add(CODEBREAKER, CodebreakerScreen(self._user_data, self._jobs))

    def _add(self, name: str, screen: Kind) -> Kind:
        self.made[name] = screen
        self.addWidget(screen)
        screen.practice_wanted.connect(self.practise)
        self.added.emit(name, screen)
        return screen

    def _show_turns(self, history: History[Game], piece: int) -> None:
        self.go_to(ALGEBRA)
        self.algebra.show_own_turns(history, piece)
