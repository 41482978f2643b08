"""Nets with each cube's three pairs of opposite faces beside them."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from insanity_gui.language import tr_later
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.stickers import paint_flat
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.views.nets.nets_view import NetsView
from insanity_gui.ui.views.scene import Scene

# Translators: This goes beside two opposite faces of a cube. Room is tight.
_CAPTION = tr_later("opposite", context="faces")


class PairedNets(NetsView):
    lit = Signal(object)  # The signal gives the faces of the pair under the pointer.

    def __init__(self, scene: Scene, cell_width: int) -> None:
        super().__init__(scene, cell_width)
        self._hovered_pair: CubePair | None = None

    def net_area(self, cell: QRectF) -> QRectF:
        return cell.adjusted(0, 0, -self._pairs_width(), 0)

    def paint_cell(self, painter: QPainter, piece: int, cell: QRectF) -> None:
        super().paint_cell(painter, piece, cell)
        for pair in range(3):
            self._paint_pair(painter, piece, pair, self._pair_box(cell, pair))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._light(self._pair_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._light(None)

    def _light(self, pair: CubePair | None) -> None:
        if pair != self._hovered_pair:
            self._hovered_pair = pair
            self.lit.emit(self.scene.faces_of(pair) if pair else frozenset())

    def _pairs_width(self) -> float:
        return self.fontMetrics().horizontalAdvance(_CAPTION()) + self.fontMetrics().height() * 4.6

    def _pair_box(self, cell: QRectF, pair: int) -> QRectF:
        height = min(self.fontMetrics().height() * 2.1, (cell.height() - 14) / 3)
        top = cell.center().y() - 2 + (pair - 1.5) * height
        return QRectF(
            cell.right() - self._pairs_width(), top + 1, self._pairs_width() - 9, height - 2
        )

    def _pair_at(self, pixel: QPointF) -> CubePair | None:
        if (cube := self.piece_at(pixel)) is None:
            return None
        boxes = (self._pair_box(self.cell_of(cube), pair) for pair in range(3))
        return next((CubePair(cube, n) for n, box in enumerate(boxes) if box.contains(pixel)), None)

    def _paint_pair(self, painter: QPainter, cube: int, pair: int, box: QRectF) -> None:
        scene, theme = self.scene, theme_of(self)
        painter.setPen(round_pen(theme.line, 1))
        painter.setBrush(QColor(theme.panel))
        painter.drawRoundedRect(box, 6, 6)
        size = min(box.height() - 6, self.fontMetrics().height() * 1.35)
        for index, face in enumerate(scene.puzzle.shape.pairs[pair]):
            at = QRectF(
                box.left() + 4 + index * (size + 1), box.center().y() - size / 2, size, size
            )
            paint_flat(painter, scene.look(cube, face), at, lit=(cube, face) in scene.lit)
        painter.setFont(sized(self.font(), 0.85))
        painter.setPen(QColor(theme.muted))
        painter.drawText(
            box.adjusted(2 * size + 9, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, _CAPTION()
        )
