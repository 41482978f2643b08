"""The colour graph."""

import math
from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from insanity_gui.puzzle.notes import Mark
from insanity_gui.puzzle.parts import CubePair, PieceFace
from insanity_gui.puzzle.sets import WILD
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import tiles
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.views.graph.drawing import GraphDrawing, to_point
from insanity_gui.ui.views.graph.layout import ring
from insanity_gui.ui.views.marks import click_steps, paint_key
from insanity_gui.ui.views.plots import PixelPlot
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording.marks import DIRECTIONS

MOST_CUBES = 16
_NUDGES = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -1j, Qt.Key.Key_Down: 1j}


class Arrangement(Enum):
    EACH_CUBE = auto()
    WHOLE = auto()
    WITH_SUBGRAPHS = auto()
    SUBGRAPHS = auto()


class GraphView(PixelPlot):
    pair_clicked = Signal(int, int, int)  # cube, pair, steps round the marks
    lit = Signal(object)  # the faces under the pointer

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.drawings: list[GraphDrawing] = []
        self.shown, self.arrangement, self.arrows = scene, Arrangement.WITH_SUBGRAPHS, True
        self.places = self._ring()
        self.key: Sequence[Mark] = list(Mark)  # the marks that are explained under the graph
        self._dragged: tuple[GraphDrawing, int] | None = None
        self._picked: int | None = None  # the colour that the keyboard moves
        self._lit: frozenset[PieceFace] = frozenset()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        name_view(self, "The colour graph")
        self.setMinimumSize(200, 200)
        self.arrange()

    def show_scene(
        self, scene: Scene, arrangement: Arrangement = Arrangement.WITH_SUBGRAPHS
    ) -> None:
        before, self.shown = (self.shown.puzzle, self.shown.implied, self.arrangement), scene
        self.arrangement = arrangement
        describe(self, scene.in_words())
        if scene.puzzle is not before[0]:
            self.places, self._dragged, self._picked = self._ring(), None, None
        if before != (scene.puzzle, scene.implied, arrangement):
            self.arrange()
        self.redraw()

    def draw(self, painter: QPainter) -> None:
        theme = theme_of(self)
        for drawing in self.drawings:
            drawing.paint(painter, self.shown, theme, self.font(), arrows=self.arrows)
        if self.drawings and self.arrangement == Arrangement.WITH_SUBGRAPHS:
            painter.setFont(sized(self.font(), 0.8))
            line = self.fontMetrics().height()
            paint_key(painter, QRectF(0, self.height() - line, self.width(), line), self.key, theme)
        if not self.drawings:
            painter.setPen(theme.muted)
            text = f"A graph of over {MOST_CUBES} cubes is too dense to read."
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
                node, complex(offset.real / drawing.reach.real, offset.imag / drawing.reach.imag)
            )
            return
        _, under, edge = self._under(event.position())
        puzzle, faces = self.shown.puzzle, frozenset[PieceFace]()
        if under is not None:
            faces = puzzle.faces_in(under)
        elif edge:
            faces = self.shown.faces_of(edge)
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if faces else Qt.CursorShape.ArrowCursor
        )
        self._light(faces)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragged = None

    def leaveEvent(self, event: QEvent) -> None:
        self._light(frozenset())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        nodes, nudge = list(self.places), _NUDGES.get(Qt.Key(event.key()))
        if event.key() == Qt.Key.Key_Space:
            self._picked = nodes[
                0 if self._picked is None else (nodes.index(self._picked) + 1) % len(nodes)
            ]
            self.redraw()
        elif nudge and self._picked is not None:
            self._move(self._picked, self.places[self._picked] + nudge * 0.12)
        else:
            event.ignore()

    def _ring(self) -> dict[int, complex]:
        puzzle = self.shown.puzzle
        return ring([*puzzle.in_order(puzzle.face_counts), *[WILD] * (puzzle.count_of(WILD) > 0)])

    def _light(self, faces: frozenset[PieceFace]) -> None:
        if faces != self._lit:
            self._lit = faces
            self.lit.emit(faces)

    def _move(self, node: int, place: complex) -> None:
        self.places = self.places | {
            node: complex(*(max(-1.1, min(1.1, x)) for x in (place.real, place.imag)))
        }
        self.arrange()

    def _under(self, point: QPointF) -> tuple[GraphDrawing | None, int | None, CubePair | None]:
        pixel = complex(point.x(), point.y())
        drawing = next((drawing for drawing in self.drawings if drawing.box.contains(point)), None)
        return (
            (drawing, drawing.node_at(pixel), drawing.edge_at(pixel))
            if drawing
            else (None, None, None)
        )

    def arrange(self) -> None:
        area, puzzle = QRectF(self.rect()), self.shown.puzzle
        everything = tuple(CubePair(cube, pair) for cube in range(len(puzzle)) for pair in range(3))
        parts: list[tuple[tuple[CubePair, ...], str, int | None]] = [
            (
                tuple(e for e in everything if self.shown.implied.get(e) == Mark.of(role)),
                title,
                role,
            )
            for role, title in DIRECTIONS.items()
        ]
        if self.arrangement == Arrangement.EACH_CUBE:
            parts = [
                (everything[3 * n : 3 * n + 3], f"Cube {n + 1}", None) for n in range(len(puzzle))
            ]
        boxes = _tiles(area, len(parts))
        if self.arrangement == Arrangement.WHOLE:
            parts, boxes = [(everything, "", None)], [area]
        elif self.arrangement == Arrangement.WITH_SUBGRAPHS:
            area = area.adjusted(0, 0, 0, -self.fontMetrics().height() - 2)
            main, rest = QRectF(area), QRectF(area)
            if area.width() > area.height() * 1.25:
                main.setRight(area.width() * 0.64 - 3)
                rest.setLeft(area.width() * 0.64 + 3)
            else:
                main.setBottom(area.height() * 0.65 - 3)
                rest.setTop(area.height() * 0.65 + 3)
            parts, boxes = [(everything, "", None), *parts], [main, *_tiles(rest, 2)]
        self.drawings = [
            GraphDrawing(puzzle, box, edges, self.places, title, role)
            for box, (edges, title, role) in zip(boxes, parts, strict=True)
            if len(puzzle) <= MOST_CUBES
        ]
        self.redraw()


def _tiles(area: QRectF, count: int) -> list[QRectF]:
    """The grid whose tiles hold the largest square."""
    gap, width, height = 6, area.width() + 6, area.height() + 6
    columns = max(range(1, count + 1), key=lambda n: min(width / n, height / math.ceil(count / n)))
    return tiles(area, count, columns, gap)
