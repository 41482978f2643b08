"""The symbols that go with colours, as paths about the origin that fit a 100-unit face."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QPainterPath,
    QPainterPathStroker,
    QPolygonF,
    QTransform,
)

_FINENESS = 3


@lru_cache(maxsize=4096)
def symbol_path(symbol: str) -> QPainterPath:
    """Return the outline of a named symbol, or else of the text itself."""
    return _PATH_MAKERS[symbol]() if symbol in _PATH_MAKERS else _text(symbol)


def symbol_outlines(symbol: str) -> list[list[tuple[float, float]]]:
    """Return a symbol as fine polygons that do not cross, of which an inner one is a hole."""
    # Qt flattens curves to about half a unit, so it is given a larger copy.
    large = QTransform().scale(_FINENESS, _FINENESS).map(symbol_path(symbol)).simplified()
    return [
        [(point.x() / _FINENESS, point.y() / _FINENESS) for point in polygon.toList()]
        for polygon in large.toSubpathPolygons()
    ]


def has_glyphs(symbol: str) -> bool:
    """Return whether some font on this computer can draw the symbol."""
    metrics = QFontMetrics(QFont())
    return all(metrics.inFontUcs4(ord(letter)) for letter in symbol[:1])


def _text(text: str) -> QPainterPath:
    # Text that no font has is shown by its code points, since one empty box looks like another.
    if not has_glyphs(text):
        text = " ".join(f"{ord(letter):X}" for letter in text)
    font = QFont()
    font.setPixelSize(64)
    font.setBold(True)
    path = QPainterPath()
    path.addText(0, 0, font, text)
    box = path.boundingRect()
    scale = min(1.0, 68 / max(box.width(), 1), 56 / max(box.height(), 1))
    return QTransform().scale(scale, scale).map(path.translated(-box.center()))


def _polygon(*points: tuple[float, float], rounding: float = 5) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
    path.closeSubpath()
    stroker = QPainterPathStroker()
    stroker.setWidth(rounding)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return path.united(stroker.createStroke(path))


def _radial(radii: Sequence[float], drop: float = 0) -> QPainterPath:
    steps = ((math.tau * index / len(radii), radius) for index, radius in enumerate(radii))
    return _polygon(*((r * math.sin(angle), drop - r * math.cos(angle)) for angle, r in steps))


def _disc(radius: float, x: float = 0, y: float = 0) -> QPainterPath:
    path = QPainterPath()
    # Use a fine polygon, because Qt flattens curves coarsely when it unites paths.
    angles = (math.tau * step / 40 for step in range(41))
    path.addPolygon([QPointF(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles])
    return path


def _bar(width: float, height: float, y: float = 0, angle: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(-width / 2, y - height / 2, width, height), 4, 4)
    return QTransform().rotate(angle).map(path)


def _heart() -> QPainterPath:
    path = QPainterPath(QPointF(0, 28))
    path.cubicTo(-52, -8, -18, -42, 0, -14)
    path.cubicTo(18, -42, 52, -8, 0, 28)
    return path


def _stem() -> QPainterPath:
    return _polygon((0, 2), (8, 28), (-8, 28), rounding=3)


_PATH_MAKERS: dict[str, Callable[[], QPainterPath]] = {
    "circle": lambda: _disc(24),
    "plus": lambda: _bar(58, 18) + _bar(18, 58),
    "triangle": lambda: _radial([30] * 3, drop=6),
    "star": lambda: _radial([31, 13.5] * 5, drop=2),
    "diamond": lambda: _radial([29, 22] * 2),
    "square": lambda: _bar(44, 44),
    "heart": _heart,
    "moon": lambda: _disc(27, 2) - _disc(22, 15, -8),
    "club": lambda: _disc(14, 0, -15) + _disc(14, -15, 6) + _disc(14, 15, 6) + _disc(8) + _stem(),
    "spade": lambda: QTransform(0.92, 0, 0, -0.88, 0, -6).map(_heart()) + _stem(),
    "ring": lambda: _disc(27) - _disc(15),
    "cross": lambda: _bar(64, 13, angle=45) + _bar(64, 13, angle=-45),
    "bolt": lambda: _polygon((8, -30), (-18, 5), (-2, 5), (-8, 30), (18, -6), (2, -6), rounding=3),
    "drop": lambda: _disc(20, 0, 9) + _polygon((0, -29), (15, 0), (-15, 0)),
    "hexagon": lambda: _radial([26] * 6) - _disc(7),
    "bars": lambda: _bar(52, 14, -12) + _bar(52, 14, 12),
    "wildcard": lambda: _bar(60, 10, angle=90) + _bar(60, 10, angle=30) + _bar(60, 10, angle=-30),
}
