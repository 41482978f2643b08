"""Draws the attempt, and turns what the player does into its commands."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent, QShowEvent

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge, Occasion, Origin, Tools
from insanity_gui.game.events import Event, Moved, Won
from insanity_gui.game.goals import Goal
from insanity_gui.game.state import Placed, Turned
from insanity_gui.puzzle.parts import PieceFace, PieceSlot
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.access import announce, describe
from insanity_gui.ui.kit.actions import Menus, new_action
from insanity_gui.ui.kit.card import Message
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import order_tabs
from insanity_gui.ui.kit.screen import LIBRARY, Screen
from insanity_gui.ui.kit.widgets import ActionButton, Label, show_dialog
from insanity_gui.ui.screens.play import messages
from insanity_gui.ui.screens.play.actions import GESTURES, PlayActions
from insanity_gui.ui.screens.play.board_actions import BoardActions
from insanity_gui.ui.screens.play.card_messages import CardMessages
from insanity_gui.ui.screens.play.hand_views import HandViews
from insanity_gui.ui.screens.play.hint_requests import HintRequests
from insanity_gui.ui.screens.play.layout import PlayLayout
from insanity_gui.ui.screens.play.next_puzzle import NextPuzzle
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.scene import Pointer, scene_of
from insanity_gui.ui.screens.play.scoring_jobs import ScoringJobs
from insanity_gui.ui.screens.play.side_grid import SideGrid
from insanity_gui.ui.screens.play.sounds import sound_of
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.ui.views.nets.nets_view import NetsView
from insanity_gui.ui.views.stack.stack_view import StackView
from insanity_gui.wording import play as wording
from insanity_gui.wording.ratings import grade_text

if TYPE_CHECKING:
    from insanity_gui.ui.screens.play.board.beside import BesideBoard
    from insanity_gui.ui.screens.play.board.ghost_hand import GhostHand
    from insanity_gui.ui.screens.play.board.panel import BoardPanel


class PlayScreen(Screen):
    turns_sent = Signal(object, int)  # a history and one of its cubes, for the lesson on algebra
    gestures = GESTURES

    def __init__(self, user_data: UserData, jobs: Jobs) -> None:
        super().__init__()
        self._user_data, self._jobs = user_data, jobs
        self._count_is_broken = False
        self._pointer = Pointer()
        self.relay = AttemptRelay(user_data, self)
        self.options = ViewOptions(user_data.settings, self.challenge.aids.tools, self)
        self.hints = HintRequests(self.relay, self.options, jobs)
        self._scoring = ScoringJobs(self.relay, user_data, jobs)
        self.board_commands = BoardActions(self, self.relay, self.options, lambda: self.board)
        self.commands = PlayActions(
            self, self.relay, self.hints, self.options, self.board_commands, lambda: self.stack
        )
        self.next_puzzle = NextPuzzle(user_data.own_sets, jobs, self)
        self._messages = CardMessages(
            self.relay,
            self.options,
            self.hints,
            user_data.records,
            lambda: self.board,
            self.board_commands,
        )
        self.grade = Label(bold=True, muted=True)
        self.by_hand = HandViews(scene_of(self.attempt, self._pointer), self.commands)
        self._layout = PlayLayout(self.by_hand)
        self.figures, self.card = self._layout.figures, self._layout.card
        self._board: BoardPanel | None = None
        self._beside: BesideBoard | None = None
        self.ghost: GhostHand | None = None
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
    def stack(self) -> StackView:
        """The one on show, as are the nets and the grid."""
        return self._views.stack

    @property
    def nets(self) -> NetsView:
        return self._views.nets

    @property
    def grid(self) -> SideGrid:
        return self._views.grid

    @property
    def _views(self) -> "HandViews | BesideBoard":
        return self.beside if self.options.thinking else self.by_hand

    @property
    def board(self) -> "BoardPanel":
        """It is made when it is first wanted, as is what stands beside it, to spare the start."""
        if self._board is None:
            from insanity_gui.ui.screens.play.board.ghost_hand import GhostHand
            from insanity_gui.ui.screens.play.board.panel import BoardPanel

            self._board = BoardPanel(self.relay, self.options, self.board_commands)
            self.ghost = GhostHand(self, self._board, self.card)
            self._board.view.lit.connect(self._light)
            self._board.lens_changed.connect(self._refresh)
            self._layout.add_board(self._board)
        return self._board

    @property
    def beside(self) -> "BesideBoard":
        if self._beside is None:
            from insanity_gui.ui.screens.play.board.beside import BesideBoard

            tabs = list(self.board_commands.beside.values())
            self._beside = BesideBoard(scene_of(self.attempt, self._pointer), tabs)
            self._beside.pair_clicked.connect(self.board.offer_roles)
            self._beside.lit.connect(self._light)
            self._connect_views(self._beside)
            self._layout.add_beside_board(self._beside)
        return self._beside

    def open(self, challenge: Challenge) -> None:
        if challenge != self.challenge:
            self.relay.open(challenge)
            if challenge.aids.tools:
                self.options.lay_out(challenge.aids.tools)
            elif challenge.goal.opens_on_board:
                self.options.think()

    def set_for_lesson(self) -> PuzzleSet | None:
        """The first levels are too simple to teach the method with, and it would spoil a goal."""
        too_simple = self.challenge.origin == Origin.LEVEL and len(self.puzzle) < 4
        would_spoil = self.goal.secret or self.challenge.origin == Origin.PACK
        return None if too_simple or would_spoil else self.puzzle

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
        self._layout.rearrange(compact=self.is_compact)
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
        actions = (commands.undo, commands.redo, commands.restart, commands.shuffle)
        self._board_button = ActionButton(self.board_commands.show)
        buttons = [
            *map(ActionButton, actions),
            self._board_button,
            ActionButton(commands.hint, primary=True),
        ]
        self.frame(buttons, self._layout.body, self.grade)

    def _connect_views(self, views: "HandViews | BesideBoard") -> None:
        send = self.relay.send
        for view in (views.stack, views.nets, views.grid):
            view.selected.connect(lambda piece: send(Attempt.select, piece))
        views.stack.turned.connect(lambda piece, turns: send(Attempt.make, Turned(piece, turns)))
        views.stack.placed.connect(lambda piece, place: send(Attempt.make, Placed(piece, place)))
        views.nets.face_clicked.connect(self._bring_to_front)
        views.nets.hovered.connect(lambda slot: self._hover(slot, previewing=True))
        views.grid.hovered.connect(lambda slot: self._hover(slot, previewing=False))

    def _connect(self) -> None:
        relay = self.relay
        relay.opened.connect(self._begin)
        relay.updated.connect(self._follow)
        self.options.changed.connect(self._refresh)
        self._scoring.records_changed.connect(self._refresh)
        self._connect_views(self.by_hand)
        for choice in self.by_hand.choices:
            choice.triggered.connect(self._arrange)
        self.commands.other_game.triggered.connect(lambda: relay.open(self.challenge, other=True))
        self.commands.algebra.triggered.connect(
            lambda: self.turns_sent.emit(self.attempt.history, self.attempt.selected)
        )
        self.commands.argument.triggered.connect(self._show_argument)
        self.commands.new_puzzle.triggered.connect(self._ask_for_new_puzzle)
        self.next_puzzle.ready.connect(self.challenge_chosen)
        self.next_puzzle.failed.connect(lambda: self.told.emit(wording.NONE_FOUND, "bad"))
        self.card.answer_enter(self)
        new_action(self, "Cancel", "Esc", self._cancel)
        clock = QTimer(self, interval=250)
        clock.timeout.connect(self._show_figures)
        clock.start()

    def _begin(self) -> None:
        """Another attempt has been opened."""
        self._pointer = Pointer()
        if self._board:
            self._board.lens = None
        self.hints.begin()
        self._scoring.begin()
        self.next_puzzle.begin(self.challenge)
        self.follow_user_data()
        self.relay.set_in_view(self.isVisible() and self.isActiveWindow())
        self._refresh()
        self._introduce()

    def _introduce(self) -> None:
        """For a screen reader: what the puzzle is, and what it asks."""
        announce(self, f"{self.title.text()}. {self.subtitle.text()} {self.challenge.text}".strip())

    def _follow(self, events: Sequence[Event]) -> None:
        """The one place that reacts to the attempt, so that the order of it all is plain."""
        self.hints.follow(events)
        self._scoring.follow(events)
        moves = [event for event in events if isinstance(event, Moved)]
        if moves:
            self._pointer = replace(self._pointer, slot=None)
        was_broken = self._count_is_broken
        self._refresh()
        if sound := sound_of(events, count_broke=self._count_is_broken and not was_broken):
            self.sounded.emit(sound)
        game = self.attempt.game
        # The card tells of a win and of a playback. On the board, the stack only follows the marks.
        quiet = self.attempt.won or self.attempt.playing_back or self.options.thinking
        if not quiet and any(move.before.position != game.position for move in moves):
            announce(self.main_view, wording.stack_status(game.puzzle, self.goal.check(game)))
        if Won() in events:
            endings = messages.milestones(self.attempt, self._user_data.records)
            self.stack.celebrate(endings[0].occasion if endings else Occasion.WIN)
            self.main_view.setFocus()  # so that Enter goes on, whatever had the focus

    def _cancel(self) -> None:
        if self.stack.cancel_gesture():
            return
        helping = self.attempt.page or self.hints.remark or self.attempt.playing_back
        if self.options.thinking and not helping:
            self.board.set_lens(None)
            self.board.view.setFocus()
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
        scene, check = scene_of(self.attempt, self._pointer), self.goal.check(self.attempt.shown)
        if self.options.thinking:
            is_pointing = self._pointer.faces or self._pointer.slot
            scene = self.board.show_scene(scene, scene.lit if is_pointing else frozenset())
            self.beside.show_scene(scene, check.sides, self.options.beside)
        else:
            self.by_hand.show_scene(scene, check)

    def _arrange(self) -> None:
        """For the board, or for playing by hand."""
        thinking, challenge = self.options.thinking, self.challenge
        view = self.board.view if thinking else self.stack
        is_new = view is not self.main_view
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        step = self.board.ghost_step if thinking else None
        if self.ghost:
            self.ghost.point_to(step.action if step else None)
        lesson = self.board.lesson_text if thinking else ""
        self._layout.arrange(challenge, on_board=thinking, won=self.attempt.won, ghost_text=lesson)
        self._board_button.setVisible(thinking or challenge.aids.tools != Tools.NONE)
        self.main_view = view
        if is_new and thinking:
            order_tabs(self)
        if is_new and had_focus:
            view.setFocus()

    def _refresh(self) -> None:
        attempt, game, puzzle = self.attempt, self.attempt.game, self.puzzle
        self._show_scene()
        self._arrange()
        self.commands.refresh()
        finished = self.options.thinking and self.board.marker.board.is_finished
        self.board_commands.refresh(finished=finished)
        self._count_is_broken = self.options.thinking and bool(
            self.board.marker.board.broken_count()
        )
        rated = self._user_data.ratings.of(self.challenge)
        self.grade.setText(grade_text(self.challenge, rated).capitalize())
        self.title.setText(puzzle.title or "Instant Insanity")
        self.subtitle.setText(wording.rule(puzzle, self.goal))
        describe(
            self.stack,
            wording.piece_status(puzzle, game.position, self.goal.check(game), attempt.selected),
        )
        self._show_figures()
        message = self._messages.current(self._after_win())
        self.card.setVisible(message is not None)
        self.card.say(message or Message("", "", quiet=True))

    def _show_figures(self) -> None:
        turns, effort, timed = self.attempt.game.turns, self.attempt.effort, self.options.clock
        self.figures.show_figures(turns, effort, timed=timed)
        if self._beside:
            self._beside.figures.setText(wording.figures(turns, effort, timed=timed))

    def _after_win(self) -> messages.AfterWin:
        return messages.AfterWin(
            play_again=partial(self.relay.send, Attempt.shuffle),
            play=self.challenge_chosen.emit,
            go_to_library=partial(self.screen_chosen.emit, LIBRARY),
            copy=self._copy,
            show_argument=self.commands.argument.trigger,
            play_another=self.next_puzzle.take if self.next_puzzle.is_on_offer else None,
        )

    def _show_argument(self) -> None:
        self.options.think()
        self.board.set_lens(None)
        self.relay.send(Attempt.show_argument, 0)

    def _ask_for_new_puzzle(self) -> None:
        from insanity_gui.ui.views.new_puzzle import NewPuzzleDialog  # too slow for the start

        dialog = NewPuzzleDialog(self, self._jobs, self._user_data.own_sets)
        dialog.made.connect(self.challenge_chosen)
        show_dialog(dialog)
