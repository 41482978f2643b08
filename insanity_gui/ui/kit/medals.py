"""Medals. The number of stars tells them apart, as well as the colour."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from insanity_gui.game.records import Medal
from insanity_gui.ui.kit.symbols import symbol_path

_METALS = {Medal.GOLD: "#f5c235", Medal.SILVER: "#c9d1dc", Medal.BRONZE: "#d9955b"}
_STAR_CENTRES: dict[Medal, list[tuple[float, float]]] = {
    Medal.BRONZE: [(0, 0)],
    Medal.SILVER: [(-0.19, 0), (0.19, 0)],
    Medal.GOLD: [(0, -0.18), (-0.19, 0.12), (0.19, 0.12)],
}


def paint_medal(painter: QPainter, box: QRectF, medal: Medal) -> None:
    metal, size = QColor(_METALS[medal]), box.width()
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
                paint_medal(painter, QRectF(self.rect()).adjusted(2, 1, 0, -1), self._medal)
