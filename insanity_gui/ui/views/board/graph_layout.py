"""Where everything is when the graph is the board: the whole graph, and a subgraph each way."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF

from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.roles import DIRECTIONS
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.kit.layouts import square
from insanity_gui.ui.views.board.view import COLUMNS
from insanity_gui.ui.views.graph.drawing import to_point
from insanity_gui.ui.views.graph.layout import (
    Curve,
    colour_ring,
    edge_near,
    lay_out,
    with_labels_apart,
)

_MAIN_SHARE = 0.65
_LEAST_CHIP_STEP = 15  # Two digits in the smallest type need this many pixels.


@dataclass(frozen=True)
class Figure:
    """One drawing of the colours, with some edges between them."""

    puzzle: PuzzleSet
    box: QRectF
    edges: tuple[CubePair, ...]
    is_subgraph: bool = False

    @cached_property
    def radius(self) -> float:
        """Half the side of a node."""
        shortest = min(self.box.width(), self.box.height() * 1.15)
        crowding = len(self.puzzle.face_counts) * 1.1 + (9 if self.is_subgraph else 13)
        return max(7.0, min(36.0, shortest / crowding))

    @property
    def label_radius(self) -> float:
        return max(7.0, self.radius * 0.64)

    @property
    def centre(self) -> complex:
        return complex(self.box.center().x(), self.box.center().y())

    @cached_property
    def nodes(self) -> dict[int, complex]:
        """Stretch the ring over the box, leaving room outside it for loops."""
        ring = colour_ring(self.puzzle)
        pairs = self.puzzle.shape.pairs
        has_loops = any(cube[a] == cube[b] for cube in self.puzzle.pieces for a, b in pairs)
        margin = max(self.radius * (3.6 if has_loops else 2), self.radius + 15)
        across = (self.box.width() / 2 - margin) / max(0.1, *(abs(p.real) for p in ring.values()))
        top, bottom = min(p.imag for p in ring.values()), max(p.imag for p in ring.values())
        down = max(1.0, self.box.height() - 2 * margin) / max(0.1, bottom - top)
        across, middle = min(across, down * 1.7), (top + bottom) / 2
        return {
            colour: self.centre
            + complex(p.real * across, (p.imag - middle) * min(down, across * 1.3))
            for colour, p in ring.items()
        }

    def node_box(self, colour: int) -> QRectF:
        return square(to_point(self.nodes[colour]), round(2 * self.radius))

    def ends(self, edge: CubePair) -> tuple[int, int]:
        return self.puzzle.pair_colours(edge.piece, edge.pair)

    @cached_property
    def curves(self) -> dict[CubePair, Curve]:
        curves = lay_out(list(map(self.ends, self.edges)), self.nodes, self.centre, self.radius)
        apart, clear = 2 * self.label_radius + 3, self.radius * 1.3 + self.label_radius
        return dict(
            zip(
                self.edges,
                with_labels_apart(curves, apart, self.nodes.values(), clear),
                strict=True,
            )
        )

    def label_box(self, edge: CubePair) -> QRectF:
        return square(to_point(self.curves[edge].label), 2 * self.label_radius)

    @cached_property
    def pip_boxes(self) -> dict[int, QRectF]:
        """Put each node's pips on whichever of its sides is clearest of edges."""
        taken = [p for curve in self.curves.values() for p in (*curve.points, curve.label)]
        breadth, boxes = max(8.0, self.radius * 0.55), {}
        for colour, node in self.nodes.items():
            out, reach = 1 if node.real >= self.centre.real else -1, self.radius + breadth / 2 + 3
            places = [node + step * reach for step in (out, -1j, 1j, -out)]
            at = max(places, key=lambda p: min([self.radius, *(abs(p - other) for other in taken)]))
            size = (
                (breadth, self.radius * 2.4)
                if at.imag == node.imag
                else (self.radius * 2.4, breadth)
            )
            boxes[colour] = QRectF(at.real - size[0] / 2, at.imag - size[1] / 2, *size)
        return boxes

    def edge_at(self, pixel: QPointF) -> CubePair | None:
        return edge_near(complex(pixel.x(), pixel.y()), self.curves, self.label_radius)


@dataclass(frozen=True)
class GraphLayout:
    puzzle: PuzzleSet
    width: float
    height: float
    line: float  # This is the height of a line of text.
    gauge_lines: float

    @cached_property
    def panels(self) -> Mapping[int, QRectF]:
        """The box for each role. The hidden pairs are counted on the whole graph."""
        split, half = self.width * _MAIN_SHARE, self.height / 2
        subgraphs = (
            QRectF(split, n * half + 2, self.width - split - 6, half - 6) for n in DIRECTIONS
        )
        return dict(zip(COLUMNS, (QRectF(0, 0, split - 8, self.height), *subgraphs), strict=True))

    @property
    def bar_height(self) -> float:
        return self.line * 1.75

    def role_button(self, role: int) -> QRectF:
        main = self.panels[COLUMNS[0]]
        step = min(self.line * 6.6, main.width() / 3.9)
        left = main.right() - step * (3 - (*DIRECTIONS, COLUMNS[0]).index(role))
        return QRectF(left, 2, step - 5, self.bar_height - 4)

    def cube_chip(self, role: int, cube: int) -> QRectF:
        """Return where a panel's heading shows whether a cube has given it an edge."""
        panel, (lines, columns, step) = self.panels[role], self._chip_grid
        line, column = divmod(cube, columns)
        x = panel.right() - 6 - (columns - column - 0.5) * step
        y = panel.top() + self._heading_height / 2 + (line - (lines - 1) / 2) * step
        return square(QPointF(x, y), step - 2)

    @cached_property
    def _chip_grid(self) -> tuple[int, int, float]:
        """The lines and columns of chips, and their spacing. Too many for one line take two."""
        room = self.panels[DIRECTIONS[0]].width() * 0.6
        lines = 1 if room / len(self.puzzle) >= _LEAST_CHIP_STEP else 2
        columns = math.ceil(len(self.puzzle) / lines)
        return lines, columns, min(self.line * (1.45 if lines == 1 else 1.1), room / columns)

    @property
    def _heading_height(self) -> float:
        lines, _, step = self._chip_grid
        return max(self.bar_height, lines * step + 6)

    def gauge(self, role: int) -> QRectF:
        panel = self.panels[role]
        width = min(panel.width() - 12, self.line * 20)
        height = self.line * self.gauge_lines * min(1.0, self.height / (self.line * 30))
        return QRectF(panel.center().x() - width / 2, panel.bottom() - height - 3, width, height)

    def figure_box(self, role: int, *, with_gauge: bool = True) -> QRectF:
        gauge = self.gauge(role).height() if with_gauge else 0
        heading = self._heading_height if role in DIRECTIONS else self.bar_height
        return self.panels[role].adjusted(0, heading - 4, 0, -gauge)

    @cached_property
    def whole(self) -> Figure:
        cubes = (cube for cube in range(len(self.puzzle)) if not self.puzzle.is_left_out(cube))
        edges = tuple(CubePair(cube, pair) for cube in cubes for pair in range(3))
        return Figure(self.puzzle, self.figure_box(COLUMNS[0]), edges)
