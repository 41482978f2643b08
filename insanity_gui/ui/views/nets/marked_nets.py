"""Nets with a chip (a small button) for each of a cube's three pairs, to show its pencil mark."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from insanity_gui.puzzle.notes import Mark
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.stickers import paint_flat
from insanity_gui.ui.kit.theme import faded, sized, theme_of
from insanity_gui.ui.views.marks import click_steps, mark_pen, paint_flag
from insanity_gui.ui.views.nets.nets_view import NetsView
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording.marks import MARK_NAMES


class MarkedNets(NetsView):
    pair_clicked = Signal(int, int, int)  # cube, pair, steps round the marks
    lit = Signal(object)  # the faces of the pair under the pointer

    def __init__(self, scene: Scene, cell_width: int | None = None) -> None:
        super().__init__(scene, cell_width)
        self.with_pairs = False
        self.empty_text = "mark…"
        self._hovered_pair: CubePair | None = None

    def net_area(self, cell: QRectF) -> QRectF:
        return cell.adjusted(0, 0, -self._chip_width(), 0)

    def chip_of(self, cube: int, pair: int) -> QRectF:
        return self._chip(self.cell_of(cube), pair)

    def paint_cell(self, painter: QPainter, piece: int, cell: QRectF) -> None:
        super().paint_cell(painter, piece, cell)
        boxes = self.face_boxes(cell)
        for slot, box in boxes.items():
            pair = self.scene.face_in(piece, slot) // 2
            if self.scene.marks.get(CubePair(piece, pair)) == Mark.HIDDEN:
                self._strike_out(painter, box)
        if self._chip_width():
            for pair in range(3):
                self._paint_chip(painter, piece, pair, self._chip(cell, pair))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if found := self._pair_at(event.position()):
            self.pair_clicked.emit(found.piece, found.pair, click_steps(event))
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._light(self._pair_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._light(None)

    def _light(self, pair: CubePair | None) -> None:
        if pair != self._hovered_pair:
            self._hovered_pair = pair
            self.lit.emit(self.scene.faces_of(pair) if pair else frozenset())

    def _chip_width(self) -> float:
        if not (self.with_pairs and self.scene.puzzle.shape.has_pairs):
            return 0
        return (
            self.fontMetrics().horizontalAdvance("front-back") + self.fontMetrics().height() * 4.2
        )

    def _chip(self, cell: QRectF, pair: int) -> QRectF:
        height = min(self.fontMetrics().height() * 2.1, (cell.height() - 14) / 3)
        top = cell.center().y() - 2 + (pair - 1.5) * height
        return QRectF(
            cell.right() - self._chip_width(), top + 1, self._chip_width() - 9, height - 2
        )

    def _pair_at(self, pixel: QPointF) -> CubePair | None:
        if (cube := self.piece_at(pixel)) is None or not self._chip_width():
            return None
        for pair in range(3):
            if self.chip_of(cube, pair).contains(pixel):
                return CubePair(cube, pair)
        return None

    def _strike_out(self, painter: QPainter, box: QRectF) -> None:
        theme = theme_of(self)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(theme.card, 0.5))
        painter.drawRoundedRect(box, box.width() * 0.15, box.width() * 0.15)
        painter.setPen(round_pen(theme.text, 1.5))
        painter.drawLine(box.bottomLeft() + QPointF(3, -3), box.topRight() + QPointF(-3, 3))

    def _paint_chip(self, painter: QPainter, cube: int, pair: int, chip: QRectF) -> None:
        scene = self.scene
        theme = theme_of(self)
        mark = scene.marks.get(CubePair(cube, pair))
        flagged = (cube, pair) in scene.flagged
        supposed = (cube, pair) in scene.supposed
        painter.setPen(mark_pen(mark, theme, 0.55) if mark else round_pen(theme.line, 1))
        painter.setBrush(QColor(theme.bad_fill if flagged else theme.panel))
        painter.drawRoundedRect(chip, 6, 6)
        size = min(chip.height() - 6, self.fontMetrics().height() * 1.35)
        for index, face in enumerate(scene.puzzle.shape.pairs[pair]):
            box = QRectF(
                chip.left() + 4 + index * (size + 1), chip.center().y() - size / 2, size, size
            )
            paint_flat(painter, scene.look(cube, face), box, lit=(cube, face) in scene.lit)
        font = sized(self.font(), 0.85, bold=mark is not None)
        font.setItalic(supposed)
        painter.setFont(font)
        painter.setPen(QColor(theme.text if mark else theme.muted))
        text = MARK_NAMES[mark] if mark else self.empty_text
        if mark and supposed:
            text += "?"
        painter.drawText(chip.adjusted(2 * size + 9, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)
        if flagged:
            paint_flag(painter, chip.topRight() + QPointF(-2, 5), theme)
