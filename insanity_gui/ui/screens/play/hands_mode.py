"""Lays out play by hand: the nets, the large stack with its buttons, and the sides."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QWidget

from insanity_gui.game.challenge import Tools
from insanity_gui.language import tr, tr_context
from insanity_gui.ui.kit.actions import one_of
from insanity_gui.ui.kit.card import Message
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.widgets import ElidedLabel, Panel, segments
from insanity_gui.ui.screens.play.actions import PlayActions
from insanity_gui.ui.screens.play.mode import Mode
from insanity_gui.ui.screens.play.panels import Figures, TurnBar
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.wording.play import NOT_CHECKED, stack_status
from insanity_gui.wording.words import spelt


class HandsMode(Mode):
    def __init__(self, relay: AttemptRelay, options: ViewOptions, actions: PlayActions) -> None:
        super().__init__(relay, options)
        self.main_view, self.figures = self.stack, Figures()
        self.turn_bar, self.status = TurnBar(actions), ElidedLabel("", 0.92, muted=True)
        self.nets_panel, self.middle, self.sides_panel = (
            Panel(tr("Unfolded")),
            QWidget(),
            Panel(" "),
        )
        self.nets_panel.body.addWidget(self.nets, 1)
        self._is_compact = False  # If so, a switch chooses between the sides and the nets.
        self.switch = QWidget()
        self.choices = one_of(
            self.switch,
            [QAction(name, self.switch) for name in (tr_context("view", "Sides"), tr("Unfolded"))],
        )
        self.switch.setLayout(row(STRETCH, segments(self.choices), STRETCH))
        layout = column(self.stack, self.turn_bar, spacing=4)
        layout.setStretch(0, 1)
        self.middle.setLayout(layout)
        self.sides_panel.body.addWidget(self.grid, 1)
        self.sides_panel.body.addWidget(self.status)
        for panel in (self.nets_panel, self.sides_panel):
            panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for choice in self.choices:
            choice.triggered.connect(self.changed)
        self._left = column(self.switch, self.nets_panel, spacing=4)
        self._left.setStretch(1, 100)
        self.main = self._columns = row(self._left, self.middle, spacing=10)
        self.side = self._right = column(self.sides_panel, self.figures, self.lesson, STRETCH)
        self._right.setStretch(0, 100)

    def draw(self) -> None:
        scene, attempt = self._scene(), self._relay.attempt
        check = attempt.challenge.goal.check(attempt.shown)
        self.stack.show_scene(scene)
        self.nets.show_scene(scene)
        self.grid.show_sides(scene, self._sides())
        is_checked = self._options.shows_faults(attempt)
        self.status.setText(stack_status(scene.puzzle, check) if is_checked else NOT_CHECKED())

    def show_figures(self) -> None:
        attempt = self._relay.attempt
        self.figures.show_figures(
            attempt.game.turns, attempt.cost, self._mistakes, timed=self._options.clock
        )

    def arrange(self, *, shown: bool, compact: bool) -> int:
        """Arrange the panels. In a compact window the sides share a place with the nets."""
        challenge, sides = self._relay.attempt.challenge, self.sides_panel
        if compact != self._is_compact:
            self._is_compact = compact
            (self._right if compact else self._left).removeWidget(sides)
            (self._left if compact else self._right).insertWidget(-1 if compact else 0, sides, 100)
        has_nets = shown and challenge.aids.tools != Tools.NONE and challenge.puzzle.shape.has_pairs
        wants_nets = has_nets and self.choices[1].isChecked()
        self.switch.setVisible(has_nets and compact)
        self.nets_panel.setVisible(wants_nets if compact else has_nets)
        sides.setVisible(shown and not (compact and wants_nets))
        self.middle.setVisible(shown)
        self.figures.setVisible(shown and challenge.aids.tools != Tools.NONE)
        lesson = self._relay.attempt.lesson
        self.lesson.say(Message(challenge.chapter, lesson, quiet=True))
        self.lesson.setVisible(shown and bool(lesson) and not self._relay.attempt.won)
        shape, line = challenge.puzzle.shape, self.grid.fontMetrics().height()
        self.turn_bar.show_groups_for(shape.solid, challenge.aids.button_groups)
        sides.title.setText(tr("The {number} sides", number=spelt(len(shape.sides))))
        tallest = self.grid.sizeHint().height() + line * 2 + 36
        sides.setMaximumHeight(4 * tallest if compact else tallest)
        # The sides keep a least height, so that a long card scrolls and does not hide them.
        sides.setMinimumHeight(0 if compact else min(tallest, 13 * line))
        shares = (30, 40) if compact else (26 if has_nets else 0, 56)
        for index, share in enumerate(shares):
            self._columns.setStretch(index, share)
        return sum(shares)
