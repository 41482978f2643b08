"""Every piece unfolded, as it stands now."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent

from insanity_gui.language import capital, tr, tr_context
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.puzzle.solid import Solid
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.glyphs import paint_arrow, round_pen
from insanity_gui.ui.kit.lettering import paint_line
from insanity_gui.ui.kit.stickers import look_of, paint_flat
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.views.piece_list import PieceList
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording.words import piece_name

_PADDING = 9
_LARGEST_FACE = 120
_TOP_RIGHT = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight


def net_size(solid: Solid) -> tuple[float, float]:
    return max(c.x + c.width for c in solid.net), max(c.y + c.height for c in solid.net)


def net_boxes(solid: Solid, area: QRectF) -> dict[int, QRectF]:
    net_width, net_height = net_size(solid)
    unit = min(area.width() / net_width, area.height() / net_height)
    corner = area.center() - QPointF(net_width, net_height) * unit / 2
    gap = max(1.0, unit * 0.035)
    return {
        cell.slot: QRectF(cell.x * unit, cell.y * unit, cell.width * unit, cell.height * unit)
        .translated(corner)
        .adjusted(gap, gap, -gap, -gap)
        for cell in solid.net
    }


class NetsView(PieceList):
    face_clicked = Signal(int, int)  # The signal gives a piece and a slot.

    def __init__(self, scene: Scene, cell_width: int | None = None) -> None:
        """Put nets side by side, at least `cell_width` wide, where that makes them larger."""
        super().__init__(scene)
        self._cell_width = cell_width
        name_view(self, tr("Unfolded pieces"))

    def show_scene(self, scene: Scene) -> None:
        super().show_scene(scene)
        describe(self, self.in_words())

    def in_words(self) -> str:
        return self.scene.in_words()

    def columns(self) -> int:
        most = max(1, self.width() // self._cell_width) if self._cell_width else 1
        net_width, net_height = net_size(self.scene.solid)

        def face_size(columns: int) -> float:
            rows = math.ceil(len(self.scene.puzzle) / columns)
            return min(self.width() / columns / net_width, self.height() / rows / net_height)

        return max(range(most, 0, -1), key=face_size)

    def row_height(self) -> float:
        net_width, net_height = net_size(self.scene.solid)
        extra = 2 * _PADDING + 4 + self._heading_height() * 1.5
        available = self.net_area(QRectF(0, 0, self.width() / self.columns(), 1)).width()
        unit = max(16, min((available - 2 * _PADDING - 14) / net_width, _LARGEST_FACE))
        even_height = self.height() / math.ceil(len(self.scene.puzzle) / self.columns())
        return max(min(unit, 22) * net_height + extra, min(unit * net_height + extra, even_height))

    def net_area(self, cell: QRectF) -> QRectF:
        return cell

    def face_boxes(self, cell: QRectF) -> dict[int, QRectF]:
        area = self.net_area(cell).adjusted(
            _PADDING,
            _PADDING + self._heading_height(),
            -_PADDING,
            -_PADDING - 4 - self._heading_height() / 2,
        )
        if self.scene.solid.hidden_slots:  # Keep the cross clear of the name beside its top.
            last = capital(piece_name(self.scene.puzzle, len(self.scene.puzzle) - 1))
            name = self.fontMetrics().horizontalAdvance(last) * 1.25
            area.setLeft(area.left() + max(0.0, name - area.width() / 4) * 0.9)
        return net_boxes(self.scene.solid, area)

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.new_painter() as painter:
            for piece, cell in self.visible_cells():
                self.paint_cell(painter, piece, cell)

    def paint_cell(self, painter: QPainter, piece: int, cell: QRectF) -> None:
        scene = self.scene
        theme = theme_of(self)
        chosen = piece == scene.selected
        aside = piece in scene.position.aside
        column_gap = 4 if self.columns() > 1 else 0
        card = cell.adjusted(1, 1, -1 - column_gap, -5)
        if chosen:
            border, fill = theme.focus, theme.chosen
        elif aside:
            border, fill = theme.line, theme.panel
        else:
            border, fill = theme.card, theme.card
        pen = round_pen(border, 1.5)
        if all((piece, face) in scene.lit for face in range(len(scene.puzzle.shape.faces))):
            pen = round_pen(theme.hint, 3)  # The whole piece is meant, as in an obstacle.
        if aside:
            pen.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(pen)
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(card, 10, 10)
        text = self.net_area(card).adjusted(_PADDING, 6, -_PADDING, -6)
        painter.setFont(sized(self.font(), 0.95, bold=True))
        painter.setPen(QColor(theme.text if chosen else theme.muted))
        name = capital(piece_name(scene.puzzle, piece))
        painter.drawText(text, name)
        beside_name = text.adjusted(painter.fontMetrics().horizontalAdvance(name) + 4, 0, 0, 0)
        boxes = self.face_boxes(cell)
        for slot, box in boxes.items():
            face = scene.face_in(piece, slot)
            clash = (piece, face) in scene.clashes
            lit = (piece, face) in scene.lit
            paint_flat(painter, scene.look(piece, face), box, clash=clash, lit=lit)
        small = sized(self.font(), 0.8)
        if scene.preview and scene.preview[0] == piece:
            self._paint_preview(painter, text, *scene.preview)
        elif aside or piece in scene.locked:
            remark = tr_context("piece", "set aside") if aside else tr_context("piece", "locked")
            paint_line(painter, beside_name, remark, small, theme.muted, _TOP_RIGHT)
        if scene.solid.hidden_slots:
            self._paint_front_mark(painter, boxes[scene.solid.side_slots[0]], card)
        else:
            painter.setFont(small)
            painter.setPen(QColor(theme.muted))
            for side, box in boxes.items():
                under = QRectF(box.left(), box.bottom(), box.width(), 40)
                painter.drawText(under, Qt.AlignmentFlag.AlignHCenter, str(side + 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        clicked = self.slot_at(event.position())  # Look first, since selecting may scroll.
        super().mousePressEvent(event)
        if clicked and event.button() == Qt.MouseButton.LeftButton:
            self.face_clicked.emit(clicked.piece, clicked.slot)

    def _heading_height(self) -> float:
        """Return the room above the net for its name. A cross has a free corner for that."""
        return 0 if self.scene.solid.hidden_slots else self.fontMetrics().height() + 2

    def _paint_front_mark(self, painter: QPainter, front: QRectF, card: QRectF) -> None:
        theme = theme_of(self)
        corner = front.bottomLeft()
        # The arrow ends on the face, or the word would seem to name the face above it.
        reach = min(5.0, front.width() / 12)
        points = [corner + QPointF(-8, 9), corner + QPointF(reach, -reach)]
        paint_arrow(painter, points, theme.text, 1.6, theme.card)
        label = QRectF(card.left(), corner.y() + 6, corner.x() - 10 - card.left(), 40)
        font = sized(self.font(), 0.8)
        paint_line(painter, label, slot_name("front"), font, theme.muted, _TOP_RIGHT)

    def _paint_preview(self, painter: QPainter, area: QRectF, piece: int, orientation: int) -> None:
        colours = self.scene.puzzle.row(piece, orientation)
        for index, colour in enumerate(reversed(colours), 1):
            box = QRectF(area.right() + 2 - 17 * index, area.top(), 16, 16)
            paint_flat(painter, look_of(self.scene.puzzle, colour), box)
