"""Draws the attempt, and turns what the player does into its commands."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from insanity_gui.game.arguments import Slide, slides_of
from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge, ModeId, Origin, Tools
from insanity_gui.game.events import Event, Moved, Won
from insanity_gui.game.goals import Goal
from insanity_gui.game.packs import SharedPack
from insanity_gui.language import capital, tr, tr_context
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.bundled import first_level
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.access import announce, describe
from insanity_gui.ui.kit.actions import Menus, new_action
from insanity_gui.ui.kit.card import Card, Message
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import STRETCH, column, finish_layouts, order_tabs, row
from insanity_gui.ui.kit.screen import HOME, Screen
from insanity_gui.ui.kit.widgets import ActionButton, Label, segments
from insanity_gui.ui.screens.play.actions import PIECE_MENU, THINK_MENU, PlayActions, gestures
from insanity_gui.ui.screens.play.board_actions import BoardActions, has_graph, mode_for
from insanity_gui.ui.screens.play.card import PlayCard
from insanity_gui.ui.screens.play.hands_mode import HandsMode
from insanity_gui.ui.screens.play.hint_requests import HintRequests
from insanity_gui.ui.screens.play.mode import Mode
from insanity_gui.ui.screens.play.next_puzzle import NextPuzzle
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.scoring_jobs import ScoringJobs
from insanity_gui.ui.screens.play.sounds import sound_of
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.wording import play as wording
from insanity_gui.wording.ratings import grade_name, grade_to_show
from insanity_gui.wording.words import heading_of

_SIDE_SHARE = 30  # A mode's `arrange` gives its width against this.
_CLOCK_TICK_MS = 250


class PlayScreen(Screen):
    turns_sent = Signal(object, int)  # Slots get a history and a cube to the algebra lesson.

    def __init__(self, user_data: UserData, jobs: Jobs) -> None:
        super().__init__()
        self.gestures = gestures()
        self._user_data = user_data
        self._count_is_broken = False
        self.relay = relay = AttemptRelay(user_data, self)
        self.options = options = ViewOptions(user_data.settings, self.challenge.aids.mode, self)
        self.hints = HintRequests(relay, options, user_data.answers, jobs)
        self._scoring = ScoringJobs(relay, user_data, jobs)
        self.board_commands = BoardActions(self, relay, options)
        self.commands = PlayActions(
            self, relay, self.hints, options, self.board_commands, lambda: self.mode.stack
        )
        self.next_puzzle = NextPuzzle(user_data.own_sets, jobs, self)
        self._messages = PlayCard(relay, options, self.hints, self.board_commands)
        self.grade, self.card = Label(bold=True, muted=True), Card(1.1)
        # A key says too whether the pieces are cubes. The page of a win has the key None.
        self._modes: dict[tuple[ModeId, bool] | None, Mode] = {}
        self._lay_out()
        self._connect()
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

    @property
    def goal(self) -> Goal:
        return self.challenge.goal

    @property
    def pack(self) -> SharedPack | None:
        return self._user_data.packs.of(self.challenge.id)

    @property
    def view_to_export(self) -> QWidget:
        return self if self.shows_win else self.main_view

    @property
    def shows_win(self) -> bool:
        return self.attempt.won and self.attempt.slide is None and not self.attempt.playing_back

    @property
    def mode(self) -> Mode:
        """Return the present mode, making it on first use to keep the start quick."""
        which = mode_for(self.challenge, self.options.mode)
        key = (
            None
            if self.shows_win
            else (which, self.puzzle.shape.has_pairs or which == ModeId.HANDS)
        )
        if key not in self._modes:
            self._modes[key] = mode = self._new_mode(which) if key else self._new_win_page()
            mode.changed.connect(self._refresh)
            self._body.insertLayout(0, mode.main)
            self._side.insertLayout(0, mode.side)
            super().fit_to_window()
        return self._modes[key]

    def open(self, challenge: Challenge) -> None:
        if challenge != self.challenge:
            self.relay.open(challenge)
            if challenge.aids.mode:
                self.options.choose_mode(challenge.aids.mode)
            elif challenge.goal.opens_on_board:
                self.options.show_board()

    def set_for_lesson(self) -> PuzzleSet | None:
        """Offer the set in play, unless it is too simple to teach with or has a cube too many."""
        too_simple = self.challenge.origin == Origin.LEVEL and len(self.puzzle) < 4
        return None if too_simple or self.goal.spare else self.puzzle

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
        if not event.spontaneous():
            self._introduce()

    def fit_to_window(self) -> None:
        super().fit_to_window()
        self._arrange()

    def hideEvent(self, event: QHideEvent) -> None:
        self.relay.set_in_view(False)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate):
            in_view = self.isVisible() and event.type() == QEvent.Type.WindowActivate
            self.relay.set_in_view(in_view)
        return super().event(event)

    def _lay_out(self) -> None:
        commands = self.commands
        self._buttons = buttons = [
            *map(ActionButton, (commands.undo, commands.restart, commands.shuffle)),
            ActionButton(commands.check, tr_context("verb", "Check")),
            ActionButton(commands.hint, primary=True),
        ]
        # The card is as tall as its text, and what it says never moves the columns about.
        self.card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self._side = column(self.card, STRETCH)
        self._side.addStrut(250)
        self._side_column = QWidget()
        self._side_column.setLayout(self._side)
        self._body = row(self._side_column, spacing=10)
        self._body.setStretchFactor(self._side_column, _SIDE_SHARE)
        self._mode_switch = QWidget()
        self._mode_switch.setLayout(segments(list(self.board_commands.modes.values())))
        self.frame(buttons, self._body, self.grade)
        self.heading.addWidget(self._mode_switch)

    def _new_mode(self, which: ModeId) -> Mode:
        if which == ModeId.HANDS:
            return HandsMode(self.relay, self.options, self.commands)
        from insanity_gui.ui.screens.play.board.mode import BoardMode, view_for

        view = view_for(which, self.puzzle.shape)
        return BoardMode(self.relay, self.options, self.board_commands, self, self.card, view)

    def _new_win_page(self) -> Mode:
        from insanity_gui.ui.screens.play.win.mode import WinMode
        from insanity_gui.ui.screens.play.win.report import WinReporter

        reporter = WinReporter(
            self.relay,
            self.options,
            self._user_data.records,
            self.next_puzzle,
            play=self.challenge_chosen.emit,
            go_home=partial(self.screen_chosen.emit, HOME),
            copy=self._copy,
            show_slides=self._show_slides,
            practise=self.practice_wanted.emit,
        )
        return WinMode(self.relay, self.options, reporter)

    def _connect(self) -> None:
        relay = self.relay
        relay.opened.connect(self._begin)
        relay.updated.connect(self._follow)
        self.options.changed.connect(self._refresh)
        self._scoring.records_changed.connect(self._refresh)
        self.commands.other_game.triggered.connect(lambda: relay.open(self.challenge, other=True))
        self.commands.algebra.triggered.connect(
            lambda: self.turns_sent.emit(self.attempt.history, self.attempt.selected)
        )
        self.commands.argument.triggered.connect(
            lambda: self._show_slides(slides_of(self.attempt.analysis.argument))
        )
        self.commands.new_puzzle.triggered.connect(self.new_puzzle_wanted)
        self.next_puzzle.ready.connect(self.challenge_chosen)
        self.next_puzzle.failed.connect(lambda: self.told.emit(wording.NONE_FOUND(), "bad"))
        self.card.answer_enter(self)
        new_action(self, tr("Cancel"), "Esc", self._cancel)
        clock = QTimer(self, interval=_CLOCK_TICK_MS)
        clock.timeout.connect(lambda: self.mode.show_figures())
        clock.start()

    def _begin(self) -> None:
        for mode in self._modes.values():
            mode.begin()
        self.hints.begin()
        self._scoring.begin()
        self.next_puzzle.begin(self.challenge)
        self.follow_user_data()
        self.relay.set_in_view(self.isVisible() and self.isActiveWindow())
        self._refresh()
        self._introduce()

    def _introduce(self) -> None:
        """Tell a screen reader what the puzzle is, and what it asks."""
        announce(self, f"{self.title.text()}. {self.subtitle.text()} {self.attempt.lesson}".strip())

    def _follow(self, events: Sequence[Event]) -> None:
        """React to a command's events, all in one place so that the order is plain."""
        self.hints.follow(events)
        self._scoring.follow(events)
        moves = [event for event in events if isinstance(event, Moved)]
        if moves:
            self.mode.follow_move()
        was_broken = self._count_is_broken
        self._refresh()
        if sound := sound_of(events, count_broke=self._count_is_broken and not was_broken):
            self.sounded.emit(sound)
        game = self.attempt.game
        # The card announces a win or a playback, and on the board the stack only follows marks.
        quiet = self.attempt.won or self.attempt.playing_back or self.options.on_board
        quiet = quiet or not self.options.checks_live
        if not quiet and any(move.before.position != game.position for move in moves):
            announce(self.main_view, wording.stack_status(game.puzzle, self.goal.check(game)))
        if Won() in events:
            self.mode.celebrate()
            self.main_view.setFocus()  # Enter then goes on, whatever had the focus.

    def _cancel(self) -> None:
        if self.mode.stack.cancel_gesture():
            return
        if not (self.attempt.page or self.hints.remark or self.attempt.playing_back):
            self.mode.clear()
        self.hints.dismiss()

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.told.emit(tr("The result is copied, ready to paste."), "good")

    def _arrange(self) -> None:
        present, focus = self.mode, self.window().focusWidget()
        # The present mode takes the focus before the others hide, or Qt would pass it on as by Tab.
        for mode in sorted(self._modes.values(), key=lambda mode: mode is not present):
            share = mode.arrange(shown=mode is present, compact=self.is_compact)
            if mode is present and present.main_view is not self.main_view:
                self.main_view = present.main_view
                order_tabs(self)
                if focus and self.isAncestorOf(focus):
                    self.main_view.setFocus()
            self._body.setStretchFactor(mode.main, share if mode is present else 0)
            self._side.setStretchFactor(mode.side, 100 if mode is present else 0)
        self._show_controls()

    def _show_controls(self) -> None:
        """Show only the controls that have been taught, and that have a use now."""
        aids, history, is_playing = self.challenge.aids, self.attempt.history, not self.shows_win
        has_board = self.options.on_board or aids.reasoned_hints
        self._mode_switch.setVisible(is_playing and has_board)
        _, board, graph = self._mode_switch.findChildren(ActionButton)
        board.setText(self.board_commands.modes[ModeId.BOARD].iconText())
        graph.setVisible(has_graph(self.challenge))
        board.set_segment("middle" if has_graph(self.challenge) else "last")
        has_moved = history.can_undo or history.can_redo
        can_shuffle = aids.can_shuffle and not self.options.on_board
        wanted = has_moved, has_moved, can_shuffle, not self.options.checks_live, aids.hints
        for button, is_wanted in zip(self._buttons, wanted, strict=True):
            button.setVisible(is_wanted and not self.attempt.won)
        for label in (self.title, self.subtitle):
            label.setVisible(is_playing)
        self.grade.setVisible(is_playing and aids.tools != Tools.NONE)
        is_first = self.challenge.id == first_level().id
        is_newcomer = is_first and not self._user_data.records.results()
        self.show_only_home(is_newcomer)
        menus = (PIECE_MENU(), is_first), (THINK_MENU(), not has_board)
        self.hide_menus([title for title, hides in menus if hides])

    def _refresh(self) -> None:
        self.attempt.wants_automatic = self.options.automatic
        attempt, game, puzzle, mode = self.attempt, self.attempt.game, self.puzzle, self.mode
        mode.draw()
        self.commands.refresh()
        self.board_commands.refresh(mode)
        self._arrange()
        self._count_is_broken = bool(
            mode.conclusion and mode.marker and mode.marker.board.broken_count()
        )
        rated = self._user_data.ratings.of(self.challenge)
        grade = grade_to_show(self.challenge, rated, hides_verdict=self.relay.hides_verdict)
        self.grade.setText(capital(grade_name(grade)))
        self.title.setText(heading_of(puzzle))
        which = mode_for(self.challenge, self.options.mode)
        self.subtitle.setText(wording.task(self.challenge, which))
        check = self.goal.check(game) if self.options.shows_faults(attempt) else None
        describe(mode.stack, wording.piece_status(puzzle, game.position, check, attempt.selected))
        mode.show_figures()
        # The page of a win shows its own message. The hidden card still answers Enter for it.
        message = mode.message or self._messages.message(mode)
        self._side_column.setVisible(not self.shows_win)
        self.card.setVisible(message is not None)
        self.card.say(message or Message("", "", quiet=True))
        if self.shows_win:  # The whole page has changed, and would jump after its first frame.
            finish_layouts()

    def _show_slides(self, slides: Sequence[Slide]) -> None:
        self.options.show_board()
        self.mode.clear()
        self.relay.send(Attempt.show_slide, 0, slides)
