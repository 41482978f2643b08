"""Reads a maker's picture from its file, and makes of it what a set stores."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QBuffer, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter, QTransform

from insanity_gui.language import tr
from insanity_gui.puzzle.errors import FileError
from insanity_gui.ui.kit.face_images import in_srgb, shrunk

MOST_ZOOM = 5.0
_STORED_PIXELS = 1000  # This is 500 to the inch on a face of 50 mm.
_SOURCE_PIXELS = 3000  # The rest is there to be zoomed into.
_JPEG_QUALITIES = (90, 80, 70)


def read_picture_file(name: str) -> QImage:
    """Read a picture upright and in sRGB. Raise `FileError` if it cannot be read."""
    reader = QImageReader(name)
    reader.setAutoTransform(True)  # A phone stores which way up it was held.
    # A drawing is enlarged as well as shrunk, because the size that it states is only nominal.
    is_drawing = reader.format().startsWith(b"svg")
    if is_drawing or max(reader.size().width(), reader.size().height()) > _SOURCE_PIXELS:
        keeping = Qt.AspectRatioMode.KeepAspectRatio
        size = reader.size().scaled(_SOURCE_PIXELS, _SOURCE_PIXELS, keeping)
        reader.setScaledSize(size.expandedTo(QSize(1, 1)))
    if (image := reader.read()).isNull():
        raise FileError(tr("The picture cannot be read: {cause}", cause=reader.errorString()))
    return in_srgb(image)


@dataclass(frozen=True)
class Crop:
    """The part of a picture that goes on a face."""

    source: QImage
    fills: bool = False
    zoom: float = 1.0
    offset: complex = 0j  # The part's centre is this many pixels from the picture's, as x + yj.

    @property
    def area(self) -> QRect:
        """Return the part, which is square if it fills the face or is zoomed far enough."""
        width, height = self.source.width(), self.source.height()
        side = max(1.0, (min(width, height) if self.fills else max(width, height)) / self.zoom)
        size = QSizeF(min(side, width), min(side, height))
        spare_x, spare_y = width - size.width(), height - size.height()
        left = min(max(0.0, spare_x / 2 + self.offset.real), spare_x)
        top = min(max(0.0, spare_y / 2 + self.offset.imag), spare_y)
        return QRectF(QPointF(left, top), size).toRect().intersected(self.source.rect())

    def moved(self, shares: complex) -> "Crop":
        """Slide the picture by these shares of the part's size, as far as it goes."""
        area = QRectF(self.area)
        centre = area.center() - QRectF(self.source.rect()).center()
        step = shares * max(area.width(), area.height())
        return replace(self, offset=complex(centre.x(), centre.y()) - step)

    def turned(self) -> "Crop":
        """Turn the picture a quarter turn clockwise, keeping the same part."""
        source = self.source.transformed(QTransform().rotate(90))
        return replace(self, source=source, offset=self.offset * 1j)

    def encoded(self, most_bytes: int) -> bytes:
        """Encode the part as sharply as so many bytes allow."""
        image = shrunk(self.source.copy(self.area), _STORED_PIXELS)
        is_opaque = _is_opaque(image)
        while True:
            for quality in _JPEG_QUALITIES if is_opaque else (None,):
                data = _encoded(image, quality)
                if len(data) <= most_bytes or max(image.width(), image.height()) < 32:
                    return data
            image = shrunk(image, int(max(image.width(), image.height()) * 0.85))


def _is_opaque(image: QImage) -> bool:
    """Look at the pixels, since many a photograph is saved with an alpha channel of no use."""
    plain = image.convertToFormat(QImage.Format.Format_RGB32)
    with_alpha = QImage.Format.Format_ARGB32
    return plain.convertToFormat(with_alpha) == image.convertToFormat(with_alpha)


def _encoded(image: QImage, jpeg_quality: int | None) -> bytes:
    """Encode only the pixels, without notes such as where a photograph was taken."""
    bare = QImage(image.size(), QImage.Format.Format_ARGB32)
    bare.fill(Qt.GlobalColor.transparent)
    with QPainter(bare) as painter:
        painter.drawImage(bare.rect(), image)
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png" if jpeg_quality is None else b"jpeg")
    if jpeg_quality:
        writer.setQuality(jpeg_quality)
    writer.write(bare)
    return bytes(buffer.data().data())
