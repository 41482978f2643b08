"""Room for the screens, which grows with the system's font."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget


def type_scale(widget: QWidget) -> float:
    return max(1.0, widget.fontMetrics().height() / 17)


def scrolling(pages: QWidget) -> QScrollArea:
    """With a large font in a small window, the screens scroll rather than clip."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(pages)
    area.viewport().setAutoFillBackground(False)
    pages.setAutoFillBackground(False)
    pages.setMinimumSize(QSize(1000, 570) * type_scale(pages))
    return area
