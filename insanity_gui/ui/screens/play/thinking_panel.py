"""The left panel: the nets, and when they are wanted, the tools for thinking."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from insanity_gui.reasoning.colour_counts import ColourCounts
from insanity_gui.ui.kit.layouts import STRETCH, row
from insanity_gui.ui.kit.widgets import ActionButton, Panel, segments
from insanity_gui.ui.screens.play.actions import PlayActions
from insanity_gui.ui.screens.play.colour_counts import ColourCountsView
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.ui.views.nets.marked_nets import MarkedNets
from insanity_gui.ui.views.scene import Scene

if TYPE_CHECKING:
    from insanity_gui.ui.views.graph.graph_view import GraphView


class ThinkingPanel(Panel):
    pair_clicked = Signal(int, int, int)
    lit = Signal(object)

    def __init__(self, scene: Scene, actions: PlayActions, options: ViewOptions) -> None:
        super().__init__(" ")
        self._options = options
        self.nets = MarkedNets(scene)
        self.graph: GraphView | None = None
        self.counts = ColourCountsView(scene.puzzle)
        self._tabs, self._tools = QWidget(), QWidget()
        self._tabs.setLayout(segments([actions.nets, actions.graph]))
        self._buttons = [
            ActionButton(action, text, compact=True)
            for action, text in (
                (actions.lock, "Lock"),
                (actions.rule_out, "Rule out"),
                (actions.match, ""),
                (actions.direct, "Direct them, and stack"),
            )
        ]
        self._tools.setLayout(row(*self._buttons, STRETCH, spacing=4))
        self._pages = QStackedLayout()
        self.body.removeWidget(self.title)
        top = row(self.title, self._tabs, ActionButton(actions.think, "Think"), spacing=6)
        top.setStretch(0, 1)
        self.body.addLayout(top)
        self.body.addLayout(self._pages, 1)
        self.body.addWidget(self.counts)
        self.body.addWidget(self._tools)
        self._pages.addWidget(self.nets)
        self._forward(self.nets)

    def show_scene(self, scene: Scene, counts: ColourCounts | None) -> None:
        """Cubes have colour counts while the tools are out."""
        thinking = self._options.thinking
        self.nets.with_pairs = thinking
        self.nets.show_scene(scene)
        graph = self._graph(scene) if counts and self._options.graph else None
        if graph:
            graph.show_scene(scene)
        self._pages.setCurrentWidget(graph or self.nets)
        self.title.setText(f"{scene.puzzle.shape.noun.capitalize()}s" if thinking else "Unfolded")
        self._tabs.setVisible(counts is not None)
        self._tools.setVisible(thinking)
        finished = bool(counts and counts.finished)
        for button, shown in zip(
            self._buttons[1:], (not counts, not finished, finished), strict=True
        ):
            button.setVisible(shown)
        self._buttons[2].setText("Turn to match my marks" if counts else "Match marks")
        if counts:
            self.counts.show_counts(scene.puzzle, counts)
        self.counts.setVisible(counts is not None)

    def _forward(self, view: "MarkedNets | GraphView") -> None:
        view.pair_clicked.connect(self.pair_clicked)
        view.lit.connect(self.lit)

    def _graph(self, scene: Scene) -> "GraphView":
        if self.graph is None:
            from insanity_gui.ui.views.graph.graph_view import GraphView

            self.graph = GraphView(scene)
            self._pages.addWidget(self.graph)
            self._forward(self.graph)
        return self.graph
