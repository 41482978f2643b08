"""What cannot be drawn as an outline on a face: a maker's own picture, or an emoji."""

from functools import lru_cache

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColorSpace,
    QFont,
    QFontMetrics,
    QImage,
    QImageReader,
    QImageWriter,
    QPainter,
)

from insanity_gui.puzzle.errors import FileError
from insanity_gui.puzzle.palette import Colour

_PIXELS = 400  # A stored picture is this wide, which is 400 to the inch on a cube of 25 mm.
_MOST_PIXELS = 2048  # A picture from a set file may be this wide.
_MOST_BYTES = 68_000  # Eight pictures of this size fit in a set.
_EMOJI_PIXELS = 160


@lru_cache(maxsize=64)
def image_of(colour: Colour) -> QImage | None:
    """Return a colour's picture or emoji, or None if it has neither or the picture is damaged."""
    if colour.picture:
        buffer = QBuffer()
        buffer.setData(QByteArray(colour.picture))
        reader = QImageReader(buffer)
        is_small = 0 < max(reader.size().width(), reader.size().height()) <= _MOST_PIXELS
        if is_small and not (image := reader.read()).isNull():
            return _in_srgb(image)
    return None if colour.symbol.isascii() else _emoji(colour.symbol)


def picture_from(name: str) -> bytes:
    """Read a picture file at the size that a face needs, in sRGB. Raises `FileError`."""
    reader = QImageReader(name)
    reader.setAutoTransform(True)  # A phone stores which way up it was held.
    # A drawing is enlarged as well as shrunk, because the size that it states is only nominal.
    is_drawing = reader.format().startsWith(b"svg")
    if is_drawing or max(reader.size().width(), reader.size().height()) > _PIXELS:
        size = reader.size().scaled(_PIXELS, _PIXELS, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(size.expandedTo(QSize(1, 1)))
    if (image := reader.read()).isNull():
        raise FileError(f"The picture cannot be read: {reader.errorString().lower()}.")
    image = _in_srgb(image)
    while len(data := _encoded(image)) > _MOST_BYTES:
        image = image.scaled(
            image.size() * 0.8,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
    return data


def _in_srgb(image: QImage) -> QImage:
    """Convert from the picture's own colour profile, which QPainter would ignore."""
    if not image.colorSpace().isValid():
        return image
    kind = QImage.Format.Format_ARGB32 if image.hasAlphaChannel() else QImage.Format.Format_RGB32
    return image.convertedToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb), kind)


def _encoded(image: QImage) -> bytes:
    """Encode only the pixels, without notes such as where a photograph was taken."""
    bare = QImage(image.size(), QImage.Format.Format_ARGB32)
    bare.fill(Qt.GlobalColor.transparent)
    with QPainter(bare) as painter:
        painter.drawImage(bare.rect(), image)
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png" if image.hasAlphaChannel() else b"jpeg")
    if not image.hasAlphaChannel():
        writer.setQuality(90)
    writer.write(bare)
    return bytes(buffer.data().data())


def _emoji(text: str) -> QImage | None:
    """Draw the text with a black pen, and return the image if any of it has a colour of its own.

    Looking for an empty outline will not do: once Qt has asked a font of bitmaps for an outline,
    it draws that font's other glyphs blank.
    """
    image = QImage(QSize(_EMOJI_PIXELS, _EMOJI_PIXELS), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    font = QFont()
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    font.setPixelSize(round(_EMOJI_PIXELS * 0.72))
    scale = min(1.0, _EMOJI_PIXELS / max(1, QFontMetrics(font).horizontalAdvance(text)))
    font.setPixelSize(int(font.pixelSize() * scale))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setFont(font)
        painter.setPen(Qt.GlobalColor.black)
        painter.drawText(QRectF(image.rect()), Qt.AlignmentFlag.AlignCenter, text)
    without_alpha = image.convertToFormat(QImage.Format.Format_RGB888)
    return image if any(without_alpha.constBits()) else None
