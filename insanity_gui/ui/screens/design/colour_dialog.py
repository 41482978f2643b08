"""The dialog that edits one colour: its name, its paint, and its symbol or picture."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QCheckBox,
    QColorDialog,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QSlider,
    QWidget,
)

from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.errors import FileError, SetError
from insanity_gui.puzzle.palette import SYMBOLS, Colour
from insanity_gui.puzzle.sets import LONGEST_NAME
from insanity_gui.ui.kit.dialog import Dialog, form_of
from insanity_gui.ui.kit.face_images import full_image_of
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.picture_files import MOST_ZOOM, Crop, read_picture_file
from insanity_gui.ui.kit.symbols import has_glyphs
from insanity_gui.ui.kit.widgets import Button, Label
from insanity_gui.ui.screens.design.face_sample import FaceSample
from insanity_gui.ui.screens.design.symbol_names import symbol_name

_PICTURE_FILES = "*.png *.jpg *.jpeg *.svg *.gif *.bmp"


class ColourDialog(Dialog):
    """A dialog that stays open if `apply` refuses the colour by raising `SetError`."""

    def __init__(
        self, parent: QWidget, colour: Colour, most_bytes: int, apply: Callable[[Colour], None]
    ) -> None:
        """Show a colour, whose picture may take up to `most_bytes`."""
        super().__init__(parent, tr("Edit a colour"))
        self._apply, self._before, self._most_bytes = apply, colour, most_bytes
        image = full_image_of(colour) if colour.picture else None
        self.crop = self._first_crop = None if image is None else Crop(image, colour.fills)
        self.name = QLineEdit(colour.name, maxLength=LONGEST_NAME)
        self.paint = QLineEdit(colour.paint)
        self.paint.setAccessibleName(tr("Colour"))
        self.symbol = QComboBox(editable=True)
        for symbol in SYMBOLS:
            self.symbol.addItem(symbol_name(symbol), symbol)
        # A completer would turn the letter "s" into "star", so it could never be a label.
        self.symbol.setCompleter(None)  # type: ignore[arg-type]
        self.symbol.setCurrentText(symbol_name(colour.symbol))
        self.sample, self.fault = FaceSample(colour), Label(wrap=True)
        self.picture, self.turn = (
            Button(compact=True),
            Button(tr_context("picture", "&Turn"), compact=True),
        )
        self.fills = QCheckBox(tr("&Fill the face"))
        self.fills.setChecked(colour.fills)
        self.zoom = QSlider(Qt.Orientation.Horizontal)
        self.zoom.setRange(100, round(100 * MOST_ZOOM))
        self.zoom.setSingleStep(10)
        self._lay_out()
        self.picture.clicked.connect(self._toggle_picture)
        self.turn.clicked.connect(lambda: self._change_crop(Crop.turned))
        self.sample.slid.connect(lambda step: self._change_crop(lambda crop: crop.moved(step)))
        self.sample.zoomed.connect(lambda step: self.zoom.setValue(self.zoom.value() + step))
        for changed in (self.fills.toggled, self.zoom.valueChanged):
            changed.connect(lambda: self._change_crop(self._as_chosen))
        self.paint.textChanged.connect(self._show_sample)
        self.symbol.currentTextChanged.connect(self._show_sample)
        self._show_sample()

    def accept(self) -> None:
        colour = self._colour()
        if self.crop is self._first_crop:  # Encoding it again would only blur it.
            colour = replace(colour, picture=self._before.picture, fills=self._before.fills)
        elif self.crop:
            picture = self.crop.encoded(self._most_bytes)
            colour = replace(colour, picture=picture, fills=self.crop.fills)
        try:
            self._apply(colour)
        except SetError as error:
            self.fault.setText(str(error))
        else:
            super().accept()

    def open_picture(self, name: str) -> None:
        try:
            image = read_picture_file(name)
        except FileError as error:
            self.fault.setText(str(error))
        else:
            self.zoom.setValue(100)
            self.crop = self._as_chosen(Crop(image))
            self._show_sample()

    def _lay_out(self) -> None:
        choose = Button(tr("Choose…"), compact=True)
        choose.clicked.connect(self._choose_paint)
        for button in (choose, self.picture, self.turn):
            button.setAutoDefault(False)
        self._form = form = form_of((tr("&Name"), self.name))
        form.addRow(tr("Colour"), row(self.paint, choose))
        form.addRow(tr("&Symbol, letters or emoji"), self.symbol)
        form.addRow(tr("Your own picture"), row(self.picture, self.turn, STRETCH))
        form.addRow(tr("&Zoom"), self.zoom)
        form.addRow("", self.fills)
        self.body.addLayout(row(column(form, STRETCH), self.sample, spacing=18))
        self.body.addWidget(self.fault)
        self.add_main_button(tr("OK"))
        self.setMinimumWidth(self.fontMetrics().height() * 40)

    def _as_chosen(self, crop: Crop) -> Crop:
        return replace(crop, fills=self.fills.isChecked(), zoom=self.zoom.value() / 100)

    def _change_crop(self, change: Callable[[Crop], Crop]) -> None:
        self.crop = self.crop and change(self.crop)
        self._show_sample()

    def _colour(self) -> Colour:
        typed = self.paint.text().strip()
        paint = QColor(typed).name() if QColor.isValidColorName(typed) else typed
        label = self.symbol.currentText().strip()
        symbol = self.symbol.itemData(self.symbol.findText(label)) or label
        return Colour(self.name.text(), paint, symbol)

    def _show_sample(self) -> None:
        colour, has_picture = self._colour(), self.crop is not None
        self.picture.setText(tr("Remove the &picture") if has_picture else tr("Choose a &picture…"))
        self.turn.setVisible(has_picture)
        for field in (self.zoom, self.fills):
            self._form.setRowVisible(field, has_picture)
        if has_picture:
            self.fault.setText(tr("To crop the picture, zoom in and drag it."))
        elif has_glyphs(colour.symbol):
            self.fault.clear()
        else:
            self.fault.setText(
                tr("No font on this computer has that symbol, so it shows as a code here.")
            )
        if QColor.isValidColorName(colour.paint):
            self.sample.show_face(colour, self.crop)

    def _choose_paint(self) -> None:
        chosen = QColorDialog.getColor(QColor(self._colour().paint), self)
        if chosen.isValid():
            self.paint.setText(chosen.name())

    def _toggle_picture(self) -> None:
        kinds = f"{tr('Pictures')} ({_PICTURE_FILES})"
        if self.crop:
            self.crop = None
            self._show_sample()
        elif name := QFileDialog.getOpenFileName(self, tr("Choose a picture"), "", kinds)[0]:
            self.open_picture(name)
