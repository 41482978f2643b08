import math
from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from insanity_gui.language import capital, tr
from insanity_gui.puzzle.notes import Mark
from insanity_gui.puzzle.parts import CubePair, PieceFace
from insanity_gui.teaching.graph_method import MOST_DRAWN
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.canvas import Canvas
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import tiles
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.kit.widgets import keeps_space
from insanity_gui.ui.views.graph.drawing import GraphDrawing, to_point
from insanity_gui.ui.views.graph.layout import colour_ring
from insanity_gui.ui.views.marks import click_steps, paint_mark_legend
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording.roles import direction_titles
from insanity_gui.wording.words import piece_name

_NUDGES = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -1j, Qt.Key.Key_Down: 1j}


class Arrangement(Enum):
    EACH_CUBE = auto()
    WHOLE = auto()
    WITH_SUBGRAPHS = auto()
    SUBGRAPHS = auto()


class GraphView(Canvas):
    pair_clicked = Signal(int, int, int)  # The signal gives a cube, a pair and `click_steps`.
    lit = Signal(object)  # The signal gives the faces under the pointer.

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.drawings: list[GraphDrawing] = []
        self.shown = scene
        self.arrangement = Arrangement.WITH_SUBGRAPHS
        self.arrows = True
        self.places = colour_ring(scene.puzzle)
        self.key: Sequence[Mark] = list(Mark)  # These marks are explained under the graph.
        self._dragged: tuple[GraphDrawing, int] | None = None
        self._picked: int | None = None  # The keyboard moves this colour.
        self._lit: frozenset[PieceFace] = frozenset()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        name_view(self, tr("The colour graph"))
        self.setMinimumSize(200, 200)
        self.arrange()

    def show_scene(
        self, scene: Scene, arrangement: Arrangement = Arrangement.WITH_SUBGRAPHS
    ) -> None:
        before = self.shown
        rearranged = arrangement != self.arrangement
        self.shown = scene
        self.arrangement = arrangement
        describe(self, scene.in_words())
        if scene.puzzle is not before.puzzle:
            self.places = colour_ring(scene.puzzle)
            self._dragged = None
            self._picked = None
        if rearranged or (scene.puzzle, scene.marks) != (before.puzzle, before.marks):
            self.arrange()
        self.update()

    def draw(self, painter: QPainter) -> None:
        theme = theme_of(self)
        for drawing in self.drawings:
            drawing.paint(painter, self.shown, theme, self.font(), arrows=self.arrows)
        if self.drawings and self.arrangement == Arrangement.WITH_SUBGRAPHS:
            painter.setFont(sized(self.font(), 0.8))
            line = self.fontMetrics().height()
            paint_mark_legend(
                painter, QRectF(0, self.height() - line, self.width(), line), self.key, theme
            )
        if not self.drawings:
            painter.setPen(theme.muted)
            text = tr("A graph of over {number} cubes is too dense to read.", number=MOST_DRAWN)
            painter.drawText(
                QRectF(self.rect()), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text
            )
        elif self.hasFocus():
            drawing = self.drawings[0]
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(round_pen(theme.focus, 2))
            painter.drawRoundedRect(drawing.box.adjusted(1, 1, -1, -1), 10, 10)
            if self._picked is not None:
                painter.drawEllipse(
                    to_point(drawing.nodes[self._picked]),
                    drawing.radius * 1.6,
                    drawing.radius * 1.6,
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        drawing, node, edge = self._under(event.position())
        if drawing and node is not None:
            self._dragged = drawing, node
        elif edge:
            self.pair_clicked.emit(edge.piece, edge.pair, click_steps(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged:
            drawing, node = self._dragged
            offset = complex(event.position().x(), event.position().y()) - drawing.centre
            self._move(
                node, complex(offset.real / drawing.scale.real, offset.imag / drawing.scale.imag)
            )
            return
        _, colour, edge = self._under(event.position())
        faces: frozenset[PieceFace] = frozenset()
        if colour is not None:
            faces = self.shown.puzzle.faces_in(colour)
        elif edge:
            faces = self.shown.faces_of(edge)
        self.setCursor(Qt.CursorShape.PointingHandCursor if faces else Qt.CursorShape.ArrowCursor)
        self._light(faces)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragged = None

    def leaveEvent(self, event: QEvent) -> None:
        self._light(frozenset())

    def event(self, event: QEvent) -> bool:
        return keeps_space(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        nudge = _NUDGES.get(Qt.Key(event.key()))
        if event.key() == Qt.Key.Key_Space:
            nodes = list(self.places)
            following = 0 if self._picked is None else nodes.index(self._picked) + 1
            self._picked = nodes[following % len(nodes)]
            self.update()
        elif nudge and self._picked is not None:
            self._move(self._picked, self.places[self._picked] + nudge * 0.12)
        else:
            event.ignore()

    def _light(self, faces: frozenset[PieceFace]) -> None:
        if faces != self._lit:
            self._lit = faces
            self.lit.emit(faces)

    def _move(self, node: int, place: complex) -> None:
        x = max(-1.1, min(1.1, place.real))
        y = max(-1.1, min(1.1, place.imag))
        self.places = self.places | {node: complex(x, y)}
        self.arrange()

    def _under(self, point: QPointF) -> tuple[GraphDrawing | None, int | None, CubePair | None]:
        """Return the drawing, the colour and the edge at a point."""
        pixel = complex(point.x(), point.y())
        for drawing in self.drawings:
            if drawing.box.contains(point):
                return drawing, drawing.node_at(pixel), drawing.edge_at(pixel)
        return None, None, None

    def arrange(self) -> None:
        self.drawings = self._new_drawings() if len(self.shown.puzzle) <= MOST_DRAWN else []
        self.update()

    def _new_drawings(self) -> list[GraphDrawing]:
        area = QRectF(self.rect())
        puzzle = self.shown.puzzle
        edges = tuple(CubePair(cube, pair) for cube in range(len(puzzle)) for pair in range(3))
        if self.arrangement == Arrangement.EACH_CUBE:
            titles = [capital(piece_name(puzzle, cube)) for cube in range(len(puzzle))]
            return [
                GraphDrawing(puzzle, box, edges[3 * n : 3 * n + 3], self.places, titles[n])
                for n, box in enumerate(_tiles(area, len(puzzle)))
            ]
        if self.arrangement == Arrangement.WHOLE:
            return [GraphDrawing(puzzle, area, edges, self.places)]
        if self.arrangement == Arrangement.SUBGRAPHS:
            return self._subgraphs(area, edges)
        legend_height = self.fontMetrics().height() + 2
        main, rest = _split(area.adjusted(0, 0, 0, -legend_height))
        return [GraphDrawing(puzzle, main, edges, self.places), *self._subgraphs(rest, edges)]

    def _subgraphs(self, area: QRectF, edges: Sequence[CubePair]) -> list[GraphDrawing]:
        drawings = []
        for box, (role, title) in zip(_tiles(area, 2), direction_titles().items(), strict=True):
            marked = tuple(edge for edge in edges if self.shown.marks.get(edge) == Mark.of(role))
            drawings.append(GraphDrawing(self.shown.puzzle, box, marked, self.places, title, role))
        return drawings


def _split(area: QRectF) -> tuple[QRectF, QRectF]:
    """Cut a larger part for the whole graph, and a smaller one beside or below it."""
    main, rest = QRectF(area), QRectF(area)
    if area.width() > area.height() * 1.25:
        main.setRight(area.width() * 0.64 - 3)
        rest.setLeft(area.width() * 0.64 + 3)
    else:
        main.setBottom(area.height() * 0.65 - 3)
        rest.setTop(area.height() * 0.65 + 3)
    return main, rest


def _tiles(area: QRectF, count: int) -> list[QRectF]:
    """Divide an area into the grid whose tiles hold the largest square."""
    gap = 6
    width, height = area.width() + gap, area.height() + gap
    columns = max(range(1, count + 1), key=lambda n: min(width / n, height / math.ceil(count / n)))
    return tiles(area, count, columns, gap)
