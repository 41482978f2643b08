"""Medals. The number of stars tells them apart, as well as the colour."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from insanity_gui.game.records import Medal
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.symbols import symbol_path

METALS = {Medal.GOLD: "#f5c235", Medal.SILVER: "#c9d1dc", Medal.BRONZE: "#d9955b"}
_STAR_CENTRES: dict[Medal, list[tuple[float, float]]] = {
    Medal.BRONZE: [(0, 0)],
    Medal.SILVER: [(-0.19, 0), (0.19, 0)],
    Medal.GOLD: [(0, -0.18), (-0.19, 0.12), (0.19, 0.12)],
}


def paint_medal(painter: QPainter, box: QRectF, medal: Medal) -> None:
    metal, size = QColor(METALS[medal]), box.width()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for shade, radius in ((metal.darker(150), 0.5), (metal, 0.45)):
        painter.setBrush(shade)
        painter.drawEllipse(box.center(), size * radius, size * radius)
    scale = size / (150 if medal == Medal.BRONZE else 210)
    for x, y in _STAR_CENTRES[medal]:
        painter.save()
        painter.translate(box.center() + QPointF(x, y) * size)
        painter.scale(scale, scale)
        painter.fillPath(symbol_path("star"), metal.darker(400))
        painter.restore()
    painter.restore()


def paint_stars(painter: QPainter, centre: QPointF, size: float, medal: Medal) -> None:
    """Paint a medal's stars in a row, each of this size."""
    for index in range(medal):
        painter.save()
        painter.translate(centre + QPointF((index - (medal - 1) / 2) * size, 0))
        painter.scale(size / 62, size / 62)
        painter.fillPath(symbol_path("star"), QColor(METALS[medal]).darker(400))
        painter.restore()


def paint_seal(painter: QPainter, box: QRectF, ink: str, paper: str) -> None:
    """Paint the seal of a proved win, which is a toothed disc with a tick."""
    centre, size = box.center(), box.width()
    rim = [
        centre + QLineF.fromPolar(size * (0.42 if corner % 2 else 0.5), corner * 15).p2()
        for corner in range(24)
    ]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink))
    painter.drawPolygon(rim)
    painter.setPen(round_pen(paper, size / 9))
    tick = ((-0.19, 0.02), (-0.05, 0.16), (0.2, -0.15))
    painter.drawPolyline([centre + QPointF(x, y) * size for x, y in tick])
    painter.restore()


class MedalView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._medal: Medal | None = None

    def show_medal(self, medal: Medal | None) -> None:
        self._medal = medal
        self.setVisible(medal is not None)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * (self.fontMetrics().height() * 2 + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._medal:
            with QPainter(self) as painter:
                box = QRectF(2, 1, self.height() - 2, self.height() - 2)
                paint_medal(painter, box, self._medal)
