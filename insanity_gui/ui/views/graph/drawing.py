"""Draws one picture of the colour graph, or of a part of it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from insanity_gui.puzzle.notes import Mark
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.ui.kit.glyphs import paint_arrow, round_pen
from insanity_gui.ui.kit.layouts import CENTRED
from insanity_gui.ui.kit.lettering import paint_line
from insanity_gui.ui.kit.stickers import look_of, paint_flat
from insanity_gui.ui.kit.theme import Theme, faded, sized
from insanity_gui.ui.views.graph.layout import Curve, edge_near, lay_out, with_labels_apart
from insanity_gui.ui.views.marks import mark_pen, paint_flag
from insanity_gui.ui.views.scene import Scene


def to_point(number: complex) -> QPointF:
    return QPointF(number.real, number.imag)


@dataclass(frozen=True)
class GraphDrawing:
    puzzle: PuzzleSet
    box: QRectF
    edges: tuple[CubePair, ...]
    places: Mapping[int, complex]  # The colours lie within the unit circle or near it.
    title: str = ""
    role: int | None = None  # A subgraph has one, and shows degrees and arrows.

    @cached_property
    def radius(self) -> float:
        """The radius of a node, in pixels."""
        return max(
            8.0, min(24.0, min(self.box.width(), self.box.height()) / (13 + len(self.places) * 0.6))
        )

    @property
    def label_radius(self) -> float:
        return max(7.5, self.radius * 0.62)

    @property
    def _title_offset(self) -> int:
        """How far a title pushes the centre down."""
        return 9 if self.title else 0

    @cached_property
    def centre(self) -> complex:
        return complex(self.box.center().x(), self.box.center().y() + self._title_offset)

    @cached_property
    def scale(self) -> complex:
        """The pixels to a unit of `places`: across as the real part, down as the imaginary."""
        pairs = self.puzzle.shape.pairs
        loops = any(cube[a] == cube[b] for cube in self.puzzle.pieces for a, b in pairs)
        margin = self.radius * (3.5 if loops and len(self.places) != 4 else 2.1)
        half_height = max(1.0, self.box.height() / 2 - margin - self._title_offset)
        half_width = max(1.0, self.box.width() / 2 - margin)
        return complex(min(half_width, half_height * 1.6), min(half_height, half_width * 1.3))

    @cached_property
    def nodes(self) -> dict[int, complex]:
        across, down = self.scale.real, self.scale.imag
        return {
            c: self.centre + complex(p.real * across, p.imag * down) for c, p in self.places.items()
        }

    @cached_property
    def curves(self) -> dict[CubePair, Curve]:
        curves = lay_out(
            [self.ends(edge) for edge in self.edges], self.nodes, self.centre, self.radius
        )
        curves = with_labels_apart(
            curves, 2 * self.label_radius + 1, self.nodes.values(), self.radius + self.label_radius
        )
        return dict(zip(self.edges, curves, strict=True))

    def ends(self, edge: CubePair) -> tuple[int, int]:
        return self.puzzle.pair_colours(edge.piece, edge.pair)

    def degrees(self) -> Counter[int]:
        return Counter(colour for edge in self.edges for colour in self.ends(edge))

    def degree_place(self, node: complex) -> complex:
        """Place a node's tab at the side or corner that is clearest of edges and arrows."""
        reach = self.radius + max(11.0, self.radius) / 2 - 1
        outwards = 1 if node.real >= self.centre.real else -1
        steps = (outwards, -1j, 1j, outwards - 1j, outwards + 1j, -outwards - 1j, -outwards + 1j)
        taken = [p for curve in self.curves.values() for p in (*curve.points, curve.label)]

        def clearance(place: complex) -> float:
            """Measure the free space, up to a cap, so that the first place wins if free."""
            return min([reach, *(abs(place - point) for point in taken)])

        return max((node + step * reach for step in (*steps, -outwards)), key=clearance)

    def node_at(self, pixel: complex) -> int | None:
        return next(
            (c for c, node in self.nodes.items() if abs(node - pixel) < self.radius * 1.15), None
        )

    def edge_at(self, pixel: complex) -> CubePair | None:
        return edge_near(pixel, self.curves, self.label_radius)

    def paint(
        self, painter: QPainter, scene: Scene, theme: Theme, font: QFont, *, arrows: bool
    ) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.card))
        painter.drawRoundedRect(self.box, 10, 10)
        top = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        heading = sized(font, 0.9, bold=True)
        paint_line(painter, self.box.adjusted(0, 4, 0, 0), self.title, heading, theme.muted, top)
        weight = max(1.0, self.radius / 15)
        for edge, curve in self.curves.items():
            line = [to_point(point) for point in curve.points]
            if self._lit(scene, edge):
                painter.setPen(round_pen(faded(theme.accent, 0.6), 9 * weight))
                painter.drawPolyline(line)
            pen = mark_pen(self._mark(scene, edge), theme, weight)
            painter.setPen(pen)
            painter.drawPolyline(line)
            if arrows and (forwards := self.direction(scene, edge)) is not None:
                line = line if forwards else line[::-1]
                head = line[-1]
                outside = [
                    p
                    for p in line[len(line) // 2 :]
                    if QLineF(p, head).length() > self.radius * 1.2 + 7 * weight
                ]
                if len(outside) > 1:
                    paint_arrow(painter, outside[-2:], pen.color(), 3.4 * weight)
        label_font = sized(font, 1, bold=True)
        label_font.setPixelSize(round(max(10, self.radius * 0.8)))
        painter.setFont(label_font)
        for edge, curve in self.curves.items():
            self._paint_label(painter, scene, theme, edge, to_point(curve.label))
        for colour, node in self.nodes.items():
            self._paint_node(painter, scene, theme, colour, node)

    def _mark(self, scene: Scene, edge: CubePair) -> Mark | None:
        return scene.marks.get(edge) if self.role is None else Mark.of(self.role)

    def _lit(self, scene: Scene, edge: CubePair) -> bool:
        return all((edge.piece, face) in scene.lit for face in self.puzzle.shape.pairs[edge.pair])

    def direction(self, scene: Scene, edge: CubePair) -> bool | None:
        """Say whether a pair's first face is at the front or left, if it stands as marked."""
        if self.role is None:
            return None
        face = scene.face_in(edge.piece, self.puzzle.shape.pairs[self.role][0])
        return face % 2 == 0 if face // 2 == edge.pair else None

    def _paint_label(
        self, painter: QPainter, scene: Scene, theme: Theme, edge: CubePair, at: QPointF
    ) -> None:
        mark = self._mark(scene, edge)
        size = self.label_radius
        ink = mark_pen(mark, theme, 1).color()
        chosen = edge.piece == scene.selected
        painter.setPen(round_pen(ink, 1.2))
        painter.setBrush(QColor(theme.focus if chosen else theme.panel))
        painter.drawEllipse(at, size, size)
        painter.setPen(
            QColor(theme.panel if chosen else theme.muted if mark == Mark.HIDDEN else theme.text)
        )
        number = str(self.puzzle.number_of(edge.piece))
        painter.drawText(QRectF(at.x() - 30, at.y() - 30, 60, 60), CENTRED, number)
        if edge in scene.flagged:
            paint_flag(painter, at + QPointF(size, -size), theme)
        elif edge in scene.supposed:
            painter.setPen(QColor(theme.text))
            painter.drawText(at + QPointF(size, -size * 0.4), "?")

    def _paint_node(
        self, painter: QPainter, scene: Scene, theme: Theme, colour: int, node: complex
    ) -> None:
        box = QRectF(0, 0, 2 * self.radius, 2 * self.radius)
        box.moveCenter(to_point(node))
        faces = self.puzzle.faces_in(colour)
        paint_flat(painter, look_of(self.puzzle, colour), box, lit=faces <= scene.lit)
        if self.role is not None and colour != WILD:
            self._paint_degree(painter, theme, node, self.degrees()[colour])

    def _paint_degree(self, painter: QPainter, theme: Theme, node: complex, degree: int) -> None:
        """Show a degree on a square tab at its node, so it is not taken for an edge's number."""
        ink = theme.bad if degree > 2 else theme.good if degree == 2 else theme.muted
        size = max(11.0, self.radius)
        tab = QRectF(0, 0, size, size * 1.1)
        tab.moveCenter(to_point(self.degree_place(node)))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(ink))
        painter.drawRoundedRect(tab, 2, 2)
        painter.setPen(QColor(theme.panel))
        painter.drawText(tab.adjusted(-9, -9, 9, 9), CENTRED, str(degree))
        if degree > 2:
            paint_flag(painter, tab.center() - QPointF(0, size), theme)
