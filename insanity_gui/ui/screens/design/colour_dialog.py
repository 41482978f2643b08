"""The dialog that edits one colour."""

from collections.abc import Callable

from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QColorDialog,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QWidget,
)

from insanity_gui.puzzle.errors import FileError, SetError
from insanity_gui.puzzle.palette import SYMBOLS, Colour
from insanity_gui.puzzle.sets import LONGEST_NAME
from insanity_gui.ui.kit.face_images import picture_from
from insanity_gui.ui.kit.layouts import row
from insanity_gui.ui.kit.symbols import has_glyphs
from insanity_gui.ui.kit.widgets import Button, Label
from insanity_gui.ui.views.swatches import swatch

_PICTURES = "Pictures (*.png *.jpg *.jpeg *.svg *.gif *.bmp)"
_NO_FONT = "No font on this computer has that symbol, so it shows as a code here."


class ColourDialog(QDialog):
    """A dialog that stays open if `apply` refuses the colour by raising `SetError`."""

    def __init__(self, parent: QWidget, colour: Colour, apply: Callable[[Colour], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Edit a colour")
        self._apply, self._picture = apply, colour.picture
        self.name = QLineEdit(colour.name, maxLength=LONGEST_NAME)
        self.paint = QLineEdit(colour.paint)
        self.paint.setAccessibleName("Colour")
        self.symbol = QComboBox(editable=True)
        self.symbol.addItems(SYMBOLS)
        # A completer would turn the letter "s" into "star", so it could never be a label.
        self.symbol.setCompleter(None)  # type: ignore[arg-type]
        self.symbol.setCurrentText(colour.symbol)
        self.sample = Label()
        self.fault = Label(wrap=True)
        choose = Button("Choose…", compact=True)
        choose.setAutoDefault(False)
        self.picture = Button(compact=True)
        self.picture.setAutoDefault(False)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        form = QFormLayout(self)
        form.addRow("&Name", self.name)
        form.addRow("Colour", row(self.paint, choose))
        form.addRow("&Symbol, letters or emoji", self.symbol)
        form.addRow("Your own picture", self.picture)
        form.addRow(self.sample, self.fault)
        form.addRow(buttons)
        choose.clicked.connect(self._choose)
        self.picture.clicked.connect(self._toggle_picture)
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
        return Colour(self.name.text(), paint, self.symbol.currentText().strip(), self._picture)

    def _show_sample(self) -> None:
        colour = self._colour()
        self.picture.setText("Remove the &picture" if self._picture else "Choose a &picture…")
        self.fault.setText("" if has_glyphs(colour.symbol) else _NO_FONT)
        if QColor.isValidColorName(colour.paint):
            self.sample.setPixmap(swatch(colour).pixmap(64))

    def _choose(self) -> None:
        chosen = QColorDialog.getColor(QColor(self._colour().paint), self)
        if chosen.isValid():
            self.paint.setText(chosen.name())

    def _toggle_picture(self) -> None:
        try:
            if self._picture:
                self._picture = b""
            elif name := QFileDialog.getOpenFileName(self, "Choose a picture", "", _PICTURES)[0]:
                self._picture = picture_from(name)
        except FileError as error:
            self.fault.setText(str(error))
        else:
            self._show_sample()
