"""The page of a win: the tower takes the stage, beside the medal, the time and the review."""

import math
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from insanity_gui.game.challenge import Occasion
from insanity_gui.language import tr
from insanity_gui.ui.kit.access import announce
from insanity_gui.ui.kit.card import Card, Message
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.theme import sized
from insanity_gui.ui.kit.widgets import Button, ElidedLabel, Label, as_caption
from insanity_gui.ui.screens.play.mode import Mode
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.ui.screens.play.win.figures import FigureView, MarksView, SidesView, WeekView
from insanity_gui.ui.screens.play.win.report import WinReport, WinReporter
from insanity_gui.ui.views.board.dominoes import DominoView
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.ui.views.level_map import LevelMap
from insanity_gui.wording.pages import page_lines

_LONGEST_BUTTON, _LONGEST_OF_THREE = 20, 13  # The unit is the height of a line.


class WinMode(Mode):
    def __init__(self, relay: AttemptRelay, options: ViewOptions, reporter: WinReporter) -> None:
        super().__init__(relay, options)
        self._reporter, self.report = reporter, reporter.report()
        self._page, self._spoken, self._is_compact = QWidget(), "", False
        self.main_view, self.sides = self.stack, SidesView(self._scene())
        self.stack.movable = False
        self.proof: DominoView | None = None  # A refutation is shown on it, in place of the stack.
        self._caption, self._title = ElidedLabel(bold=True), Label(bold=True, wrap=True)
        self._text = Label(muted=True, wrap=True)
        self.figures = [FigureView(name) for name in (tr("Medal"), tr("Time"), tr("Proof"))]
        self.marks, self.week, self.map, self.review = MarksView(), WeekView(), LevelMap(), Card()
        self.buttons = [Button(primary=True), Button(), Button()]
        for index, button in enumerate(self.buttons):
            button.clicked.connect(partial(self._choose, index))
        self._lay_out()
        self.stack.advanced.connect(self._tick_sides)
        self.map.played.connect(reporter.play)

    def _lay_out(self) -> None:
        self._caption.setProperty("accent", True)
        self.map.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The arrows and Enter belong to Play.
        self.review.body.insertWidget(1, self.marks)
        self.review.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        for widget in (self.stack, self.sides, self.map, *self.figures):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        figures, buttons = row(*self.figures, spacing=10), row(*self.buttons, STRETCH)
        heading = self._caption, self._title, self._text, self.week
        self._words = words = column(
            STRETCH, *heading, figures, self.map, self.review, buttons, STRETCH
        )
        words.setStretchFactor(figures, 40)
        words.setStretchFactor(self.map, 40)
        self._stage = row(self.stack, self.sides, spacing=0)
        self._stage.setStretch(0, 65)
        self._stage.setStretch(1, 35)
        page = row(self._stage, words, spacing=18)
        page.setStretch(0, 52)
        page.setStretch(1, 48)
        self._page.setLayout(page)
        self.main, self.side = column(self._page), column()

    @property
    def message(self) -> Message:
        return replace(self.report.message, quiet=True)

    def begin(self) -> None:
        super().begin()
        self._spoken = ""

    def celebrate(self) -> None:
        self.stack.celebrate(self.report.occasion)
        self._tick_sides()

    def arrange(self, *, shown: bool, compact: bool) -> int:
        self._page.setVisible(shown)
        if shown:
            self._is_compact = compact
            self._show_report(self.report)
        return 100

    def draw(self) -> None:
        attempt, self.report = self._relay.attempt, self._reporter.report()
        self.stack.show_scene(
            replace(self._scene(), selected=None, lit=attempt.challenge.goal.shown_up(attempt.game))
        )
        page = attempt.challenge.goal.page_of_proof(attempt.game)
        if page:
            scene = BoardScene(attempt.marker_of(attempt.game).board, -1).with_page(page)
            self._board_for(scene).show_scene(scene)
            reason = " ".join(line.sentence.plain(page.puzzle) for line in page_lines(page))
            self.report = replace(self.report, text=f"{reason} {self.report.text}")
        if self.proof:
            self.proof.setVisible(page is not None)
        self.stack.setVisible(page is None)
        self.sides.setVisible(page is None and SidesView.suits(self.stack.scene))
        self.main_view = self.buttons[0] if page else self.stack
        self._tick_sides()

    def show_figures(self) -> None:
        """Do nothing, since the clock has stopped."""

    def _board_for(self, scene: BoardScene) -> DominoView:
        if self.proof is None:
            self.proof = DominoView(scene)
            self.proof.setEnabled(False)
            self._stage.addWidget(self.proof, 100)
        return self.proof

    def _tick_sides(self) -> None:
        """Tick each side once it has passed the front."""
        count = len(self.stack.scene.puzzle.shape.sides)
        self.sides.show_sides(
            self.stack.scene, min(count, math.ceil(self.stack.toured * count - 0.1))
        )

    def _show_report(self, report: WinReport) -> None:
        window, font, compact = self._page.window(), self._page.font(), self._is_compact
        scale = max(1.0, min(window.width() / 1300, window.height() / 720, 1.45))
        line = round(self._page.fontMetrics().height() * scale)
        for label, text, size in (
            (self._caption, report.caption.upper(), 0.9),
            (self._title, report.title, 1.6 if compact else 2.4),
            (self._text, report.text, 1 if compact else 1.1),
        ):
            label.setText(text)
            label.setFont(sized(font, size * scale, bold=label is not self._text))
            label.setVisible(bool(text))
        medal, time, proof = self.figures
        medal.show_figure(report.medal, report.result.medal)
        time.show_figure(report.time)
        proof.show_figure(report.proof, sealed=report.is_proved)
        for figure in self.figures:
            figure.setMinimumHeight(5 * line)
            figure.setMaximumHeight(9 * line)
        self._show_extras(report, line)
        self.buttons[-1].setVisible(len(report.choices) == len(self.buttons))
        longest = line * (_LONGEST_BUTTON if len(report.choices) < 3 else _LONGEST_OF_THREE)
        for button, choice in zip(self.buttons, report.choices, strict=False):
            button.setFont(sized(font, (1 if compact else 1.15) * scale, bold=True))
            is_long = button.fontMetrics().horizontalAdvance(choice.text) > longest
            button.setText(as_caption((is_long and choice.short_text) or choice.text))
            button.setAccessibleName(choice.text)
            button.setMinimumHeight(0 if compact else round(line * 2.5))
        self.buttons[0].setMinimumWidth(line * 11)
        # What arrives later, such as the review, is said by itself and not with the whole again.
        spoken = report.message.spoken(with_enter=True)
        if spoken != self._spoken and report.title not in self._spoken:
            announce(self._page, spoken)
        self._spoken = spoken

    def _show_extras(self, report: WinReport, line: int) -> None:
        """Show the week, the map and the review. The whole map takes the room of all else."""
        is_finale = report.occasion == Occasion.FINALE
        self.week.show_week(report.week)
        self.week.setFixedHeight(line * (2 if self._is_compact else 3))
        self.map.setVisible(bool(report.levels) and not (is_finale and self._is_compact))
        self.map.setMinimumHeight(4 * line)
        self.map.setMaximumHeight(100 * line if is_finale else 6 * line)
        self._words.setStretchFactor(self.map, 200 if is_finale else 40)
        if report.levels:
            self.map.show_levels(report.levels)
        self.marks.show_grounds(report.grounds)
        self.marks.setFixedHeight(round(line * (1.5 if self._is_compact else 2.2)))
        has_room = not self.map.isVisibleTo(self._page) or not (self._is_compact or is_finale)
        self.review.setVisible(bool(report.review.text) and has_room)
        self.review.say(report.review if report.review.text else Message("", "", quiet=True))
        for button in self.review.buttons:  # Enter goes on, so none of these is the default.
            button.set_primary(False)

    def _choose(self, index: int, *_: object) -> None:
        if run := self.report.choices[index].run:
            run()
