"""A board that has fixed headings, and below them a row for each piece, which may scroll."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from insanity_gui.ui.views.board.brush import Brush
from insanity_gui.ui.views.board.view import BoardView

_OVERHANG = 8  # Rings and badges may stick out of their row by this many pixels.


class RowsView(BoardView):
    header_height = row_height = 1.0

    @property
    def rows_top(self) -> float:
        return round(self.header_height) - self.verticalScrollBar().value()

    def set_rows(self, header_height: float, row_height: float) -> None:
        self.header_height, self.row_height = header_height, row_height
        bar, room = self.verticalScrollBar(), self.viewport().height()
        bar.setRange(
            0, max(0, int(header_height + row_height * len(self.scene.board.puzzle) - room))
        )
        bar.setPageStep(room)
        bar.setSingleStep(round(row_height / 3))

    def piece_at(self, pixel: QPointF) -> int | None:
        piece = int((pixel.y() - self.rows_top) / self.row_height)
        in_rows = pixel.y() >= self.header_height and piece < len(self.scene.board.puzzle)
        return piece if in_rows else None

    def press_elsewhere(self, pixel: QPointF) -> None:
        if (piece := self.piece_at(pixel)) is not None:
            self.selected.emit(piece)

    def scroll_to(self, piece: int) -> None:
        bar, top = self.verticalScrollBar(), piece * self.row_height
        lowest = top + self.row_height + self.header_height - self.viewport().height()
        bar.setValue(round(min(max(bar.value(), lowest), top)))

    def paint_header(self, brush: Brush, depends_on: object, draw: Callable[[Brush], None]) -> None:
        area, key = QRectF(0, 0, self.width(), self.header_height), (self.style_key, depends_on)
        self.pictures.paint(brush.painter, "header", key, area, lambda own: draw(brush.on(own)))

    def paint_rows(
        self, brush: Brush, depends_on: Callable[[int], object], draw: Callable[[Brush, int], None]
    ) -> None:
        """Paint the rows in view from kept pictures, and leave the painter at the first row."""

        def draw_row(piece: int, own: QPainter) -> None:
            draw(brush.on(own), piece)

        brush.painter.setClipRect(QRectF(0, self.header_height - 3, self.width(), self.height()))
        brush.painter.translate(0, self.rows_top)
        first, style = int(self.verticalScrollBar().value() / self.row_height), self.style_key
        last = first + math.ceil(self.height() / self.row_height) + 1
        for piece in range(first, min(last, len(self.scene.board.puzzle))):
            key = style, self.scene.shown_in_row(piece), self.hasFocus(), depends_on(piece)
            area = QRectF(0, piece * self.row_height, self.width(), self.row_height)
            area.adjust(0, -_OVERHANG, 0, _OVERHANG)
            self.pictures.paint(brush.painter, piece, key, area, partial(draw_row, piece))
