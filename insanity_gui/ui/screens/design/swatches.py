"""The palette as a row of brushes, and the dialog that edits one colour."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
    QColorDialog,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.palette import SYMBOLS, Colour
from insanity_gui.puzzle.sets import LONGEST_NAME, PuzzleSet
from insanity_gui.ui.kit.stickers import look_of, paint_flat
from insanity_gui.ui.kit.widgets import Button, Label, as_tooltip, row


@lru_cache(maxsize=512)
def swatch(colour: Colour) -> QIcon:
    pixmap = QPixmap(128, 128)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_flat(painter, colour, QRectF(3, 3, 122, 122))
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # untinted, since the colour is the point
    return icon


class Swatches(QListWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._colours: Sequence[int] = ()
        line = self.fontMetrics().height()
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setWrapping(False)
        self.setWordWrap(True)
        self.setIconSize(QSize(30, 30))
        self._cell = QSize(round(line * 3.2), 46 + 2 * line)
        self.setFixedHeight(self._cell.height() + 12)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Palette")
        self.currentRowChanged.connect(lambda index: self.chosen.emit(self._colours[index]))

    def show_colours(self, puzzle: PuzzleSet, colours: Sequence[int], brush: int) -> None:
        self.blockSignals(True)
        self._colours = colours
        while self.count() > len(colours):
            self.takeItem(self.count() - 1)
        for index, colour in enumerate(colours):
            if index == self.count():
                self.addItem(QListWidgetItem())
            look, item = look_of(puzzle, colour), self.item(index)
            faces = puzzle.face_counts[colour] if colour >= 0 else puzzle.count_of(colour)
            metrics = self.fontMetrics()
            name = metrics.elidedText(look.name, Qt.TextElideMode.ElideRight, 120)
            item.setText(f"{name}\n× {faces}")
            item.setIcon(swatch(look))
            item.setSizeHint(self._cell.expandedTo(QSize(metrics.horizontalAdvance(name) + 18, 0)))
            item.setToolTip(as_tooltip(f"{look.name}, on {faces} faces"))
        self.setCurrentRow(colours.index(brush))
        self.blockSignals(False)


class ColourDialog(QDialog):
    """`apply` raises `SetError` to refuse the colour, and the dialog then stays open."""

    def __init__(self, parent: QWidget, colour: Colour, apply: Callable[[Colour], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Edit a colour")
        self._apply = apply
        self.name, self.paint = (
            QLineEdit(colour.name, maxLength=LONGEST_NAME),
            QLineEdit(colour.paint),
        )
        self.paint.setAccessibleName("Colour")
        self.symbol = QComboBox(editable=True)
        self.symbol.addItems(SYMBOLS)
        self.symbol.setCompleter(None)  # type: ignore[arg-type]  # or "s" could never be a label
        self.symbol.setCurrentText(colour.symbol)
        self.sample, self.fault = Label(), Label(wrap=True)
        choose = Button("Choose…", compact=True)
        choose.setAutoDefault(False)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        form = QFormLayout(self)
        form.addRow("&Name", self.name)
        form.addRow("Colour", row(self.paint, choose))
        form.addRow("&Symbol or letters", self.symbol)
        form.addRow(self.sample, self.fault)
        form.addRow(buttons)
        choose.clicked.connect(self._choose)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.paint.textChanged.connect(self._show_sample)
        self.symbol.currentTextChanged.connect(self._show_sample)
        self._show_sample()
        self.setMinimumWidth(440)

    def accept(self) -> None:
        try:
            self._apply(self._colour())
        except SetError as error:
            self.fault.setText(str(error))
        else:
            super().accept()

    def _colour(self) -> Colour:
        typed = self.paint.text().strip()
        paint = QColor(typed).name() if QColor.isValidColorName(typed) else typed
        return Colour(self.name.text(), paint, self.symbol.currentText().strip())

    def _show_sample(self) -> None:
        if QColor.isValidColorName((colour := self._colour()).paint):
            self.sample.setPixmap(swatch(colour).pixmap(64))

    def _choose(self) -> None:
        if (chosen := QColorDialog.getColor(QColor(self._colour().paint), self)).isValid():
            self.paint.setText(chosen.name())
