"""What stands beside the board: the stack, the sides, the nets or the graph."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from insanity_gui.puzzle.position import SideCheck
from insanity_gui.ui.kit.layouts import CENTRED, STRETCH, column, row
from insanity_gui.ui.kit.widgets import Label, segments
from insanity_gui.ui.screens.play.side_grid import SideGrid
from insanity_gui.ui.screens.play.view_options import Beside
from insanity_gui.ui.views.nets.nets_view import NetsView
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.stack_view import StackView

if TYPE_CHECKING:
    from insanity_gui.ui.views.graph.graph_view import GraphView


class BesideBoard(QWidget):
    pair_clicked = Signal(int, int, int)  # as the graph gives it
    lit = Signal(object)

    def __init__(self, scene: Scene, tabs: Sequence[QAction]) -> None:
        super().__init__()
        self.stack, self.grid, self.nets = StackView(scene), SideGrid(scene), NetsView(scene, 170)
        self.stack.setMinimumSize(200, 40)
        self.figures = Label(muted=True)
        self.figures.setAlignment(CENTRED)
        # It gives way to the card, whose text must be read.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.graph: GraphView | None = None
        self._pages = QStackedLayout()
        layout = column(row(STRETCH, segments(tabs), STRETCH), self._pages, self.figures, spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        for view in (self.stack, self.grid, self.nets):
            view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._pages.addWidget(view)  # only now, or the first would open as a window

    def show_scene(self, scene: Scene, sides: Sequence[SideCheck], which: Beside) -> None:
        self.stack.show_scene(scene)
        self.grid.show_sides(scene, sides)
        self.nets.show_scene(scene)
        views: dict[Beside, QWidget] = {Beside.SIDES: self.grid, Beside.NETS: self.nets}
        if which == Beside.GRAPH and scene.puzzle.shape.has_pairs:
            views[which] = self._graph_showing(scene)
        self._pages.setCurrentWidget(views.get(which, self.stack))

    def _graph_showing(self, scene: Scene) -> "GraphView":
        if self.graph is None:
            from insanity_gui.ui.views.graph.graph_view import GraphView  # pyqtgraph is slow

            self.graph = GraphView(scene)
            self.graph.setMinimumHeight(40)
            self._pages.addWidget(self.graph)
            self.graph.pair_clicked.connect(self.pair_clicked)
            self.graph.lit.connect(self.lit)
        self.graph.show_scene(scene)
        return self.graph
