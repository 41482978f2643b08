"""A table of plain text, which can be sorted by figures that it does not show."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from insanity_gui.ui.kit.widgets import as_tooltip

_WIDEST_COLUMN = 16  # The unit is the height of a line.


class Cell(NamedTuple):
    text: str
    order: Any = None  # If given, the cell is sorted by this and not by its text.
    icon: QIcon | None = None


class _Item(QTableWidgetItem):
    def __init__(self, cell: Cell, row: int) -> None:
        super().__init__(cell.icon or QIcon(), cell.text)
        self.order = cell.text.casefold() if cell.order is None else cell.order
        self.setData(Qt.ItemDataRole.UserRole, row)
        self.setToolTip(as_tooltip(cell.text))

    def __lt__(self, other: QTableWidgetItem) -> bool:
        return isinstance(other, _Item) and bool(self.order < other.order)


class Table(QTableWidget):
    def __init__(self, name: str, *, sortable: bool = False, row_height: int = 0) -> None:
        super().__init__()
        self._sortable, self._row_height = sortable, row_height
        self.setAccessibleName(name)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)

    @property
    def chosen(self) -> int | None:
        """The row that has the cursor, as it was numbered before any sorting."""
        item = self.currentItem()
        return int(item.data(Qt.ItemDataRole.UserRole)) if item else None

    @property
    def order(self) -> list[int]:
        """The rows from the top down, as they were numbered before any sorting."""
        items = (self.item(row, 0) for row in range(self.rowCount()))
        return [item.data(Qt.ItemDataRole.UserRole) for item in items if item]

    def choose(self, number: int | None) -> None:
        self.setCurrentCell(-1 if number is None else self.order.index(number), 0)

    def sort_by_next_column(self) -> None:
        """Sort by each column in turn, upwards and then downwards, for the keyboard."""
        header, order = self.horizontalHeader(), Qt.SortOrder
        column = header.sortIndicatorSection()
        if header.sortIndicatorOrder() == order.AscendingOrder:
            self.sortByColumn(column, order.DescendingOrder)
        else:
            self.sortByColumn((column + 1) % max(1, self.columnCount()), order.AscendingOrder)

    def show_rows(self, headings: Sequence[str], rows: Sequence[Sequence[Cell]]) -> None:
        self.setSortingEnabled(False)  # Otherwise rows would move while they are being filled.
        if len(headings) != self.columnCount():
            self.setColumnCount(len(headings))
            self.horizontalHeader().setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        self.setHorizontalHeaderLabels(list(headings))
        self.setRowCount(len(rows))
        for number, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                self.setItem(number, column, _Item(cell, number))
        line = self.fontMetrics().height()
        lines = max((cell.text.count("\n") + 1 for cells in rows for cell in cells), default=1)
        self.horizontalHeader().setMaximumSectionSize(_WIDEST_COLUMN * line)
        self.verticalHeader().setDefaultSectionSize(
            max(self._row_height, round(line * (lines + 0.7)))
        )
        self.setSortingEnabled(self._sortable)
        # Qt's own widths leave room for an arrow in every heading, which a small window lacks.
        self.horizontalHeader().setStretchLastSection(False)
        for column, heading in enumerate(headings):
            wanted = max(
                self.sizeHintForColumn(column), self.fontMetrics().size(0, heading).width() + line
            )
            self.setColumnWidth(column, wanted + line // 3)
        self.horizontalHeader().setStretchLastSection(True)

    def share_width(self) -> None:
        for column in range(1, self.columnCount()):
            self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
