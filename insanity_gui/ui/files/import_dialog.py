"""Opens a set in the window, asking for what its text does not say."""

from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from insanity_gui.formats.reader import Reading
from insanity_gui.formats.source import Source
from insanity_gui.formats.typed.listing import OrderNeeded, ShapeNeeded
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.ui.kit.layouts import column, row
from insanity_gui.ui.kit.widgets import Label
from insanity_gui.ui.views.nets.nets_view import NetsView
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording.shapes import COMMON_ORDERS, shape_title


def read_asking(parent: QWidget, source: Source) -> Reading | None:
    """None if the user backs out. Raises `SetError`."""
    try:
        return source.read()
    except ShapeNeeded as error:
        shapes = list(error.shapes)
    except OrderNeeded:
        shapes = [CUBE.name, *([] if source.shape else ["prism6", "prism6-flip"])]
    dialog = ImportDialog(parent, source, shapes)
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return dialog.reading if accepted else None


class ImportDialog(QDialog):
    """Nothing is chosen at first, because a wrong guess would look just as plausible."""

    def __init__(self, parent: QWidget, source: Source, shapes: list[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Open a set")
        self._source = source
        self.reading: Reading | None = None
        cubes = CUBE.name in shapes
        self.shape, self.order = QComboBox(), QComboBox()
        self.shape.setAccessibleName("Shape")
        self.shape.setPlaceholderText("Choose the shape")
        for name in shapes:
            self.shape.addItem(shape_title(name), name)
        self.shape.setCurrentIndex(0 if cubes else -1)
        self.order.setAccessibleName("Order of the faces")
        self.order.setEditable(True)
        self.order.addItems(COMMON_ORDERS)
        self.order.setCurrentIndex(-1)
        if editor := self.order.lineEdit():
            editor.setPlaceholderText("Choose or type the order of the faces")
        self.remark = Label(muted=True, wrap=True)
        sample = source.read(shapes[0], COMMON_ORDERS[0] if cubes else None)
        self.preview = NetsView(Scene.as_listed(sample.puzzle), cell_width=280)
        policy = self.preview.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.preview.setSizePolicy(policy)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Open | standard.Cancel)
        self.open_button = buttons.button(standard.Open)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

        question = "Which face is each colour on?" if cubes else "What shape are the pieces?"
        why = "The text does not say, and a wrong guess would make a different puzzle."
        choices = row(self.shape, self.order)
        choices.setStretch(1, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(column(Label(question, 1.25, bold=True), Label(why), choices, self.remark))
        layout.addWidget(self.preview, 1)
        layout.addWidget(buttons)
        self.resize(640, 540)
        self.shape.currentIndexChanged.connect(self._show_choice)
        self.order.currentTextChanged.connect(self._show_choice)
        self._show_choice()
        (self.order if cubes else self.shape).setFocus()

    def _show_choice(self) -> None:
        shape = self.shape.currentData()
        order = self.order.currentText().strip() if shape == CUBE.name else None
        self.order.setVisible(shape == CUBE.name)
        self.reading, remark = None, "The pieces will be shown here once you have chosen."
        if shape and order != "":
            try:
                self.reading = self._source.read(shape, order)
                self.preview.show_scene(Scene.as_listed(self.reading.puzzle))
                remark = "Check these against your pieces."
            except SetError as error:
                remark = str(error)
        self.remark.setText(remark)
        self.preview.setVisible(self.reading is not None)
        self.open_button.setEnabled(self.reading is not None)
