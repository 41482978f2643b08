"""Rows, columns and grids."""

import itertools
import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QVBoxLayout,
    QWidget,
)

CENTRED = Qt.AlignmentFlag.AlignCenter
STRETCH = None  # in a row or column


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


def order_tabs(owner: QWidget) -> None:
    """Tab follows the layout, and not the order in which widgets were made."""

    def within(layout: QLayout | None) -> Iterator[QWidget]:
        for item in filter(None, map(layout.itemAt, range(layout.count())) if layout else ()):
            if widget := item.widget():
                yield widget
            yield from within(widget.layout() if widget else item.layout())

    stops = [
        stop for stop in within(owner.layout()) if stop.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]
    for before, after in itertools.pairwise(stops):
        QWidget.setTabOrder(before, after)


def tiles(area: QRectF, count: int, across: int, gap: float) -> list[QRectF]:
    wide = (area.width() + gap) / across
    high = (area.height() + gap) / math.ceil(count / across)
    tile = QRectF(area.left(), area.top(), wide - gap, high - gap)
    return [tile.translated(n % across * wide, n // across * high) for n in range(count)]
