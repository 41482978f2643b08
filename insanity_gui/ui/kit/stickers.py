"""Draws one coloured face. The stack, the nets and the grid all use this."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
    QTransform,
)

from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.ui.kit.display import display
from insanity_gui.ui.kit.face_images import image_of
from insanity_gui.ui.kit.symbols import symbol_path
from insanity_gui.ui.kit.theme import faded, luminance, mix

_WILDCARD, _BLANK = Colour("Wild", "#e9e4f7", "wildcard"), Colour("Blank", "#80869f", "")
_INK, _PAPER, _GOLD = QColor("#14172b"), QColor("#ffffff"), QColor("#ffe27a")
_EDGE = QPen(QColor(128, 134, 160, 110), 1.5)
_BLANK_EDGE = QPen(QColor(_BLANK.paint), 2.5, Qt.PenStyle.DashLine)
_RADIUS = 15
_LIGHT_LEVELS = 40  # Lighting is rounded to this many levels, so that brushes can be cached.


def look_of(puzzle: PuzzleSet, colour: int) -> Colour:
    if colour < 0:
        return _WILDCARD if colour == WILD else _BLANK
    return display.looks(puzzle.palette)[colour]


def paint_sticker(
    painter: QPainter,
    colour: Colour,
    width: float = 100,
    height: float = 100,
    *,
    light: float = 1.0,
    angle: float = 0.0,
    clash: bool = False,
    lit: bool = False,
) -> None:
    """Paint about the origin, in units in which a cube's face is 100 wide.

    `angle` turns the symbol and the badge, so that they can stay upright.
    """
    box = QRectF(-width / 2, -height / 2, width, height)
    fill, ink = _brushes(colour, round(light * _LIGHT_LEVELS))
    painter.setPen(_EDGE if colour.symbol else _BLANK_EDGE)
    painter.setBrush(fill)
    painter.drawRoundedRect(box, _RADIUS, _RADIUS)
    cover = image_of(colour) if colour.fills else None
    if cover is not None:
        _paint_cover(painter, cover, box, angle, light)
    if clash or lit:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        rings = ((_INK, 13), (_GOLD, 8)) if lit else ((_INK, 8), (_PAPER, 5))
        for ring, thickness in rings:
            painter.setPen(QPen(ring, thickness))
            painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), _RADIUS - 1, _RADIUS - 1)
    transform = painter.transform()
    size = min(width, height, 100) / 100
    painter.setTransform(QTransform().rotate(angle).scale(size, size) * transform)
    if cover is None:
        paint_symbol(painter, colour, ink, image_of(colour))
    if clash:
        _paint_badge(painter, QPointF(width / size / 2 - 14, 14 - height / size / 2))
    painter.setTransform(transform)


def _paint_cover(painter: QPainter, image: QImage, box: QRectF, angle: float, light: float) -> None:
    """Cover a sticker with a picture, and shade it."""
    scale = max(box.width(), box.height()) / min(image.width(), image.height())
    placing = QTransform().rotate(angle).scale(scale, scale)
    brush = QBrush(image)
    brush.setTransform(placing.translate(-image.width() / 2, -image.height() / 2))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for layer in (brush, QBrush(faded(_INK, max(0.0, 1 - light)))):
        painter.setBrush(layer)
        painter.drawRoundedRect(box, _RADIUS, _RADIUS)


def paint_symbol(
    painter: QPainter, colour: Colour, ink: QBrush | QColor, image: QImage | None
) -> None:
    """Paint a colour's image, or else its outline, about the origin, for a face 100 wide."""
    if image is None:
        painter.fillPath(symbol_path(colour.symbol), ink)
        return
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(image_box(image), image)


def image_box(image: QImage, *, fills: bool = False) -> QRectF:
    """Fit an image on a face, leaving a border of the colour's paint unless it `fills`."""
    side = 100 if fills else 76
    size = QSizeF(image.size()).scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
    box = QRectF(QPointF(), size)
    return box.translated(-box.center())


def paint_flat(
    painter: QPainter, colour: Colour, box: QRectF, *, clash: bool = False, lit: bool = False
) -> None:
    scale = min(box.width(), box.height()) / 100
    painter.save()
    painter.translate(box.center())
    painter.scale(scale, scale)
    paint_sticker(painter, colour, box.width() / scale, box.height() / scale, clash=clash, lit=lit)
    painter.restore()


def paint_tile(
    painter: QPainter, colour: Colour, box: QRectF, *, clash: bool = False, lit: bool = False
) -> None:
    """Paint a square sticker from a cache, for a view that draws hundreds in a frame."""
    ratio = painter.device().devicePixelRatio()
    pixels = max(1, round(box.width() * ratio))
    pixmap = _tile(colour, pixels, clash, lit)
    # The tile lies on whole pixels, since scaling it would drop or repeat a line of them.
    corner = (box.center() * ratio - QPointF(pixels, pixels) / 2).toPoint()
    target = QRectF(corner.toPointF() / ratio, QSizeF(pixels, pixels) / ratio)
    painter.drawPixmap(target, pixmap, QRectF(pixmap.rect()))


@lru_cache(maxsize=512)
def _tile(colour: Colour, pixels: int, clash: bool, lit: bool) -> QPixmap:
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    inset = pixels * (0.05 if clash or lit else 0.02)  # Leave room for a ring.
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box = QRectF(pixmap.rect()).adjusted(inset, inset, -inset, -inset)
        paint_flat(painter, colour, box, clash=clash, lit=lit)
    return pixmap


def _paint_badge(painter: QPainter, centre: QPointF) -> None:
    painter.setPen(QPen(_PAPER, 3))
    painter.setBrush(_INK)
    painter.drawEllipse(centre, 15, 15)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_PAPER)
    painter.drawRect(QRectF(centre.x() - 2.4, centre.y() - 9.5, 4.8, 11.5))
    painter.drawEllipse(centre + QPointF(0, 7), 2.8, 2.8)


@lru_cache(maxsize=2048)
def _brushes(colour: Colour, light_level: int) -> tuple[QBrush, QBrush]:
    def shaded(paint: QColor | str) -> QColor:
        return mix(paint, "#090b18", max(0.0, 1 - light_level / _LIGHT_LEVELS))

    paint = QColor(colour.paint)
    fill = QLinearGradient(-50, -50, 50, 50)
    if colour == _BLANK:
        return QBrush(faded(paint, 0.22)), QBrush()
    if colour == _WILDCARD:
        for step in range(7):
            fill.setColorAt(step / 6, shaded(QColor.fromHslF(step % 6 / 6, 0.9, 0.82)))
    else:
        fill.setColorAt(0, shaded(mix(paint, _PAPER, 0.16)))
        fill.setColorAt(1, shaded(mix(paint, _INK, 0.1)))
    bright = luminance(paint) > 0.27
    return QBrush(fill), QBrush(shaded(mix(paint, "#000000", 0.8) if bright else _PAPER))
