"""What a widget shows, as a PNG or SVG picture."""

from PySide6.QtCore import QBuffer, QPoint
from PySide6.QtGui import QColor, QImage, QImageWriter, QPaintDevice, QPainter, QRegion
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from insanity_gui.ui.kit.theme import theme_of

_PIXELS_TO_A_POINT = 2  # A picture stays sharp on a slide or a fine screen.


def image_of_view(view: QWidget) -> QImage:
    image = QImage(view.size() * _PIXELS_TO_A_POINT, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_PIXELS_TO_A_POINT)
    _draw(view, image)
    return image


def svg_of_view(view: QWidget, title: str) -> bytes:
    buffer, svg = QBuffer(), QSvgGenerator()
    svg.setOutputDevice(buffer)
    svg.setResolution(view.logicalDpiX())  # Otherwise the text would have another size.
    svg.setSize(view.size())
    svg.setViewBox(view.rect())
    svg.setTitle(title)
    svg.setDescription(view.accessibleName())
    _draw(view, svg)
    return bytes(buffer.data().data())


def as_png(image: QImage) -> bytes:
    """Encode an image, which may be done on any thread."""
    buffer = QBuffer()
    if not QImageWriter(buffer, b"png").write(image):
        raise MemoryError("the picture could not be made")
    return bytes(buffer.data().data())


def _draw(view: QWidget, device: QPaintDevice) -> None:
    with QPainter(device) as painter:
        painter.fillRect(view.rect(), QColor(theme_of(view).panel))
        view.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
