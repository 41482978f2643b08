"""A matrix as coloured cells, with its rows and columns in labelled blocks."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from insanity_gui.language import tr
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.canvas import Canvas
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED
from insanity_gui.ui.kit.lettering import paint_line
from insanity_gui.ui.kit.theme import faded, ink_on, mix, sized, theme_of
from insanity_gui.wording.words import labelled


@dataclass(frozen=True)
class LabelledMatrix:
    values: Sequence[Sequence[int]]
    paints: Sequence[Sequence[str | None]]  # None leaves a cell plain.
    rows: Sequence[str]  # Each block has one label.
    columns: Sequence[str] = ()
    title: str = ""


class MatrixView(Canvas):
    pointed = Signal(object)  # The signal gives the row under the pointer, or None.

    def __init__(self) -> None:
        super().__init__()
        self.table = LabelledMatrix([[0]], [[None]], [""])
        self.row: int | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(100, 100)
        name_view(self, tr("The matrix"))

    def show_table(self, table: LabelledMatrix, row: int | None = None) -> None:
        self.table = table
        self.row = row
        self.setAccessibleName(table.title)
        if len(table.values) == len(table.rows):
            lines = zip(table.rows, table.values, strict=True)
            rows = (labelled(name, " ".join(map(str, line))) + "." for name, line in lines)
            describe(self, " ".join(rows))
        else:
            columns = (str(line.index(max(line)) + 1) for line in table.values)
            describe(
                self, tr("Row by row, the 1 is in column {columns}.", columns=", ".join(columns))
            )
        self.update()

    def grid(self) -> QRectF:
        table = self.table
        left = max(map(self.fontMetrics().horizontalAdvance, table.rows)) * 0.85 + 9
        top = self._header_height()
        columns, rows = len(table.values[0]), len(table.values)
        unit = min((self.width() - left - 2) / columns, (self.height() - top - 2) / rows)
        spare_width = self.width() - left - unit * columns
        spare_height = self.height() - top - unit * rows
        return QRectF(left + spare_width / 2, top + spare_height / 2, unit * columns, unit * rows)

    def draw(self, painter: QPainter) -> None:
        table = self.table
        theme = theme_of(self)
        grid = self.grid()
        unit = grid.height() / len(table.values)
        line = self.fontMetrics().height()
        painter.fillRect(grid, QColor(theme.card))
        if self.row is not None:
            values = table.values[self.row]
            band = faded(theme.focus, 0.3)
            painter.fillRect(
                QRectF(grid.left(), grid.top() + self.row * unit, grid.width(), unit), band
            )
            left = grid.left() + values.index(max(values)) * unit
            painter.fillRect(QRectF(left, grid.top(), unit, grid.height()), band)
        self._draw_blocks(painter, grid)
        painter.setFont(sized(self.font(), min(1.5, unit / line * 0.7), bold=True))
        for y, (values, paints) in enumerate(zip(table.values, table.paints, strict=True)):
            for x, (value, paint) in enumerate(zip(values, paints, strict=True)):
                cell = QRectF(grid.left() + x * unit, grid.top() + y * unit, unit, unit)
                if paint:
                    painter.setPen(round_pen(mix(paint, theme.text, 0.6), 0.9))
                    painter.setBrush(QColor(paint))
                    gap = unit * 0.06
                    painter.drawRoundedRect(cell.adjusted(gap, gap, -gap, -gap), gap * 2, gap * 2)
                if unit > line * 0.8:
                    painter.setPen(ink_on(paint) if paint else QColor(theme.muted))
                    painter.drawText(cell, CENTRED, str(value))
        heading = QRectF(0, grid.top() - self._header_height(), self.width(), line)
        paint_line(painter, heading, table.title, sized(self.font(), 0.95, bold=True), theme.text)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        grid = self.grid()
        at = event.position()
        row = int((at.y() - grid.top()) / grid.height() * len(self.table.values))
        self.pointed.emit(row if grid.contains(at) and row < len(self.table.values) else None)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def _header_height(self) -> float:
        """Return the room above the grid for the title, and for any columns' labels."""
        line = self.fontMetrics().height()
        return line * (2.2 if self.table.columns else 1.2)

    def _draw_blocks(self, painter: QPainter, grid: QRectF) -> None:
        table = self.table
        theme = theme_of(self)
        line = self.fontMetrics().height()
        height = grid.height() / len(table.rows)
        width = grid.width() / max(1, len(table.columns))
        widest = max(map(self.fontMetrics().horizontalAdvance, table.columns), default=1)
        # Column labels that would be too small to read are left out. They repeat the rows' labels.
        labels_fit = widest <= width * 1.5
        scale = min(0.85, width / widest * 0.95) if labels_fit else 0.85
        painter.setFont(sized(self.font(), scale))
        painter.setBrush(Qt.BrushStyle.NoBrush)

        def outline(block: QRectF) -> None:
            painter.setPen(round_pen(theme.line, 1))
            painter.drawRect(block)
            painter.setPen(QColor(theme.muted))

        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        for index, label in enumerate(table.rows):
            top = grid.top() + index * height
            outline(QRectF(grid.left(), top, grid.width(), height))
            painter.drawText(QRectF(0, top, grid.left() - 4, height), right, label)
        for index, label in enumerate(table.columns):
            left = grid.left() + index * width
            outline(QRectF(left, grid.top(), width, grid.height()))
            if labels_fit:
                painter.drawText(QRectF(left, grid.top() - line, width, line), CENTRED, label)
