"""A scrolling list with one row to a piece, of which only the visible rows are drawn."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from insanity_gui.puzzle.parts import PieceSlot
from insanity_gui.ui.kit.scrolling import make_transparent
from insanity_gui.ui.views.scene import Scene


class PieceList(QAbstractScrollArea):
    """A list whose subclasses say how tall a row is and where its faces are, and paint it."""

    selected = Signal(int)
    hovered = Signal(object)  # The signal gives a PieceSlot, or None.

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self._hovered: PieceSlot | None = None
        make_transparent(self)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setMouseTracking(True)
        self.verticalScrollBar().setSingleStep(24)

    def row_height(self) -> float:
        raise NotImplementedError

    def face_boxes(self, cell: QRectF) -> dict[int, QRectF]:
        """Return where each slot is drawn in a piece's cell."""
        raise NotImplementedError

    def columns(self) -> int:
        return 1

    def rows_area(self) -> QRectF:
        return QRectF(self.viewport().rect())

    def show_scene(self, scene: Scene) -> None:
        before = self.scene
        self.scene = scene
        self._update_scroll_range()
        moved = (scene.selected, scene.position.order) != (before.selected, before.position.order)
        if moved and scene.selected is not None:
            self._scroll_into_view(scene.selected)
        self.viewport().update()

    def cell_of(self, piece: int) -> QRectF:
        return self._cell(self.scene.position.order.index(piece))

    def box_of(self, piece: int, slot: int) -> QRectF:
        return self.face_boxes(self.cell_of(piece))[slot]

    def visible_cells(self) -> list[tuple[int, QRectF]]:
        order = self.scene.position.order
        top = self.verticalScrollBar().value()
        height = self.row_height()
        first = int(top / height) * self.columns()
        last = math.ceil((top + self.rows_area().height()) / height) * self.columns()
        return [(order[index], self._cell(index)) for index in range(first, min(last, len(order)))]

    def piece_at(self, pixel: QPointF) -> int | None:
        if not self.rows_area().contains(pixel):
            return None
        return next((piece for piece, cell in self.visible_cells() if cell.contains(pixel)), None)

    def slot_at(self, pixel: QPointF) -> PieceSlot | None:
        if (piece := self.piece_at(pixel)) is None:
            return None
        boxes = self.face_boxes(self.cell_of(piece)).items()
        hits = (slot for slot, box in boxes if box.adjusted(-1.5, -1.5, 1.5, 1.5).contains(pixel))
        return next((PieceSlot(piece, slot) for slot in hits), None)

    def new_painter(self) -> QPainter:
        painter = QPainter(self.viewport())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        return painter

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (piece := self.piece_at(event.position())) is not None:
            self.selected.emit(piece)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.slot_at(event.position()))

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Leave, QEvent.Type.Wheel):
            self._hover(None)
        return super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_scroll_range()

    def _hover(self, slot: PieceSlot | None) -> None:
        if slot != self._hovered:
            self._hovered = slot
            self.hovered.emit(slot)

    def _scroll_into_view(self, piece: int) -> None:
        area = self.rows_area()
        cell = self.cell_of(piece)
        bar = self.verticalScrollBar()
        if cell.top() < area.top():
            bar.setValue(bar.value() + math.ceil(cell.top() - area.top()))
        elif cell.bottom() > area.bottom():
            bar.setValue(bar.value() + math.ceil(cell.bottom() - area.bottom()))

    def _cell(self, index: int) -> QRectF:
        area = self.rows_area()
        row, column = divmod(index, self.columns())
        width = area.width() / self.columns()
        height = self.row_height()
        top = area.top() + row * height - self.verticalScrollBar().value()
        return QRectF(area.left() + column * width, top, width, height)

    def _update_scroll_range(self) -> None:
        shown = self.rows_area().height()
        total = math.ceil(len(self.scene.puzzle) / self.columns()) * self.row_height()
        self.verticalScrollBar().setRange(0, max(0, round(total - shown)))
        self.verticalScrollBar().setPageStep(int(shown))
