"""Defines what the window knows of a screen."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from insanity_gui.game.goals import STACK, Goal
from insanity_gui.game.packs import SharedPack
from insanity_gui.language import tr, tr_later
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.kit.actions import Menus, new_action
from insanity_gui.ui.kit.card import Card
from insanity_gui.ui.kit.layouts import STRETCH, column, order_tabs, row
from insanity_gui.ui.kit.scrolling import type_scale
from insanity_gui.ui.kit.widgets import ActionButton, Button, ElidedLabel, segments

# The settings store these ids of the screens.
HOME, PLAY, DESIGN, LESSONS, SHELF = "home", "play", "design", "lessons", "shelf"
LEARN = "learn"  # This is the lesson on the graph method.
TECHNIQUES, ALGEBRA, CODEBREAKER = "techniques", "algebra", "codebreaker"
TAB_NAMES = {
    HOME: tr_later("Home", context="tab"),
    PLAY: tr_later("Play", context="tab"),
    DESIGN: tr_later("Design", context="tab"),
    LESSONS: tr_later("Learn", context="tab"),
}
_TITLES_SHARE = 0.25  # In a small window, a long title leaves the rest to the subtitle.
_ROOMY = QSize(1060, 590)
_USUAL = QSize(1180, 700)  # Text has its usual size in a screen this large.
_MOST_GROWTH = 1.4
Section = tuple[str, Sequence[tuple[str, str]]]  # A section has a title and (input, effect) rows.


class Screen(QWidget):
    challenge_chosen = Signal(object)  # Slots get a challenge to play.
    set_sent = Signal(str, object, object)  # Slots get a screen's name, a set and its goal.
    screen_chosen = Signal(str)
    print_wanted = Signal(object)  # Slots get a tower whose cards are to be printed.
    pack_wanted = Signal(object, object)  # Slots get entries, and a pack of the first few.
    results_wanted = Signal(object)  # Slots get a pack whose results are to be exported.
    new_puzzle_wanted = Signal()
    real_puzzle_wanted = Signal()
    file_wanted = Signal()
    practice_wanted = Signal(object)  # Slots get a rung, or None for the weakest.
    menus_hidden = Signal()
    caption_changed = Signal()
    told = Signal(str, str)  # Slots get news for the window's notice, and its tone.
    sounded = Signal(object)  # Slots get a sound to play.

    gestures: Sequence[Section] = ()
    manual = "playing"  # The manual opens at this page.
    shows_a_set = True  # Only a screen that shows a set has a `puzzle`.

    def __init__(self) -> None:
        super().__init__()
        self.title = ElidedLabel("", 1.4, bold=True)
        self.subtitle = ElidedLabel(muted=True)
        self.main_view: QWidget = self  # The keyboard focus starts here.
        self.navigation = row(spacing=14)
        self.hidden_menus: list[str] = []
        self._tabs: list[Button] = []
        self._shows_only_home = False

    @property
    def puzzle(self) -> PuzzleSet:
        raise NotImplementedError

    @property
    def goal(self) -> Goal:
        return STACK

    @property
    def goal_to_save(self) -> Goal:
        return self.goal

    @property
    def pack(self) -> SharedPack | None:
        """Return the pack that the screen's set is from, if the screen shows whole packs."""
        return None

    @property
    def caption(self) -> str:
        """Return the text that goes before the program's name in the title bar."""
        return ""

    @property
    def view_to_export(self) -> QWidget:
        """Return the part of the screen that Export this view saves."""
        return self

    def settled_puzzle(self) -> PuzzleSet:
        """Return the set, including whatever is still being typed."""
        return self.puzzle

    def set_for_lesson(self) -> PuzzleSet | None:
        """Return the set for Learn to show after this screen, or None to leave its own."""
        return None

    @property
    def file_path(self) -> Path | None:
        """Return where Save writes without asking, if anywhere."""
        return None

    def file_changed_elsewhere(self) -> bool:
        return False

    def note_saved(self, puzzle: PuzzleSet, goal: Goal, path: Path, *, own: bool) -> None:
        """React to the saving of a set, which is this screen's if `own` is true."""

    def menus(self) -> Menus:
        raise NotImplementedError

    def add_navigation(self, places: Sequence[QAction]) -> None:
        """Put the window's ways to other screens before this screen's own."""
        self.navigation.insertLayout(0, tabs := segments(places))
        items = (tabs.itemAt(index) for index in range(tabs.count()))
        self._tabs = [item.widget() for item in items if item]  # type: ignore[misc]
        self.show_only_home(self._shows_only_home)
        order_tabs(self)

    def show_only_home(self, only: bool) -> None:
        """Leave out the other tabs, which a newcomer does not need yet."""
        self._shows_only_home = only
        for tab in self._tabs[1:]:
            tab.setVisible(not only)
        for tab in self._tabs[:1]:
            tab.set_segment("only" if only else "first")

    def hide_menus(self, titles: list[str]) -> None:
        """Leave these out of the menu bar. Their keys go on working."""
        if titles != self.hidden_menus:
            self.hidden_menus = titles
            self.menus_hidden.emit()

    def add_way_back(self, screen: str, keys: Sequence[str] = ("Alt+Left",)) -> Button:
        """Put a button before the title that leads to the screen which this one opens from."""
        self._go_back = new_action(
            self, "", keys, lambda: self.screen_chosen.emit(self._opened_from)
        )
        self._way_back = ActionButton(self._go_back, compact=True)
        self.heading.insertWidget(0, self._way_back)
        self.lead_back_to(screen)
        return self._way_back

    def lead_back_to(self, screen: str) -> None:
        self._opened_from, name = screen, TAB_NAMES[screen]()
        self._go_back.setText(tr("Back to {tab}", tab=name))
        self._way_back.setText(f"← {name}")

    def offer_file_actions(self, save: QAction, share: QAction) -> None:
        """Take the window's Save and Share actions, if the screen wants buttons for them."""

    def new_real_puzzle_action(self) -> QAction:
        """Make the real puzzle's action for one screen, since in Play its Ctrl+R restarts."""
        return new_action(
            self, tr("Solve my real pu&zzle…"), "Ctrl+R", self.real_puzzle_wanted.emit
        )

    def focus_main_view(self) -> None:
        self.main_view.setFocus()

    def follow_user_data(self) -> None:
        """React to a change in the stored data by another screen or another window."""

    def save_progress(self) -> None:
        """Save anything unsaved before the window closes."""

    def redraw(self) -> None:
        """Repaint everything after a change in how faces look."""
        for widget in self.findChildren(QWidget):
            QWidget.update(widget)  # An item view's own `update` takes an index.

    @property
    def is_compact(self) -> bool:
        """Return whether the window is so small that panels must share a place."""
        size = self.size() / type_scale(self)
        return size.width() < _ROOMY.width() or size.height() < _ROOMY.height()

    def hasHeightForWidth(self) -> bool:
        """Deny that height depends on width, or the window would scroll to the ideal height."""
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        share = _TITLES_SHARE if self.is_compact else 1
        self.title.setMaximumWidth(round(self.width() * share))
        self.fit_to_window()

    def fit_to_window(self) -> None:
        """Scale the cards' text with the window. A subclass may also rearrange itself."""
        for card in self.findChildren(Card):
            card.set_text_size(self.text_scale(card.usual_size))

    def text_scale(self, usual: float) -> float:
        """Scale a text size with the window, but never below that of plain text."""
        share = min(self.width() / _USUAL.width(), self.height() / _USUAL.height())
        return round(max(1.0, usual * min(_MOST_GROWTH, share / type_scale(self))), 1)

    def frame(self, buttons: Sequence[Button], body: QLayout, *tags: QWidget) -> None:
        """Put the header over the body. `tags` go after the title."""
        for button in buttons:
            button.allow_squeezing()
        top = row(self.navigation, STRETCH, *buttons, spacing=6)
        self.heading = heading = row(self.title, *tags, self.subtitle, spacing=14)
        heading.setStretch(1 + len(tags), 1)
        layout = column(column(top, heading, spacing=4), body, spacing=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
