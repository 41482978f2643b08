"""Playing on the board, with the stack, the sides, the nets or the graph beside it."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from insanity_gui.game.marking import Conclusion, Marker
from insanity_gui.ui.kit.card import Card, Message
from insanity_gui.ui.kit.layouts import CENTRED, STRETCH, column, row
from insanity_gui.ui.kit.widgets import Label, segments
from insanity_gui.ui.screens.play.board.ghost_hand import GhostHand
from insanity_gui.ui.screens.play.board.panel import BoardPanel
from insanity_gui.ui.screens.play.board_actions import BoardActions
from insanity_gui.ui.screens.play.mode import Mode
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import Beside, ViewOptions
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording.play import figures

if TYPE_CHECKING:
    from insanity_gui.ui.views.graph.graph_view import GraphView

_NET_WIDTH, _SHARE = 170, 67


class BoardMode(Mode):
    def __init__(
        self,
        relay: AttemptRelay,
        options: ViewOptions,
        actions: BoardActions,
        screen: QWidget,
        card: Card,
    ) -> None:
        super().__init__(relay, options, _NET_WIDTH)
        self.panel, self._beside = BoardPanel(relay, options, actions), QWidget()
        self.main_view, self.ghost = self.panel.view, GhostHand(screen, self.panel, card)
        self.graph: GraphView | None = None
        self.figures, self._pages = Label(muted=True), QStackedLayout()
        self.figures.setAlignment(CENTRED)
        self.stack.setMinimumSize(200, 40)
        self.lesson.body.setContentsMargins(8, 3, 8, 3)
        tabs = row(STRETCH, segments(list(actions.beside.values())), STRETCH)
        beside = column(tabs, self._pages, self.figures, spacing=4)
        beside.setStretch(1, 1)
        self._beside.setLayout(beside)
        for view in (self.stack, self.grid, self.nets):
            self._pages.addWidget(view)  # A view with no parent yet would open as a window.
        for widget in (self._beside, self.stack, self.grid, self.nets):  # The card has priority.
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.main = main = column(self.panel, self.lesson, spacing=6)
        main.setStretch(0, 1)
        self.side = column(self._beside)
        self.panel.view.lit.connect(self._light)

    @property
    def marker(self) -> Marker:
        return self.panel.marker

    @property
    def conclusion(self) -> Conclusion | None:
        return self.panel.conclusion

    def clear(self) -> None:
        self.panel.set_lens(None)
        self.panel.view.setFocus()

    def arrange(self, *, shown: bool, compact: bool) -> int:
        own_text, step = self._relay.attempt.challenge.text, shown and self.panel.ghost_step
        self.ghost.point_to(step.action if step else None)
        self.panel.setVisible(shown)
        self._beside.setVisible(shown)
        text = self.panel.lesson_text if shown else own_text
        self.lesson.say(Message("", text, "accent", quiet=text == own_text))
        self.lesson.setVisible(shown and bool(text))
        return _SHARE

    def draw(self) -> None:
        scene, which = self._scene(), self._options.beside
        is_pointing = self._pointer.faces or self._pointer.slot
        scene = self.panel.show_scene(scene, scene.lit if is_pointing else frozenset())
        self.stack.show_scene(scene)
        self.grid.show_sides(scene, self._sides())
        self.nets.show_scene(scene)
        views: dict[Beside, QWidget] = {Beside.SIDES: self.grid, Beside.NETS: self.nets}
        if which == Beside.GRAPH and scene.puzzle.shape.has_pairs:
            views[which] = self._graph_showing(scene)
        self._pages.setCurrentWidget(views.get(which, self.stack))

    def show_figures(self) -> None:
        cost = self._relay.attempt.cost
        self.figures.setText(figures(cost, self._mistakes, timed=self._options.clock))

    def _graph_showing(self, scene: Scene) -> "GraphView":
        if self.graph is None:
            from insanity_gui.ui.views.graph.graph_view import GraphView  # pyqtgraph is slow.

            self.graph = GraphView(scene)
            self.graph.setMinimumHeight(40)
            self._pages.addWidget(self.graph)
            self.graph.pair_clicked.connect(self.panel.offer_roles)
            self.graph.lit.connect(self._light)
        self.graph.show_scene(scene)
        return self.graph
