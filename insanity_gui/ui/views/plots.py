"""What the pyqtgraph views share. Importing pyqtgraph is slow, so they are imported when shown."""

from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame

# isort: split
# After PySide6, so that pyqtgraph uses it.
from pyqtgraph import GraphicsObject, PlotWidget


class Plot(PlotWidget):  # type: ignore[misc]
    """A plot with a transparent background, and without pyqtgraph's menu, buttons or zoom."""

    def __init__(self) -> None:
        super().__init__(background=None, enableMenu=False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("Plot { background: transparent }")
        self.getPlotItem().hideButtons()
        self.getPlotItem().setMouseEnabled(x=False, y=False)


class _Drawing(GraphicsObject):  # type: ignore[misc]
    def __init__(self, view: "PixelPlot") -> None:
        super().__init__()
        self._view = view

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, 1e5, 1e5)

    def paint(self, painter: QPainter, *_: object) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._view.draw(painter)


class PixelPlot(Plot):
    """A plot in which one unit is one pixel, so that labels keep their size."""

    _drawing: _Drawing | None = None

    def __init__(self) -> None:
        super().__init__()
        plot = self.getPlotItem()
        for axis in ("left", "bottom"):
            plot.hideAxis(axis)
        plot.layout.setContentsMargins(0, 0, 0, 0)
        plot.invertY()
        self._drawing = _Drawing(self)
        plot.addItem(self._drawing, ignoreBounds=True)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def arrange(self) -> None:
        """Lay the content out again, whenever the size changes."""

    def redraw(self) -> None:
        if self._drawing:
            self._drawing.update()

    def resizeEvent(self, event: QEvent | None) -> None:
        super().resizeEvent(event)
        if self._drawing:  # pyqtgraph resizes while it is being made.
            self.getPlotItem().setRange(QRectF(self.rect()), padding=0)
            self.arrange()
