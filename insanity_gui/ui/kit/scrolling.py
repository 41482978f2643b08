from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QScrollArea, QWidget


def type_scale(widget: QWidget) -> float:
    """Return how much larger the widget's font is than the one the layouts were made for."""
    return max(1.0, widget.fontInfo().pixelSize() / 14)


def scrolling(pages: QWidget) -> QScrollArea:
    """Wrap the screens so that they scroll rather than clip, as with a large font."""
    area = QScrollArea(widgetResizable=True)
    make_transparent(area)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(pages)
    pages.setAutoFillBackground(False)
    return area


def make_transparent(area: QAbstractScrollArea) -> None:
    """Let the background show through a scroll area.

    Asking for Qt's own viewport would cost the start 20 ms, as PySide loads every widget class.
    """
    area.setViewport(QWidget())
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.viewport().setAutoFillBackground(False)
