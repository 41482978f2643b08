"""The graph as a board. A click puts an edge in the chosen role, and the subgraphs build up."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from insanity_gui.game.board import Status
from insanity_gui.language import tr
from insanity_gui.puzzle.notes import candidate_of, role_and_pair
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.roles import DIRECTIONS, FRONT_BACK, HIDDEN
from insanity_gui.reasoning.focus import Candidate
from insanity_gui.ui.kit.theme import faded
from insanity_gui.ui.views.board.brush import Brush
from insanity_gui.ui.views.board.gauges import gauge_lines
from insanity_gui.ui.views.board.graph_layout import Figure, GraphLayout
from insanity_gui.ui.views.board.graph_painter import GraphPainter
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.ui.views.board.view import COLUMNS, BoardView, ColourAt


class GraphBoardView(BoardView):
    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene, tr("The graph"))
        self.column = 3 * COLUMNS.index(FRONT_BACK)
        self._subgraphs: dict[int, Figure] = {}
        self.fit()

    @property
    def role(self) -> int:
        """The role that a click gives: that of a hint on show, or else of the keyboard's cursor."""
        focus = self.scene.focus
        pointed_to = [*focus.evidence, *((mark.piece, mark.candidate) for mark in focus.outcome)]
        roles = focus.places or [
            role_and_pair(each)[0] for _, each in pointed_to if not focus.broken
        ]
        return min(roles, default=role_and_pair(self.at_cursor[1])[0])

    def in_cursor_order(self, piece: int) -> list[int]:
        return [candidate_of(pair, role) for role in COLUMNS for pair in range(3)]

    def fit(self) -> None:
        size, line = self.viewport().size(), self.line
        self.places = GraphLayout(
            self.scene.board.puzzle, size.width(), size.height(), line, gauge_lines(self.scene)
        )
        self._subgraphs = {}

    @property
    def figures(self) -> dict[int, Figure]:
        """The whole graph, under the hidden role, and each direction's subgraph as it stands."""
        board, whole = self.scene.board, self.places.whole
        for role in DIRECTIONS:
            edges = tuple(
                edge
                for edge in whole.edges
                if board.status(edge.piece, candidate_of(edge.pair, role)) == Status.PLACED
            )
            # Only the whole graph, under the pointer, must stay put while a team is previewed.
            is_previewed = self.pointed_colour and self.pointed_colour[0] == HIDDEN
            box = self.places.figure_box(role, with_gauge=bool(self.scene.lens or is_previewed))
            figure = Figure(board.puzzle, box, edges, is_subgraph=True)
            if self._subgraphs.get(role) != figure:  # An equal one has its curves worked out.
                self._subgraphs[role] = figure
        return {HIDDEN: whole, **self._subgraphs}

    def box_of(self, piece: int, candidate: int) -> QRectF:
        if self.scene.board.puzzle.is_left_out(piece):
            return self.places.cube_chip(FRONT_BACK, piece)
        return self.places.whole.label_box(CubePair(piece, role_and_pair(candidate)[1]))

    def colour_boxes(self) -> dict[ColourAt, QRectF]:
        return {
            (role, colour): figure.node_box(colour)
            for role, figure in self.figures.items()
            for colour in figure.nodes
            if (role, colour) in self.scene.board.tallies
        }

    def candidate_at(self, pixel: QPointF) -> Candidate | None:
        """Find an edge. A cube's chip stands for it while it is aside, or may be set aside."""
        board = self.scene.board
        for role, figure in self.figures.items():
            if figure.box.contains(pixel) and (edge := figure.edge_at(pixel)):
                return edge.piece, candidate_of(edge.pair, self.role if role == HIDDEN else role)
        for cube in range(len(board.puzzle)):
            is_on_chip = any(
                self.places.cube_chip(role, cube).contains(pixel) for role in DIRECTIONS
            )
            if is_on_chip and (board.puzzle.is_left_out(cube) or not board.counting):
                return cube, 0
        return None

    def press_elsewhere(self, pixel: QPointF) -> None:
        """Choose a role by its button, or by its subgraph."""
        for index, role in enumerate(COLUMNS):
            in_subgraph = role != HIDDEN and self.places.panels[role].contains(pixel)
            if in_subgraph or self.places.role_button(role).contains(pixel):
                self.column = 3 * index
                self.show_scene(self.scene)

    def paint(self, brush: Brush) -> None:
        scene, theme, gauged = self.scene, brush.theme, self.gauged
        if self.pointed_colour and self.pointed_colour[0] != HIDDEN:
            gauged = scene.lens
        role = self.role

        def draw(painter: QPainter) -> None:
            GraphPainter(brush.on(painter), scene, self.places, role).paint(self.figures, gauged)

        key = self.style_key, scene, scene.board.state, role, gauged
        self.pictures.paint(brush.painter, "graph", key, QRectF(self.viewport().rect()), draw)
        if self.pointed_colour and (box := self.colour_boxes().get(self.pointed_colour)):
            brush.ring(box, theme.text, dashed=True, out=5)
        if self.hasFocus():
            chips = (self.places.cube_chip(each, scene.selected) for each in DIRECTIONS)
            for chip in chips:
                brush.ring(chip, theme.text, out=1, roundness=0.5)
        if self.hovered:
            brush.ring(self.box_of(*self.hovered), faded(theme.focus, 0.8), out=3, roundness=0.5)
        if cursor := self.shown_cursor:
            brush.ring(self.box_of(*cursor), theme.text, out=5)
