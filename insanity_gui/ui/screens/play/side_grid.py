"""All sides of the stack at once, with what each one lacks, and the hidden faces."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip

from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.position import SideCheck
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED, square
from insanity_gui.ui.kit.lettering import paint_line
from insanity_gui.ui.kit.stickers import look_of, paint_tile
from insanity_gui.ui.kit.theme import faded, sized, theme_of
from insanity_gui.ui.kit.widgets import as_tooltip
from insanity_gui.ui.views.piece_list import PieceList
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.scenery import side_label
from insanity_gui.wording.play import side_sentence, side_status

_STATUS_LINES = 3  # This many lines of colours fit under a side's status word.
_SMALLEST_ROW = 25


class SideGrid(PieceList):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.sides: Sequence[SideCheck] = ()
        name_view(self, tr("The sides of the stack"))

    def show_sides(self, scene: Scene, sides: Sequence[SideCheck]) -> None:
        self.sides = sides
        self.show_scene(scene)
        sentences = (side_sentence(scene.puzzle, index, side) for index, side in enumerate(sides))
        describe(self, " ".join(sentences))

    def sizeHint(self) -> QSize:
        rows = len(self.scene.puzzle) * max(
            _SMALLEST_ROW, min(54.0, 230 / len(self.scene.solid.side_slots))
        )
        return QSize(260, round(rows + self._header_height() + self._footer_height()))

    def minimumSizeHint(self) -> QSize:
        rows = min(len(self.scene.puzzle), 4) * _SMALLEST_ROW
        return QSize(200, round(rows + self._header_height() + self._footer_height()))

    def rows_area(self) -> QRectF:
        return QRectF(self.viewport().rect()).adjusted(
            0, self._header_height(), 0, -self._footer_height()
        )

    def row_height(self) -> float:
        share = (self.height() - self._header_height() - self._footer_height()) / len(
            self.scene.puzzle
        )
        return max(_SMALLEST_ROW, min(share, 56))

    def face_boxes(self, cell: QRectF) -> dict[int, QRectF]:
        solid = self.scene.solid
        boxes = {}
        for slot, strip in zip(solid.side_slots, self._strips(), strict=False):
            size = min(strip.width() - 7, cell.height() - 4)
            boxes[slot] = square(QPointF(strip.center().x(), cell.center().y()), size)
        for index, slot in enumerate(solid.hidden_slots):
            strip = self._strips()[-1]
            size = min(strip.width() / 2 - 2, cell.height() - 5)
            x = strip.center().x() + (index - 0.5) * (size + 1.5)
            boxes[slot] = square(QPointF(x, cell.center().y()), size)
        return boxes

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.new_painter() as painter:
            strips = self._strips()
            for index, side in enumerate(self.sides):
                self._paint_strip(painter, strips[index], index, side)
            if self.scene.solid.hidden_slots:
                box = self._heading(strips[-1]).adjusted(-2, 0, 2, 0)
                # Translators: This heads a narrow column of the faces on top and underneath.
                heading = tr_context("faces", "hidden")
                paint_line(painter, box, heading, sized(self.font(), 0.8), theme_of(self).muted)
            painter.setClipRect(self.rows_area())
            for piece, cell in self.visible_cells():
                self._paint_row(painter, piece, cell)

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().viewportEvent(event)
        for index, side in enumerate(self.sides):
            if self._strips()[index].contains(event.pos()):
                text = side_sentence(self.scene.puzzle, index, side)
                QToolTip.showText(event.globalPos(), as_tooltip(text), self)
        return True

    def _line_height(self) -> float:
        return self.fontMetrics().height() * 0.8

    def _header_height(self) -> float:
        return self.fontMetrics().height() + 8

    def _footer_height(self) -> float:
        return self._line_height() * (_STATUS_LINES + 1) + 7

    def _heading(self, strip: QRectF) -> QRectF:
        return QRectF(strip.left(), 2, strip.width(), self._header_height() - 2)

    def _number_width(self) -> float:
        return self.fontMetrics().horizontalAdvance(str(len(self.scene.puzzle))) + 7

    def _strips(self) -> list[QRectF]:
        """Return a column for each side, then one for the hidden faces if there are any."""
        solid = self.scene.solid
        left = self._number_width()
        count = len(solid.side_slots) + (1 if solid.hidden_slots else 0)
        width, height = (self.viewport().width() - left) / count, self.viewport().height()
        return [QRectF(left + i * width + 1, 1, width - 2.5, height - 2) for i in range(count)]

    def _paint_strip(self, painter: QPainter, strip: QRectF, index: int, side: SideCheck) -> None:
        theme = theme_of(self)
        if side.clashing:
            ink, fill = theme.bad, theme.bad_fill
        elif side.complete:
            ink, fill = theme.good, theme.good_fill
        else:
            ink, fill = theme.muted, theme.card
        painter.setPen(round_pen(faded(ink, 0.55), 1))
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(strip, 8, 8)
        painter.setFont(sized(self.font(), 0.88, bold=True))
        painter.setPen(QColor(theme.text))
        names = map(slot_name, self.scene.puzzle.shape.sides)
        widest = max(map(painter.fontMetrics().horizontalAdvance, names))
        name = side_label(self.scene, index, short=widest > strip.width() - 4)
        painter.drawText(self._heading(strip), CENTRED, name)
        foot = QRectF(
            strip.left(), self.rows_area().bottom() + 2, strip.width(), self._footer_height() - 7
        )
        if side.complete:
            painter.setPen(round_pen(ink, 3))
            tick = (QPointF(-8, 0), QPointF(-3, 6), QPointF(8, -7))
            painter.drawPolyline([foot.center() + point for point in tick])
        else:
            self._paint_status(painter, foot, side, ink)

    def _paint_status(self, painter: QPainter, foot: QRectF, side: SideCheck, ink: str) -> None:
        """Paint a side's missing or repeated colours, as names if they fit and else as faces."""
        verb, names = side_status(self.scene.puzzle, side)
        colours = side.lacking or side.repeated
        if not colours:
            return
        painter.setFont(sized(self.font(), 0.8))
        text_width = painter.fontMetrics().horizontalAdvance
        line = self._line_height()
        widest = max(map(text_width, names)) + 4
        as_faces = widest > foot.width() or (len(names) > _STATUS_LINES and widest > 2 * line)
        width = line if as_faces else widest
        across = min(int(foot.width() / width), math.ceil(len(names) / _STATUS_LINES)) or 1
        count = min(len(names), across * _STATUS_LINES)
        top = foot.center().y() - line * (1 + math.ceil(count / across)) / 2
        painter.setPen(QColor(ink))
        if text_width(verb) > foot.width():
            # Translators: This stands in for "needs" where only three or four letters fit.
            verb = tr_context("side", "add") if side.lacking else "2×"
        painter.drawText(QRectF(foot.left(), top - 3, foot.width(), line + 6), CENTRED, verb)
        for index in range(count):
            row, column = divmod(index, across)
            x = foot.center().x() + (column - (across - 1) / 2) * width
            centre = QPointF(x, top + (row + 1.5) * line)
            ellipsis = index == count - 1 and count < len(names)
            if as_faces and not ellipsis:
                paint_tile(
                    painter, look_of(self.scene.puzzle, colours[index]), square(centre, line - 1)
                )
            else:
                painter.drawText(square(centre, 200), CENTRED, "…" if ellipsis else names[index])

    def _paint_row(self, painter: QPainter, piece: int, cell: QRectF) -> None:
        scene = self.scene
        theme = theme_of(self)
        chosen = piece == scene.selected
        if chosen:
            painter.setPen(round_pen(theme.focus, 1.2))
            painter.setBrush(faded(theme.focus, 0.16))
            painter.drawRoundedRect(cell.adjusted(0.6, 0.6, -0.6, -0.6), 7, 7)
        painter.setFont(sized(self.font(), 0.85, bold=chosen))
        painter.setPen(QColor(theme.text if chosen else theme.muted))
        painter.drawText(
            QRectF(1, cell.top(), self._number_width(), cell.height()), CENTRED, str(piece + 1)
        )
        if piece in scene.position.aside:
            painter.setPen(QColor(theme.muted))
            painter.setBrush(QColor(theme.panel))
            label = cell.adjusted(self._number_width() + 4, 3, -4, -3)
            painter.setPen(round_pen(theme.line, 1))
            painter.drawRoundedRect(label, 6, 6)
            painter.setPen(QColor(theme.muted))
            painter.drawText(label, CENTRED, tr_context("piece", "set aside"))
            return
        for slot, box in self.face_boxes(cell).items():
            face = scene.face_in(piece, slot)
            clash = (piece, face) in scene.clashes
            lit = (piece, face) in scene.lit
            paint_tile(painter, scene.look(piece, face), box, clash=clash, lit=lit)
