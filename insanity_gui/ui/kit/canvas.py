"""A widget that paints its own content, with antialiasing."""

from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget


class Canvas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def arrange(self) -> None:
        """Lay the content out again, whenever the size changes."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            self.draw(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
