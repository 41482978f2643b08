import itertools
import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRectF, Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

CENTRED = Qt.AlignmentFlag.AlignCenter
_DEEPEST_LAYOUT = 5
STRETCH = None  # In a row or column, this takes up the spare room.


def row(*items: QWidget | QLayout | None, spacing: int = 8) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, spacing)


def column(*items: QWidget | QLayout | None, spacing: int = 8) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, spacing)


def _filled(
    layout: QBoxLayout, items: Sequence[QWidget | QLayout | None], spacing: int
) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def finish_layouts() -> None:
    """Lay out whatever has changed now. Qt may otherwise paint when it is only part of the way."""
    for _ in range(_DEEPEST_LAYOUT):  # Each layout that changes asks the one round it to follow.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def order_tabs(owner: QWidget) -> list[QWidget]:
    """Make Tab follow the layout, not the order in which widgets were made. Return its stops."""

    def widgets_in(layout: QLayout | None) -> Iterator[QWidget]:
        if layout is None:
            return
        for index in range(layout.count()):
            item = layout.itemAt(index)
            if item is None:
                continue
            if widget := item.widget():
                yield widget
                yield from widgets_in(widget.layout())
            else:
                yield from widgets_in(item.layout())

    stops = [w for w in widgets_in(owner.layout()) if w.focusPolicy() & Qt.FocusPolicy.TabFocus]
    for before, after in itertools.pairwise(stops):
        QWidget.setTabOrder(before, after)
    return stops


def square(centre: QPointF, size: float) -> QRectF:
    return QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)


def tiles(area: QRectF, count: int, across: int, gap: float) -> list[QRectF]:
    """Divide an area into `count` equal boxes, in rows of `across`."""
    x_step = (area.width() + gap) / across
    y_step = (area.height() + gap) / math.ceil(count / across)
    tile = QRectF(area.left(), area.top(), x_step - gap, y_step - gap)
    return [tile.translated(n % across * x_step, n // across * y_step) for n in range(count)]
