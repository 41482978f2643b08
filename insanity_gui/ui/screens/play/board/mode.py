"""Playing on a board: dominoes, the graph or strips, with the stack beside it."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from insanity_gui.game.challenge import BoardParts, ModeId
from insanity_gui.game.marking import Conclusion, Marker
from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.ui.kit.card import Card, Message
from insanity_gui.ui.kit.layouts import CENTRED, STRETCH, column, row
from insanity_gui.ui.kit.widgets import ActionButton, Label
from insanity_gui.ui.screens.play.board.ghost_hand import GhostHand
from insanity_gui.ui.screens.play.board.panel import BoardPanel
from insanity_gui.ui.screens.play.board_actions import BoardActions, Command
from insanity_gui.ui.screens.play.mode import Mode
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import Beside, ViewOptions
from insanity_gui.ui.views.board.dominoes import DominoView
from insanity_gui.ui.views.board.graph import GraphBoardView
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.ui.views.board.strips import StripsView
from insanity_gui.ui.views.board.view import BoardView
from insanity_gui.wording.play import figures

_NET_WIDTH, _SHARE = 170, 72


def view_for(mode: ModeId, shape: Shape) -> Callable[[BoardScene], BoardView]:
    if mode == ModeId.GRAPH:
        return GraphBoardView
    return DominoView if shape.has_pairs else StripsView


class BoardMode(Mode):
    def __init__(
        self,
        relay: AttemptRelay,
        options: ViewOptions,
        actions: BoardActions,
        screen: QWidget,
        card: Card,
        new_view: Callable[[BoardScene], BoardView],
    ) -> None:
        super().__init__(relay, options, _NET_WIDTH)
        self.panel, self._beside = BoardPanel(relay, options, new_view), QWidget()
        self.buttons = [
            ActionButton(actions.suppose, tr_context("verb", "Suppose"), compact=True),
            ActionButton(actions.keep, tr_context("trial marks", "Keep"), compact=True),
            ActionButton(actions.take_back, tr("Take back"), compact=True),
        ]
        self.main_view = self.panel.view
        self.ghost = GhostHand(screen, self.panel.view, self.buttons[0], card)
        self.figures, self._pages = Label(muted=True), QStackedLayout()
        self._is_shown = self._is_new = True
        self.figures.setAlignment(CENTRED)
        self.stack.setMinimumSize(200, 40)
        self.lesson.body.setContentsMargins(8, 3, 8, 3)
        beside = column(
            self._pages, row(STRETCH, *self.buttons, STRETCH, spacing=4), self.figures, spacing=4
        )
        beside.setStretch(0, 1)
        self._beside.setLayout(beside)
        for view in (self.stack, self.grid, self.nets):
            self._pages.addWidget(view)  # Without a parent by now, the first would be a window.
        for widget in (self._beside, self.stack, self.grid, self.nets):  # The card comes first.
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.main = main = column(self.panel, self.lesson, spacing=6)
        main.setStretch(0, 1)
        self.side = column(self._beside)
        self.panel.view.lit.connect(self._light)
        actions.commanded.connect(self._obey)

    @property
    def marker(self) -> Marker:
        return self.panel.marker

    @property
    def conclusion(self) -> Conclusion | None:
        return self.panel.conclusion

    def begin(self) -> None:
        super().begin()
        self._is_new = True

    def clear(self) -> None:
        """Leave the colours if the keyboard is among them, and otherwise clear the lens."""
        if not self.panel.view.stop_choosing_colours():
            self.panel.set_lens(None)
        self.panel.view.setFocus()

    def arrange(self, *, shown: bool, compact: bool) -> int:
        self._is_shown, attempt = shown, self._relay.attempt
        self.panel.setVisible(shown)
        self._beside.setVisible(shown)
        step = self.panel.ghost_step if shown else None
        self.ghost.point_to(step.action if step else None)
        # In a small window, the board needs the lesson's room to show a hint whole.
        has_lesson = shown and not attempt.won and not (compact and attempt.page)
        text = self.panel.lesson_text if has_lesson else ""
        self.lesson.say(Message("", text, "accent", quiet=text in ("", attempt.challenge.text)))
        self.lesson.setVisible(bool(text))
        is_supposing, challenge = bool(attempt.game.notes.depth), attempt.challenge
        suppose, keep, take_back = self.buttons
        suppose.setVisible(
            not attempt.won and (is_supposing or challenge.aids.board >= BoardParts.SUPPOSING)
        )
        keep.setVisible(is_supposing and not attempt.won and not challenge.goal.checks_marks)
        take_back.setVisible(is_supposing and not attempt.won)
        return _SHARE

    def draw(self) -> None:
        scene, attempt, view = self._scene(), self._relay.attempt, self.panel.view
        is_pointing = self._pointer.faces or self._pointer.slot
        scene = self.panel.show_scene(scene, scene.lit if is_pointing else frozenset())
        if self._is_new and isinstance(view, DominoView) and attempt.challenge.aids.unpacks:
            view.unpack()
        self._is_new = False
        self.stack.show_scene(scene)
        self.grid.show_sides(scene, self._sides())
        self.nets.show_scene(scene)
        nets = self.nets if scene.puzzle.shape.has_pairs else self.stack
        views = {Beside.STACK: self.stack, Beside.SIDES: self.grid, Beside.NETS: nets}
        self._pages.setCurrentWidget(views[self._options.beside])

    def show_figures(self) -> None:
        cost = self._relay.attempt.cost
        self.figures.setText(figures(cost, self._mistakes, timed=self._options.clock))

    def _obey(self, command: Command, column: int | None) -> None:
        if self._is_shown:
            self.panel.obey(command, column)
