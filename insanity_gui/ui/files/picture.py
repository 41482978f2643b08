"""A set's nets as a PNG or SVG picture."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QBuffer, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QImage, QImageWriter, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.kit.stickers import look_of, paint_flat
from insanity_gui.ui.kit.theme import LIGHT
from insanity_gui.ui.views.nets.nets_view import net_boxes, net_size
from insanity_gui.wording.words import capital, piece_name

_UNIT, _MARGIN, _HEADER, _CAPTION = 60, 24, 70, 28
_STRIP = 500  # This many rows of pixels are cleared in one step.
_MOST_PIECES_AT_DOUBLE_SIZE = 40


class Picture:
    """A picture that is drawn in steps on the window's thread, and can then be encoded on any."""

    def __init__(self, puzzle: PuzzleSet, *, vector: bool) -> None:
        self._puzzle, self._is_vector = puzzle, vector
        self._image, self._svg_data = QImage(), b""

    def drawing(self) -> Iterator[None]:
        puzzle = self._puzzle
        width, height = (length * _UNIT for length in net_size(puzzle.shape.solid))
        cell = QRectF(_MARGIN, _MARGIN + _HEADER, width + _MARGIN, height + _CAPTION + _MARGIN)
        columns = min(len(puzzle), math.ceil(math.sqrt(len(puzzle) * cell.height() / cell.width())))
        size = QSize(
            round(max(480, cell.left() + columns * cell.width())),
            round(cell.top() + math.ceil(len(puzzle) / columns) * cell.height()),
        )
        if self._is_vector:
            buffer, svg = QBuffer(), QSvgGenerator()
            svg.setOutputDevice(buffer)
            svg.setSize(size)
            svg.setViewBox(QRect(0, 0, size.width(), size.height()))
            svg.setTitle("Instant Insanity")
            svg.setDescription("The pieces of a set, unfolded")
            yield from _paint(svg, puzzle, size, cell, columns)
            self._svg_data = bytes(buffer.data().data())
        else:
            ratio = 2 if len(puzzle) <= _MOST_PIECES_AT_DOUBLE_SIZE else 1
            self._image = QImage(size * ratio, QImage.Format.Format_RGB32)
            self._image.setDevicePixelRatio(ratio)
            yield from _paint(self._image, puzzle, size, cell, columns)

    def encoded(self) -> bytes:
        if self._is_vector:
            return self._svg_data
        buffer = QBuffer()
        if not QImageWriter(buffer, b"png").write(self._image):
            raise MemoryError("the picture could not be made")
        return bytes(buffer.data().data())


def _paint(
    device: QPaintDevice, puzzle: PuzzleSet, size: QSize, cell: QRectF, columns: int
) -> Iterator[None]:
    with QPainter(device) as painter:

        def write(text: str, x: float, y: float, pixels: int, *, bold: bool) -> None:
            font = QFont()
            font.setPixelSize(pixels)
            font.setBold(bold)
            painter.setFont(font)
            painter.setPen(QColor(LIGHT.text if bold else LIGHT.muted))
            max_width = size.width() - 2 * _MARGIN
            painter.drawText(
                round(x),
                round(y),
                painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, max_width),
            )

        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for top in range(0, size.height(), _STRIP):
            painter.fillRect(0, top, size.width(), _STRIP + 1, QColor("white"))
            yield
        write(puzzle.title or "Instant Insanity", _MARGIN, _MARGIN + 24, 26, bold=True)
        write(puzzle.credit, _MARGIN, _MARGIN + 48, 14, bold=False)
        for number, piece in enumerate(puzzle.pieces):
            row, column = divmod(number, columns)
            place = cell.translated(column * cell.width(), row * cell.height())
            write(
                capital(piece_name(puzzle, number)), place.left(), place.top() + 18, 16, bold=True
            )
            area = place.adjusted(0, _CAPTION, -_MARGIN, -_MARGIN)
            for face, box in net_boxes(puzzle.shape.solid, area).items():
                paint_flat(painter, look_of(puzzle, piece[face]), box)
            yield
