"""Scroll areas."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QScrollArea, QWidget


def type_scale(widget: QWidget) -> float:
    """How much larger the widget's font is than the one that the layouts were made for."""
    return max(1.0, widget.fontInfo().pixelSize() / 14)


def scrolling(pages: QWidget) -> QScrollArea:
    """With a large font in a small window, the screens scroll rather than clip."""
    area = QScrollArea(widgetResizable=True)
    make_transparent(area)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(pages)
    pages.setAutoFillBackground(False)
    return area


def make_transparent(area: QAbstractScrollArea) -> None:
    """Let the background show. Asking for Qt's own viewport would cost the start 20 ms, since
    PySide loads every widget class to find out what it is."""
    area.setViewport(QWidget())
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.viewport().setAutoFillBackground(False)
