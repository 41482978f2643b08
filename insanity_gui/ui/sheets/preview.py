"""Draws one page of a printout for the screen, with the code that draws the PDF."""

from collections.abc import Iterator

from PySide6.QtCore import QByteArray, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtSvg import QSvgRenderer

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.sheets.cutting_file import CuttingFile
from insanity_gui.ui.sheets.graph_figure import GraphFigure
from insanity_gui.ui.sheets.print_jobs import Outputs
from insanity_gui.ui.sheets.sheet import MM, PAPERS, Printout, Sheet

_HAIRLINE, _VISIBLE_LINE = b'stroke-width="0.025"', b'stroke-width="0.3"'


class Preview:
    """Counts the pages of all the files, and keeps the wanted one as an image."""

    def __init__(self, outputs: Outputs, paper: str, wanted: int, room: QSize) -> None:
        self._outputs, self._paper, self._wanted, self._room = outputs, paper, wanted, room
        self.painter, self.count = QPainter(), 0
        self.image: QImage | None = None  # It is set once the page is complete.
        self.solves: tuple[PuzzleSet, ...] = ()  # The wanted page gives these sets away.
        self._canvas = QImage()
        self._output_solves: tuple[PuzzleSet, ...] = ()

    def drawing(self) -> Iterator[object]:
        return self._outputs.translated(self._steps())

    def _steps(self) -> Iterator[object]:
        for output in self._outputs.files.values():
            self._output_solves = output.solves
            try:
                if isinstance(output, Printout):
                    yield from output.draw(Sheet(self._paper, self, with_codes=output.with_codes))
                elif isinstance(output, GraphFigure):
                    self._begin(output.size, shows_answers=True)
                    output.draw(self.painter)
                elif isinstance(output, CuttingFile):
                    yield from output.render(self._paper, self._draw_svg)
            finally:
                self._end_page()

    def begin_page(self, *, shows_answers: bool) -> None:
        size = QPageSize(PAPERS[self._paper]).size(QPageSize.Unit.Millimeter) * MM
        self._begin(size, shows_answers=shows_answers)

    def _begin(self, size: QSizeF, *, shows_answers: bool) -> None:
        """Begin a page. Any but the wanted one is drawn on a single pixel, to be counted."""
        self._end_page()
        fitted = size.scaled(QSizeF(self._room), Qt.AspectRatioMode.KeepAspectRatio)
        is_wanted = self.count == self._wanted
        pixels = (fitted.toSize() if is_wanted else QSize()).expandedTo(QSize(1, 1))
        self._canvas = QImage(pixels, QImage.Format.Format_RGB32)
        self._canvas.fill(Qt.GlobalColor.white)
        self.painter.begin(self._canvas)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter.scale(fitted.width() / size.width(), fitted.width() / size.width())
        if is_wanted and shows_answers:
            self.solves = self._output_solves
        self.count += 1

    def _end_page(self) -> None:
        if self.painter.isActive():
            self.painter.end()
            if self.count - 1 == self._wanted:
                self.image = self._canvas

    def _draw_svg(self, data: bytes) -> None:
        svg = QSvgRenderer(QByteArray(data.replace(_HAIRLINE, _VISIBLE_LINE)))
        self._begin(svg.viewBoxF().size(), shows_answers=False)
        svg.render(self.painter, QRectF(svg.viewBoxF()))
