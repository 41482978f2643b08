"""What cannot be drawn as an outline on a face: a maker's own picture, or an emoji."""

from functools import lru_cache

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QColorSpace, QFont, QFontMetrics, QImage, QImageReader, QPainter

from insanity_gui.puzzle.palette import Colour

_SCREEN_PIXELS = 400  # A larger picture would be slow to draw, and coarse once shrunk to a face.
_MOST_PIXELS = 2048  # A picture from a set file may be this wide.
_EMOJI_PIXELS = 320


@lru_cache(maxsize=64)
def image_of(colour: Colour) -> QImage | None:
    """Return a colour's picture or emoji for the screen, or None if it has no such image."""
    image = full_image_of(colour)
    return None if image is None else shrunk(image, _SCREEN_PIXELS)


@lru_cache(maxsize=16)
def full_image_of(colour: Colour) -> QImage | None:
    """Return a colour's picture or emoji, or None if it has neither or the picture is damaged."""
    if colour.picture:
        buffer = QBuffer()
        buffer.setData(QByteArray(colour.picture))
        reader = QImageReader(buffer)
        is_small = 0 < max(reader.size().width(), reader.size().height()) <= _MOST_PIXELS
        if is_small and not (image := reader.read()).isNull():
            return in_srgb(image)
    return None if colour.symbol.isascii() else _emoji(colour.symbol)


def shrunk(image: QImage, pixels: int) -> QImage:
    """Return the image with its longer side at most this long."""
    if max(image.width(), image.height()) <= pixels:
        return image
    size = image.size().scaled(pixels, pixels, Qt.AspectRatioMode.KeepAspectRatio)
    smooth = Qt.TransformationMode.SmoothTransformation
    return image.scaled(size.expandedTo(QSize(1, 1)), mode=smooth)


def in_srgb(image: QImage) -> QImage:
    """Convert from the picture's own colour profile, which QPainter would ignore."""
    if not image.colorSpace().isValid():
        return image
    kind = QImage.Format.Format_ARGB32 if image.hasAlphaChannel() else QImage.Format.Format_RGB32
    return image.convertedToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb), kind)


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
