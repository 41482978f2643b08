"""Keeps parts of a view as pictures, so that a frame draws only what has changed."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

_MOST_KEPT = 64


class Pictures:
    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, QPixmap]] = {}

    def paint(
        self,
        painter: QPainter,
        name: Hashable,
        depends_on: object,
        area: QRectF,
        draw: Callable[[QPainter], object],
    ) -> None:
        """Paint a kept picture, and `draw` it anew if `depends_on`, its whole content, changes."""
        box, ratio = area.toAlignedRect(), painter.device().devicePixelRatio()
        key, kept = (depends_on, box, ratio), self._kept.pop(name, None)
        if kept is None or kept[0] != key:
            pixmap = QPixmap(box.size() * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as own:
                own.setRenderHints(painter.renderHints())
                own.translate(-box.topLeft())
                draw(own)
            kept = key, pixmap
        self._kept[name] = kept
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        painter.drawPixmap(box.topLeft(), kept[1])
