from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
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


class ScrollingText(QScrollArea):
    """Wrapped text that scrolls if it must. With the focus, it then takes Up and Down."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        make_transparent(self)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.setObjectName("prose")
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(self.fontMetrics().lineSpacing() + 6)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().eventFilter(watched, event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            scrolling = event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
            if scrolling and self.verticalScrollBar().maximum():
                event.accept()
                return True
        return super().event(event)

    def sizeHint(self) -> QSize:
        text, margins = self.widget(), self.viewportMargins()
        width = self.width() - 14  # Always allow for the scroll bar, or once shown it would stay.
        height = text.heightForWidth(width - margins.left() - margins.right()) if text else 0
        return QSize(200, height + 2 + margins.top() + margins.bottom())

    def minimumSizeHint(self) -> QSize:
        return QSize(40, self.fontMetrics().lineSpacing())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()
