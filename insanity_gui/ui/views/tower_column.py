"""Puts each set's tower in the first column of a table."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableWidget

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.views.thumbnails import Thumbnails

_SIZE = QSize(32, 62)
ROW_HEIGHT = _SIZE.height() + 6


class TowerColumn(QStyledItemDelegate):
    """Draws a tower only when its row comes into view, since a table may have hundreds."""

    def __init__(self, table: QTableWidget, set_in_row: Callable[[int], PuzzleSet]) -> None:
        super().__init__(table)
        self._set_in_row, self._thumbnails = set_in_row, Thumbnails(table.viewport())
        table.setItemDelegateForColumn(0, self)

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        option.decorationSize = _SIZE
        is_being_painted = option.rect.isValid()  # Qt also asks of every row, to size the column.
        if is_being_painted and (
            picture := self._thumbnails.get(self._set_in_row(index.row()), _SIZE)
        ):
            icon = QIcon(picture)
            icon.addPixmap(picture, QIcon.Mode.Selected)  # Otherwise Qt would tint it.
            option.icon = icon
