"""Draws the attempt, and turns what the player does into its commands."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge, Origin, Tools
from insanity_gui.game.events import Event, Moved, Won
from insanity_gui.game.state import Placed, Turned
from insanity_gui.puzzle.parts import PieceFace, PieceSlot
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.pages import StepPage
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.access import announce, describe
from insanity_gui.ui.kit.actions import Menus, new_action
from insanity_gui.ui.kit.card import Card, Message
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import column, row
from insanity_gui.ui.kit.screen import LIBRARY, Screen
from insanity_gui.ui.kit.widgets import ActionButton, ElidedLabel, Panel
from insanity_gui.ui.screens.play import messages, pencil
from insanity_gui.ui.screens.play.actions import GESTURES, PlayActions
from insanity_gui.ui.screens.play.hint_requests import HintRequests
from insanity_gui.ui.screens.play.panels import Figures, TurnBar
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.scene import Pointer, scene_of
from insanity_gui.ui.screens.play.scoring_jobs import ScoringJobs
from insanity_gui.ui.screens.play.side_grid import SideGrid
from insanity_gui.ui.screens.play.thinking_panel import ThinkingPanel
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.ui.views.stack.stack_view import StackView
from insanity_gui.wording import play as wording
from insanity_gui.wording.words import spelt


class PlayScreen(Screen):
    turns_sent = Signal(object, int)  # a history and one of its cubes, for the lesson on algebra
    gestures = GESTURES

    def __init__(self, user_data: UserData, jobs: Jobs) -> None:
        super().__init__()
        self._user_data = user_data
        self._pointer = Pointer()
        self.relay = AttemptRelay(user_data, self)
        self.hints = HintRequests(self.relay, jobs)
        self.options = ViewOptions(user_data.settings, self.challenge.aids.tools, self)
        self._scoring = ScoringJobs(self.relay, user_data, jobs)
        scene = scene_of(self.attempt, self._pointer)
        self.stack, self.grid = StackView(scene), SideGrid(scene)
        self.commands = PlayActions(self, self.relay, self.hints, self.options, self.stack, jobs)
        self.thinking_panel = ThinkingPanel(scene, self.commands, self.options)
        self.nets = self.thinking_panel.nets
        self.status = ElidedLabel("", 0.92, muted=True)
        self.figures, self.card, self.turn_bar = Figures(), Card(), TurnBar(self.commands)
        self._right = Panel(" ")
        self._lay_out()
        self._connect()
        self.main_view = self.stack
        self._begin()

    @property
    def attempt(self) -> Attempt:
        return self.relay.attempt

    @property
    def challenge(self) -> Challenge:
        return self.attempt.challenge

    @property
    def puzzle(self) -> PuzzleSet:
        return self.challenge.puzzle

    def open(self, challenge: Challenge) -> None:
        if challenge != self.challenge:
            self.relay.open(challenge)
            if challenge.aids.tools:
                self.options.lay_out(challenge.aids.tools)

    def set_for_lesson(self) -> PuzzleSet | None:
        """The first levels are too simple to teach the method with."""
        too_simple = self.challenge.origin == Origin.LEVEL and len(self.puzzle) < 4
        return None if too_simple else self.puzzle

    def follow_user_data(self) -> None:
        waiting = self._user_data.games.waiting_token(self.challenge.id)
        self.commands.other_game.setVisible(bool(waiting))
        self.relay.follow_user_data()

    def save_progress(self) -> None:
        self.relay.save()

    def menus(self) -> Menus:
        return self.commands.menus()

    def showEvent(self, event: QShowEvent) -> None:
        self.relay.set_in_view(self.isActiveWindow())

    def hideEvent(self, event: QHideEvent) -> None:
        self.relay.set_in_view(False)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate):
            in_view = self.isVisible() and event.type() == QEvent.Type.WindowActivate
            self.relay.set_in_view(in_view)
        return super().event(event)

    def _lay_out(self) -> None:
        commands = self.commands
        buttons = [
            ActionButton(action, primary=action is commands.hint)
            for action in (
                commands.undo,
                commands.redo,
                commands.restart,
                commands.shuffle,
                commands.hint,
            )
        ]
        self._right.body.addWidget(self.grid, 1)
        self._right.body.addWidget(self.status)
        self.thinking_panel.setMinimumWidth(220)
        self._right.setMinimumWidth(296)
        # What a panel says must never move the layout about.
        for panel in (self.thinking_panel, self._right, self.card):
            panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        middle = column(self.stack, self.turn_bar, spacing=4)
        middle.setStretch(0, 1)
        side = column(self._right, self.figures, self.card, spacing=10)
        side.setStretch(0, 100)
        side.setStretch(2, 1)
        self._body = row(self.thinking_panel, middle, side, spacing=10)
        self.frame(buttons, self._body)

    def _connect(self) -> None:
        relay, send = self.relay, self.relay.send
        relay.opened.connect(self._begin)
        relay.updated.connect(self._follow)
        self.options.changed.connect(self._refresh)
        self._scoring.records_changed.connect(self._refresh)
        self.hints.marks_needed.connect(self.options.think)
        self.thinking_panel.pair_clicked.connect(partial(pencil.cycle_mark, relay))
        self.thinking_panel.lit.connect(self._light)
        for view in (self.stack, self.nets, self.grid):
            view.selected.connect(lambda piece: send(Attempt.select, piece))
        self.stack.turned.connect(lambda piece, turns: send(Attempt.make, Turned(piece, turns)))
        self.stack.placed.connect(lambda piece, place: send(Attempt.make, Placed(piece, place)))
        self.nets.face_clicked.connect(self._bring_to_front)
        self.nets.hovered.connect(lambda slot: self._hover(slot, previewing=True))
        self.grid.hovered.connect(lambda slot: self._hover(slot, previewing=False))
        self.commands.other_game.triggered.connect(lambda: relay.open(self.challenge, other=True))
        self.commands.algebra.triggered.connect(
            lambda: self.turns_sent.emit(self.attempt.history, self.attempt.selected)
        )
        self.card.answer_enter(self)
        new_action(self, "Cancel", "Esc", self._cancel)
        clock = QTimer(self, interval=250)
        clock.timeout.connect(self._show_time)
        clock.start()

    def _begin(self) -> None:
        """Another attempt has been opened."""
        self._pointer = Pointer()
        self.hints.begin()
        self._scoring.begin()
        self.follow_user_data()
        self.relay.set_in_view(self.isVisible() and self.isActiveWindow())
        self._refresh()

    def _follow(self, events: Sequence[Event]) -> None:
        """The one place that reacts to the attempt, so that the order of it all is plain."""
        self.hints.follow(events)
        self._scoring.follow(events)
        moves = [event for event in events if isinstance(event, Moved)]
        if moves:
            self._pointer = replace(self._pointer, slot=None)
        self._refresh()
        game = self.attempt.game
        quiet = self.attempt.won or self.attempt.playing_back  # the card tells of those
        if not quiet and any(move.before.position != game.position for move in moves):
            announce(self.stack, wording.stack_status(game.puzzle, game.position, game.check))
        if Won() in events:
            self.stack.celebrate()
            self.stack.setFocus()  # so that Enter goes on, whatever had the focus

    def _cancel(self) -> None:
        if not self.stack.cancel_gesture():
            self.hints.dismiss()

    def _bring_to_front(self, piece: int, slot: int) -> None:
        turns = self.puzzle.shape.solid.route_to_front(slot) or ()
        self.relay.send(Attempt.make, Turned(piece, turns))

    def _hover(self, slot: PieceSlot | None, *, previewing: bool) -> None:
        self._pointer = replace(self._pointer, slot=slot, previewing=previewing)
        self._show_scene()

    def _light(self, faces: frozenset[PieceFace]) -> None:
        self._pointer = replace(self._pointer, faces=faces)
        self._show_scene()

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.told.emit(f"Copied: {text}", "good")

    def _show_scene(self) -> None:
        attempt = self.attempt
        scene, counts = scene_of(attempt, self._pointer), None
        page = attempt.page if isinstance(attempt.page, StepPage) else None
        if self.options.thinking:
            scene, counts = pencil.with_marks(scene, attempt.game, page)
        supposing = page is not None and page.supposing is not None
        self.commands.direct.setEnabled(
            bool(counts and counts.finished) and not attempt.won and not supposing
        )
        self.stack.show_scene(scene)
        self.thinking_panel.show_scene(scene, counts)
        self.grid.show_sides(scene, attempt.game.check.sides)

    def _refresh(self) -> None:
        attempt, aids, thinking = self.attempt, self.challenge.aids, self.options.thinking
        game, puzzle = attempt.game, self.puzzle
        self._show_scene()
        self.commands.refresh()
        self._right.setMaximumHeight(
            self.grid.sizeHint().height() + self.fontMetrics().height() * 2 + 36
        )
        self.turn_bar.show_groups_for(puzzle.shape.solid, aids.button_groups)
        self.title.setText(puzzle.title or "Instant Insanity")
        self.subtitle.setText(wording.rule(puzzle))
        self.thinking_panel.setVisible(thinking or aids.tools != Tools.NONE)
        for index, share in enumerate((35, 38, 27) if thinking else (23, 50, 27)):
            self._body.setStretch(index, share)
        # A hint that teaches needs more lines, which the grid and the figures can spare.
        teaching = thinking and bool(attempt.hint or self.hints.remark)
        self.figures.setVisible(not teaching or self.height() > self.fontMetrics().height() * 42)
        lines = 11 if teaching else 6
        self.card.setMinimumHeight(self.fontMetrics().height() * lines + 56)
        self._right.title.setText(f"The {spelt(len(puzzle.shape.sides))} sides")
        self.status.setText(wording.stack_status(puzzle, game.position, game.check))
        describe(
            self.stack, wording.piece_status(puzzle, game.position, game.check, attempt.selected)
        )
        self.figures.turns.setText(str(game.turns))
        self.figures.hints.setText(str(attempt.effort.hints))
        self.figures.clock.setVisible(self.options.clock)
        self._show_time()
        self.card.say(self._message())

    def _show_time(self) -> None:
        self.figures.time.setText(wording.clock(self.attempt.effort.seconds))

    def _message(self) -> Message:
        attempt, commands = self.attempt, self.commands
        if attempt.playing_back:
            return Message("Showing the solution", wording.PLAYING_BACK, "accent")
        if attempt.won:
            actions = messages.AfterWin(
                play_again=partial(self.relay.send, Attempt.shuffle),
                play=self.challenge_chosen.emit,
                go_to_library=partial(self.screen_chosen.emit, LIBRARY),
                copy=self._copy,
            )
            records = self._user_data.records
            return messages.victory(attempt, records, actions, timed=self.options.clock)
        if self.hints.remark:
            return self.hints.remark
        if attempt.hint:
            # Imported here, since the words of an argument would slow the start.
            from insanity_gui.ui.screens.play.hint_pages import hint_message

            return hint_message(attempt.hint, self.relay, self.hints)
        remark = None
        if self.options.thinking:
            remark = pencil.remark(
                attempt.game,
                direct=commands.direct.trigger,
                match=commands.match.trigger,
                next_turn=commands.next_turn.trigger,
            )
        return remark or messages.guidance(attempt, thinking=self.options.thinking)
