"""A set's graph as a figure for a slide or a paper, perhaps beside its two subgraphs."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from PySide6.QtCore import QBuffer, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtSvg import QSvgGenerator

from insanity_gui.language import tr
from insanity_gui.puzzle.errors import PrintError
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.teaching.graph_method import MOST_DRAWN
from insanity_gui.ui.kit.layouts import tiles
from insanity_gui.ui.kit.lettering import LEFT, paint_line
from insanity_gui.ui.kit.view_pictures import as_png
from insanity_gui.ui.sheets.diagrams import draw_graph, drawn_edges, edges_in, solved_scene
from insanity_gui.ui.sheets.figures import paint_face
from insanity_gui.ui.sheets.graph_sources import as_dot, as_tikz
from insanity_gui.ui.sheets.sheet import MM, PdfPages, paper_font, title_or
from insanity_gui.ui.views.graph.drawing import GraphDrawing
from insanity_gui.ui.views.graph.layout import colour_ring
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording.roles import direction_titles
from insanity_gui.wording.words import colour_name, heading_of, isolated

SUFFIXES = (".pdf", ".svg", ".png", ".tex", ".dot")
_MARGIN, _LINE, _LEGEND_WIDTH = 8, 26, 105
_PNG_SCALE = 3


def require_a_graph(puzzle: PuzzleSet) -> None:
    puzzle.require_painted()
    if not puzzle.shape.has_pairs or len(puzzle) > MOST_DRAWN:
        raise PrintError(
            tr("Only a set of up to {most} cubes can be drawn as a graph.", most=MOST_DRAWN)
        )


@dataclass(frozen=True)
class GraphFigure:
    puzzle: PuzzleSet
    tower: Tower | None  # With a tower, the figure has its subgraphs too.
    suffix: str

    @property
    def solves(self) -> tuple[PuzzleSet, ...]:
        return (self.puzzle,) if self.tower else ()

    @property
    def size(self) -> QSizeF:
        graphs = self._graphs_area
        rows = math.ceil(len(colour_ring(self.puzzle)) / int(graphs.width() / _LEGEND_WIDTH))
        return QSizeF(graphs.right() + _MARGIN, graphs.bottom() + rows * _LINE + _MARGIN)

    def render(self, paper: str, on_done: Callable[[bytes], object]) -> Iterator[float]:
        if self.suffix in (".tex", ".dot"):
            write = as_tikz if self.suffix == ".tex" else as_dot
            on_done(write(self._scene, self._drawings).encode())
        else:
            on_done({".svg": self._svg, ".png": self._png}.get(self.suffix, self._pdf)())
        yield 1

    def may_replace(self, old: bytes) -> bool:
        return False

    def draw(self, painter: QPainter) -> None:
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # No name flips the figure.
        area = self._graphs_area
        title = QRectF(_MARGIN, _MARGIN, area.width(), _LINE)
        paint_line(
            painter, title, isolated(title_or(self.puzzle, "")), paper_font(16, bold=True), "black"
        )
        for each in self._drawings:
            draw_graph(painter, self._scene, each.box, each.title, each.edges, each.role)
        colours, across = list(colour_ring(self.puzzle)), int(area.width() / _LEGEND_WIDTH)
        legend = QRectF(area.left(), area.bottom() + 4, area.width(), 0)
        legend.setBottom(self.size.height() - _MARGIN + 4)
        boxes = tiles(legend, len(colours), min(across, len(colours)), 0)
        for colour, box in zip(colours, boxes, strict=True):
            face = QRectF(box.left() + 4, box.center().y() - 9, 18, 18)
            paint_face(painter, self.puzzle, colour, face, pale=True)
            name = colour_name(self.puzzle, colour)
            paint_line(painter, box.adjusted(27, 0, 0, 0), name, paper_font(13), "black", LEFT)

    @property
    def _scene(self) -> Scene:
        return solved_scene(self.puzzle, self.tower) if self.tower else Scene.as_listed(self.puzzle)

    @property
    def _graphs_area(self) -> QRectF:
        side = 300 + 32 * len(self.puzzle)
        top = _MARGIN + _LINE * bool(self.puzzle.title)
        return QRectF(_MARGIN, top, side * (2.7 if self.tower else 1), side * 0.9)

    @property
    def _drawings(self) -> list[GraphDrawing]:
        puzzle, places = self.puzzle, colour_ring(self.puzzle)
        count = 3 if self.tower else 1
        whole, *others = tiles(self._graphs_area, count, count, 8)
        drawings = [GraphDrawing(puzzle, whole, drawn_edges(puzzle), places)]
        for box, (role, title) in zip(others, direction_titles().items(), strict=False):
            edges = edges_in(self._scene, role)
            drawings.append(GraphDrawing(puzzle, box, edges, places, title, role))
        return drawings

    def _pdf(self) -> bytes:
        exact = QPageSize.SizeMatchPolicy.ExactMatch
        size = QPageSize(self.size / MM, QPageSize.Unit.Millimeter, "", exact)
        pages = PdfPages(size, title_or(self.puzzle, ""))
        self.draw(pages.painter)
        return pages.close()

    def _svg(self) -> bytes:
        buffer, svg = QBuffer(), QSvgGenerator()
        svg.setOutputDevice(buffer)
        svg.setResolution(96)
        svg.setSize(self.size.toSize())
        svg.setViewBox(QRectF(0, 0, self.size.width(), self.size.height()))
        svg.setTitle(heading_of(self.puzzle))
        svg.setDescription(tr("The colour graph"))
        with QPainter(svg) as painter:
            self.draw(painter)
        return bytes(buffer.data().data())

    def _png(self) -> bytes:
        image = QImage((self.size * _PNG_SCALE).toSize(), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(_PNG_SCALE, _PNG_SCALE)
            self.draw(painter)
        return as_png(image)
