"""Joins the views to the game."""

import datetime
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy

from insanity_gui.game.records import key_of
from insanity_gui.game.state import Game, Placed, Turned
from insanity_gui.puzzle.parts import PieceFace, PieceSlot
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.solid import Turn
from insanity_gui.storage.bundled import Level, level_of
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.access import announce, describe
from insanity_gui.ui.kit.actions import Menus, new_action
from insanity_gui.ui.kit.card import Card, Message
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import column, row
from insanity_gui.ui.kit.screen import Screen
from insanity_gui.ui.kit.widgets import ActionButton, ElidedLabel, Panel
from insanity_gui.ui.screens.play import messages, pencil
from insanity_gui.ui.screens.play.actions import GESTURES, PlayActions
from insanity_gui.ui.screens.play.hints import Hints
from insanity_gui.ui.screens.play.keeper import Keeper
from insanity_gui.ui.screens.play.panels import Figures, TurnBar
from insanity_gui.ui.screens.play.session import Session
from insanity_gui.ui.screens.play.side_grid import SideGrid
from insanity_gui.ui.screens.play.thinking_panel import ThinkingPanel
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.stack_view import StackView
from insanity_gui.wording import play as wording
from insanity_gui.wording.words import spelt


class PlayScreen(Screen):
    gestures = GESTURES

    def __init__(self, puzzle: PuzzleSet, home: UserData, jobs: Jobs) -> None:
        super().__init__()
        self._home = home
        self.level: Level | None = None
        self.session = Session(puzzle, self)
        self.session.moved.connect(self._forget_hover)  # before anything else redraws
        self.hints = Hints(self.session, jobs)
        self._hovered: PieceSlot | None = None
        self._previewing = False
        self._lit: frozenset[PieceFace] = frozenset()
        scene = self._scene()
        self.stack, self.grid = StackView(scene), SideGrid(scene)
        self.commands = PlayActions(self, self.session, self.hints, self.stack, jobs)
        self.thinking_panel = ThinkingPanel(scene, self.commands)
        self.nets = self.thinking_panel.nets
        self.status = ElidedLabel("", 0.92, muted=True)
        self.figures, self.card, self.turn_bar = Figures(), Card(), TurnBar(self.commands)
        self._right = Panel(" ")
        self._lay_out()
        self._connect()
        self.main_view = self.stack
        self.keeper = Keeper(self.session, home, jobs)
        self.open(puzzle)
        # A resumed game is laid out as it was left, whatever its level would lay out.
        for key, action in self._remembered().items():
            action.setChecked(home.settings.get(key, action.isChecked()))
            action.toggled.connect(partial(home.settings.set, key))
        self._refresh()

    @property
    def puzzle(self) -> PuzzleSet:
        return self.session.game.puzzle

    def open(self, puzzle: PuzzleSet, daily: datetime.date | None = None) -> None:
        self.level = level_of(puzzle)
        if self.level:
            self.commands.think.setChecked(self.level.tools in ("marks", "graph"))
            (self.commands.graph if self.level.tools == "graph" else self.commands.nets).setChecked(
                True
            )
        self.hints.plain = self.level is not None and self.level.tools in ("none", "nets")
        self.commands.shuffle.setEnabled(not (self.level and self.level.buttons))  # it has a script
        self.keeper.open(puzzle, daily)
        self.commands.other_game.setVisible(self._home.has_other_game(puzzle))

    def mark_revealed(self, puzzle: PuzzleSet, *, quietly: bool = False) -> None:
        """Another screen has shown a solution of this set."""
        tally = self.session.tally
        if key_of(puzzle) == key_of(self.puzzle) and not (tally.revealed or tally.recorded):
            tally.revealed = True
            self.keeper.save()
            if not quietly:
                self.told.emit("You have seen a solution, so this set's game counts as shown.")

    def showEvent(self, event: QShowEvent) -> None:
        self.session.attend(self.isActiveWindow())

    def hideEvent(self, event: QHideEvent) -> None:
        self.session.attend(False)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate):
            self.session.attend(self.isVisible() and event.type() == QEvent.Type.WindowActivate)
        return super().event(event)

    def _remembered(self) -> dict[str, QAction]:
        return {
            "clock": self.commands.clock,
            "think": self.commands.think,
            "graph": self.commands.graph,
        }

    def menus(self) -> Menus:
        return self.commands.menus()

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
        session = self.session
        session.changed.connect(self._refresh)
        session.moved.connect(self._announce)
        session.won.connect(self.stack.celebrate)
        session.won.connect(self.stack.setFocus)  # so that Enter goes on, whatever had the focus
        self.hints.changed.connect(self._refresh)
        self.hints.needs_marks.connect(lambda: self.commands.think.setChecked(True))
        self.thinking_panel.pair_clicked.connect(partial(pencil.cycle_mark, session))
        self.thinking_panel.lit.connect(self._light)
        for view in (self.stack, self.nets, self.grid):
            view.selected.connect(session.select)
        self.stack.turned.connect(lambda piece, turns: session.make(Turned(piece, turns)))
        self.stack.placed.connect(lambda piece, place: session.make(Placed(piece, place)))
        self.nets.face_clicked.connect(self._bring_to_front)
        self.nets.hovered.connect(lambda spot: self._hover(spot, previewing=True))
        self.grid.hovered.connect(lambda spot: self._hover(spot, previewing=False))
        self.commands.other_game.triggered.connect(
            lambda: self.keeper.open(self.puzzle, other=True)
        )
        self.card.answer_enter(self)
        new_action(self, "Cancel", "Esc", self._cancel)
        clock = QTimer(self, interval=250)
        clock.timeout.connect(self._show_time)
        clock.start()

    def _cancel(self) -> None:
        if not self.stack.cancel_gesture():
            self.session.stop_playback()
            self.hints.dismiss()

    def _route_to_front(self, slot: int) -> tuple[Turn, ...]:
        return self.session.game.puzzle.shape.solid.route_to_front(slot) or ()

    def _bring_to_front(self, piece: int, slot: int) -> None:
        self.session.make(Turned(piece, self._route_to_front(slot)))

    def _hover(self, spot: PieceSlot | None, *, previewing: bool) -> None:
        self._hovered, self._previewing = spot, previewing
        self._show_scene()

    def _light(self, faces: frozenset[PieceFace]) -> None:
        self._lit = faces
        self._show_scene()

    def _announce(self, before: Game, after: Game) -> None:
        if before.position != after.position and not after.check.won:  # the card tells of a win
            announce(self.stack, wording.stack_status(after.puzzle, after.position, after.check))

    def _forget_hover(self, before: Game, after: Game) -> None:
        self._hovered = None
        self._lit = self._lit if before.puzzle is after.puzzle else frozenset()

    def _scene(self) -> Scene:
        game, move = self.session.shown, self.hints.move
        scene = Scene(game.puzzle, game.position, self.session.selected, won=game.check.won)
        clashes = frozenset(
            PieceFace(piece, scene.face_in(piece, slot))
            for slot, side in zip(scene.solid.side_slots, game.check.sides, strict=True)
            for piece in side.clashing
        )
        arrow = (move.piece, move.turns[0]) if isinstance(move, Turned) else None
        first_steps = self.level and self.level.number == 1 and not self.hints.message
        if first_steps and game.position == Position.as_listed(len(game.puzzle)):
            arrow, scene = (0, Turn.SPIN_RIGHT), replace(scene, demonstrating=True)
        lit = self._lit or self.hints.lit
        scene = replace(scene, clashes=clashes, arrow=arrow, lit=lit, locked=game.notes.locked)
        if self._hovered:
            piece, slot = self._hovered
            scene = replace(scene, lit=frozenset([PieceFace(piece, scene.face_in(piece, slot))]))
            if self._previewing and (route := self._route_to_front(slot)):
                goal = scene.solid.after(game.position.orientations[piece], route)
                scene = replace(scene, preview=(piece, goal))
        return scene

    def _show_scene(self) -> None:
        scene, counts = self._scene(), None
        if self.commands.think.isChecked():
            scene, counts = pencil.pencilled(scene, self.session.shown, self.hints)
        self.commands.direct.setEnabled(
            bool(counts and counts.finished) and not scene.won and not self.hints.supposing
        )
        self.stack.show_scene(scene)
        self.thinking_panel.show_scene(scene, counts)
        self.grid.show_sides(scene, self.session.shown.check.sides)

    def _refresh(self) -> None:
        session = self.session
        game, puzzle = session.shown, session.game.puzzle
        self._show_scene()
        self.commands.refresh()
        self._right.setMaximumHeight(
            self.grid.sizeHint().height() + self.fontMetrics().height() * 2 + 36
        )
        self.turn_bar.show_groups_for(
            puzzle.shape.solid, self.level.buttons if self.level else None
        )
        self.title.setText(puzzle.title or "Instant Insanity")
        self.subtitle.setText(wording.rule(puzzle))
        thinking = self.commands.think.isChecked()
        self.thinking_panel.setVisible(thinking or not self.level or self.level.tools != "none")
        for index, share in enumerate((35, 38, 27) if thinking else (23, 50, 27)):
            self._body.setStretch(index, share)
        # A hint that teaches needs more lines, which the grid and the figures can spare.
        teaching = thinking and self.hints.message is not None
        self.figures.setVisible(not teaching or self.height() > self.fontMetrics().height() * 42)
        lines = 11 if teaching else 6
        self.card.setMinimumHeight(self.fontMetrics().height() * lines + 56)
        self._right.title.setText(f"The {spelt(len(puzzle.shape.sides))} sides")
        self.status.setText(wording.stack_status(puzzle, game.position, game.check))
        describe(
            self.stack, wording.piece_status(puzzle, game.position, game.check, session.selected)
        )
        self.figures.turns.setText(str(game.turns))
        self.figures.hints.setText(str(session.tally.hints))
        self.figures.clock.setVisible(self.commands.clock.isChecked())
        self._show_time()
        self.card.say(self._message())

    def _show_time(self) -> None:
        self.figures.time.setText(wording.clock(self.session.tally.seconds))

    def _message(self) -> Message:
        session = self.session
        if session.playing_back:
            return Message(
                "Showing the solution", "Esc stops here. Undo takes all of it back.", "accent"
            )
        if session.game.check.won:
            timed = self.commands.clock.isChecked()
            return messages.victory(self, session, self.keeper, self.level, timed=timed)
        thinking = self.commands.think.isChecked()
        return (
            self.hints.message
            or (thinking and pencil.remark(session.game, self.commands))
            or messages.guidance(self.puzzle, self.level, self.keeper, thinking=thinking)
        )
