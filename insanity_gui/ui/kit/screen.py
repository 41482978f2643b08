"""What the window knows of a screen."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from insanity_gui.game.goals import STACK, Goal
from insanity_gui.game.packs import SharedPack
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.kit.actions import Menus, new_action
from insanity_gui.ui.kit.card import Card
from insanity_gui.ui.kit.layouts import STRETCH, column, order_tabs, row
from insanity_gui.ui.kit.scrolling import type_scale
from insanity_gui.ui.kit.widgets import Button, ElidedLabel, segments

# The screens' ids, which the settings store.
PLAY, DESIGN, LEARN, LIBRARY = "play", "design", "learn", "library"
TECHNIQUES, ALGEBRA, CODEBREAKER = "techniques", "algebra", "codebreaker"
_ROOMY = QSize(1060, 590)
Section = tuple[str, Sequence[tuple[str, str]]]  # of the controls overview: (input, effect) rows


class Screen(QWidget):
    challenge_chosen = Signal(object)  # to play
    set_sent = Signal(str, object, object)  # another screen's name, and a set for it with its goal
    screen_chosen = Signal(str)
    print_wanted = Signal(object)  # the cards of this tower
    pack_wanted = Signal(object, object)  # entries to choose from, and a pack of the first few
    results_wanted = Signal(object)  # for this pack, as a file
    real_puzzle_wanted = Signal()
    caption_changed = Signal()
    told = Signal(str, str)  # news for the window's notice, and its tone
    sounded = Signal(object)  # a sound to play

    gestures: Sequence[Section] = ()
    manual = "playing"  # the page about it
    shows_a_set = True  # only such a screen has a `puzzle`

    def __init__(self) -> None:
        super().__init__()
        self.title = ElidedLabel("", 1.4, bold=True)
        self.subtitle = ElidedLabel(muted=True)
        self.main_view: QWidget = self  # where the keyboard starts
        self.navigation = row(spacing=14)

    @property
    def puzzle(self) -> PuzzleSet:
        raise NotImplementedError

    @property
    def goal(self) -> Goal:
        """What its set is there to be played for."""
        return STACK

    @property
    def goal_to_save(self) -> Goal:
        return self.goal

    @property
    def pack(self) -> SharedPack | None:
        """The one that its set is from, for a screen that shows whole packs."""
        return None

    @property
    def caption(self) -> str:
        """For the title bar, before the program's name."""
        return ""

    def settled_puzzle(self) -> PuzzleSet:
        """The set, including whatever is still being typed."""
        return self.puzzle

    def set_for_lesson(self) -> PuzzleSet | None:
        """What Learn should show on coming from this screen, or None to keep its own set."""
        return None

    @property
    def file_path(self) -> Path | None:
        """Where Save writes without asking, if anywhere."""
        return None

    def file_changed_elsewhere(self) -> bool:
        return False

    def note_saved(self, puzzle: PuzzleSet, goal: Goal, path: Path, *, own: bool) -> None:
        """A set was saved to a file: this screen's own, or another's."""

    def menus(self) -> Menus:
        raise NotImplementedError

    def add_navigation(self, groups: Sequence[Sequence[QAction]]) -> None:
        """The window's ways to other screens, which come before this one's own."""
        for index, actions in enumerate(groups):
            self.navigation.insertLayout(index, segments(actions))
        order_tabs(self)

    def offer_file_actions(self, save: QAction, share: QAction) -> None:
        """The window's, for a screen that wants buttons for them."""

    def new_real_puzzle_action(self) -> QAction:
        """For a screen that offers it. It is not the window's, as Ctrl+R restarts a game."""
        return new_action(self, "Solve my real pu&zzle…", "Ctrl+R", self.real_puzzle_wanted.emit)

    def focus_main_view(self) -> None:
        self.main_view.setFocus()

    def follow_user_data(self) -> None:
        """What is stored has been changed by another screen or another window."""

    def save_progress(self) -> None:
        """The window is about to close."""

    def redraw(self) -> None:
        """The way that faces look has changed."""
        for widget in self.findChildren(QWidget):
            QWidget.update(widget)  # an item view's own takes an index

    @property
    def is_compact(self) -> bool:
        """Whether the window is so small that things must share a place."""
        size = self.size() / type_scale(self)
        return size.width() < _ROOMY.width() or size.height() < _ROOMY.height()

    def hasHeightForWidth(self) -> bool:
        """Or the window would scroll to make the screen as tall as it would like to be."""
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_to_window()

    def fit_to_window(self) -> None:
        """The cards' text grows with a large window. A screen may also rearrange itself."""
        for card in self.findChildren(Card):
            card.set_text_size(self.text_scale(card.usual_size))

    def text_scale(self, usual: float) -> float:
        """Text that is usually large is not, in a small window."""
        share = min(self.width() / 1180, self.height() / 700) / type_scale(self)
        return round(max(1.0, usual * min(1.4, share)), 1)

    def frame(self, buttons: Sequence[Button], body: QLayout, *tags: QWidget) -> None:
        """Put the header over the body. `tags` go after the title."""
        for button in buttons:
            button.allow_squeezing()
        top = row(self.navigation, STRETCH, *buttons, spacing=6)
        heading = row(self.title, *tags, self.subtitle, spacing=14)
        heading.setStretch(1 + len(tags), 1)
        layout = column(column(top, heading, spacing=4), body, spacing=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
