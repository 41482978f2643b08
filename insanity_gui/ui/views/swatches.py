"""The palette as a row of brushes."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from insanity_gui.language import capital, tr, tr_context, tr_plural
from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.ui.kit.stickers import look_of, paint_flat
from insanity_gui.ui.kit.widgets import as_tooltip
from insanity_gui.wording.words import colour_name


@lru_cache(maxsize=128)
def swatch(colour: Colour) -> QIcon:
    pixmap = QPixmap(128, 128)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_flat(painter, colour, QRectF(3, 3, 122, 122))
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # Otherwise Qt would tint it when selected.
    return icon


def _name_of(puzzle: PuzzleSet, colour: int) -> str:
    """Give one of our names a capital, and leave a user's as it was typed."""
    if colour == WILD:
        # Translators: This is short for the wildcard, under a small swatch.
        return tr_context("colour", "Wild")
    name = colour_name(puzzle, colour)
    return name if name == look_of(puzzle, colour).name else capital(name)


class _Icons(QStyledItemDelegate):
    """Makes a swatch when it comes into view, since making hundreds would hold up the window."""

    looks: Sequence[Colour] = ()

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        if index.row() < len(self.looks):
            option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
            option.icon = swatch(self.looks[index.row()])


class Swatches(QListWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._colours: Sequence[int] = ()
        self._shown: list[tuple[Colour, int]] = []  # Each has its number of faces.
        self._icons = _Icons(self)
        self.setItemDelegate(self._icons)
        line = self.fontMetrics().height()
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setWrapping(False)
        self.setWordWrap(True)
        self.setIconSize(QSize(30, 30))
        self._cell = QSize(round(line * 2.5), 46 + 2 * line)
        self.setFixedHeight(self._cell.height() + 12)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Palette"))
        self.currentRowChanged.connect(lambda index: self.chosen.emit(self._colours[index]))

    def show_colours(self, puzzle: PuzzleSet, colours: Sequence[int], brush: int) -> None:
        self.blockSignals(True)
        self._colours = colours
        self._icons.looks = [look_of(puzzle, colour) for colour in colours]
        while self.count() > len(colours):
            self.takeItem(self.count() - 1)
        counts = [puzzle.face_counts[c] if c >= 0 else puzzle.count_of(c) for c in colours]
        before, self._shown = self._shown, list(zip(self._icons.looks, counts, strict=True))
        for index, shown in enumerate(self._shown):
            if index >= len(before) or shown != before[index]:  # There can be thousands.
                self._label(index, _name_of(puzzle, colours[index]), counts[index])
        self.viewport().update()
        self.setCurrentRow(colours.index(brush))
        self.blockSignals(False)

    def _label(self, index: int, name: str, faces: int) -> None:
        if index == self.count():
            self.addItem(QListWidgetItem())
        item, metrics = self.item(index), self.fontMetrics()
        short = metrics.elidedText(name, Qt.TextElideMode.ElideRight, 120)
        lines = short, f"× {faces}"
        item.setText("\n".join(lines))
        width = max(map(metrics.horizontalAdvance, lines)) + 12
        item.setSizeHint(self._cell.expandedTo(QSize(width, 0)))
        tip = tr_plural("{colour}, on {n} face", "{colour}, on {n} faces", faces, colour=name)
        item.setToolTip(as_tooltip(tip))
        self.scheduleDelayedItemsLayout()
