"""A pyqtgraph plot in the theme. Importing pyqtgraph is slow, so this is imported when shown."""

from PySide6.QtWidgets import QFrame

# isort: split
# After PySide6, so that pyqtgraph uses it.
from pyqtgraph import PlotWidget


class Plot(PlotWidget):  # type: ignore[misc]
    """A plot with a transparent background, and without pyqtgraph's menu, buttons or zoom."""

    def __init__(self) -> None:
        super().__init__(background=None, enableMenu=False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("Plot { background: transparent }")
        self.getPlotItem().hideButtons()
        self.getPlotItem().setMouseEnabled(x=False, y=False)
