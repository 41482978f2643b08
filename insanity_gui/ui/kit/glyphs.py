"""Arrows, and buttons that paint their own icon so that it follows the theme and the scale."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QPen, QPolygonF

from insanity_gui.ui.kit.theme import faded, sized
from insanity_gui.ui.kit.widgets import ActionButton


def round_pen(colour: QColor | str, width: float) -> QPen:
    style, cap, join = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(QColor(colour), width, style, cap, join)


def paint_arrow(
    painter: QPainter,
    points: Sequence[QPointF],
    colour: QColor | str,
    width: float,
    outline: QColor | str | None = None,
) -> None:
    """Draw a line through the points, with a head at the last."""
    step = QLineF(points[-2], points[-1]).unitVector()
    along = QPointF(step.dx(), step.dy()) * width
    across = QPointF(-along.y(), along.x()) * 1.5
    base = points[-1] - along * 0.4
    head = QPolygonF([base + along * 2.3, base + across, base - across])

    def paint_layer(paint: QColor | str, extra_width: float) -> None:
        painter.setPen(round_pen(paint, width + extra_width))
        painter.drawPolyline(list(points))
        painter.setPen(round_pen(paint, width * 0.2 + extra_width))
        painter.setBrush(QColor(paint))
        painter.drawPolygon(head)

    if outline is not None:
        paint_layer(outline, width * 0.55)
    paint_layer(colour, 0)


def _arc(x_radius: float, y_radius: float, start: float, end: float) -> list[QPointF]:
    angles = (math.radians(start + (end - start) * step / 16) for step in range(17))
    return [QPointF(x_radius * math.cos(angle), y_radius * math.sin(angle)) for angle in angles]


_ARROWS = {
    "SPIN_LEFT": _arc(9, 4.5, -70, 115),
    "SPIN_RIGHT": _arc(9, 4.5, 250, 65),
    "TIP_FORWARD": _arc(4.5, 9, -20, -205),
    "TIP_BACK": _arc(4.5, 9, 20, 205),
    "ROLL_LEFT": _arc(7, 7, 100, -165),
    "ROLL_RIGHT": _arc(7, 7, 80, 345),
    "aside": [QPointF(-1, 2), QPointF(6, 2)],
}


class GlyphButton(ActionButton):
    """A button with the arrow that `glyph` names, or else with that text over a two-way arrow."""

    def __init__(self, action: QAction, glyph: str) -> None:
        super().__init__(action, "", compact=True)
        self._glyph = glyph
        self.setFixedSize(33, 32)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colour = self.palette().buttonText().color()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            if self._glyph in _ARROWS:
                paint_arrow(painter, _ARROWS[self._glyph], colour, 2.1)
            else:
                for end in (-6, 6):
                    paint_arrow(painter, [QPointF(0, 7), QPointF(end, 7)], colour, 1.6)
                font = sized(self.font(), 1, bold=True)
                font.setPixelSize(11)
                painter.setFont(font)
                painter.drawText(
                    QRectF(-16, -13, 32, 16), Qt.AlignmentFlag.AlignCenter, self._glyph
                )
            if self._glyph == "aside":
                painter.setPen(round_pen(colour, 1.4))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                for top in (-8.5, -1.5):
                    painter.drawRoundedRect(QRectF(-10, top, 6.5, 7), 1, 1)
                painter.drawLine(QPointF(-11, 9), QPointF(11, 9))


def paint_pointer(painter: QPainter, tip: QPointF) -> None:
    painter.setPen(round_pen("#14172b", 2))
    painter.setBrush(faded("white", 0.55))
    painter.drawEllipse(tip, 15, 15)
    painter.setBrush(QColor("white"))
    outline = ((0, 0), (0, 30), (7, 23), (12, 35), (18, 32), (13, 21), (22, 21))
    painter.drawPolygon([tip + QPointF(x, y) for x, y in outline])
