"""Opens a set in the window, asking for what its text does not say or leaves in doubt."""

from contextlib import suppress

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QDialog, QWidget

from insanity_gui.formats.reader import OrderNeeded, Question, Reading, ShapeNeeded
from insanity_gui.formats.source import Source
from insanity_gui.formats.typed.doubts import doubts_about
from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import CUBE, SHAPE_NAMES
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.ui.files.source_text import SourceText
from insanity_gui.ui.kit.dialog import Dialog
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.widgets import Label, fit_on_screen
from insanity_gui.ui.views.nets.nets_view import NetsView
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording import opening as words
from insanity_gui.wording.shapes import COMMON_ORDERS, shape_title

_PAUSE_IN_TYPING_MS = 250


def read_asking(parent: QWidget, source: Source) -> Reading | None:
    """Read a set, asking the user where needed. Return None if the user backs out.

    Raise `SetError` for what cannot be mended in the text.
    """
    try:
        return source.read()
    except SetError as error:
        if not isinstance(error, Question) and not source.is_typed:
            raise
    dialog = ImportDialog(parent, source)
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return dialog.reading if accepted else None


class ImportDialog(Dialog):
    """A dialog that shows the text beside the pieces as read.

    A choice that the text leaves open starts empty, since a wrong guess would look plausible.
    """

    def __init__(self, parent: QWidget, source: Source) -> None:
        super().__init__(parent, tr("Open a set"))
        self._source = source
        self.reading: Reading | None = None
        self.remark = Label(wrap=True)
        self.number = _choice(tr_context("set of pieces", "Set"), tr("Choose a set"))
        self.shape = _choice(tr("Shape"), tr("Choose the shape"))
        self.order = _choice(tr("Order of the faces"), tr("Choose or type the order of the faces"))
        self.order.setEditable(True)
        self._orders = {", ".join(map(slot_name, each.split(", "))): each for each in COMMON_ORDERS}
        self.order.addItems(list(self._orders))
        self.order.setCurrentText(source.order or "")
        if editor := self.order.lineEdit():
            editor.setPlaceholderText(self.order.placeholderText())
        self.text = SourceText(source.parsed.text)
        self.left_out = Label(muted=True)
        self.preview = NetsView(Scene.as_listed(PuzzleSet.blank(CUBE, 1)), cell_width=200)
        policy = self.preview.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.preview.setSizePolicy(policy)
        self.open_button = self.add_main_button(tr_context("button", "Open"))
        choices = row(self.number, self.shape, self.order)
        beside = row(
            column(self.text, row(self.left_out, STRETCH, self.text.line)), self.preview, spacing=12
        )
        beside.setStretch(0, 1)
        beside.setStretch(1, 1)
        self.body.addWidget(self.remark)
        self.body.addLayout(choices)
        self.body.addLayout(beside, 1)
        fit_on_screen(self, 860, 490)

        self._typing = QTimer(self, singleShot=True, interval=_PAUSE_IN_TYPING_MS)
        self._typing.timeout.connect(self._take_edited_text)
        self.text.textChanged.connect(self._wait_for_typing)
        self._list_shapes()
        self.number.activated.connect(self._choose_set)
        self.shape.activated.connect(self._show_reading)
        self.order.currentTextChanged.connect(self._show_reading)
        self._show_reading()
        boxes = (self.number, self.shape, self.order)
        unanswered = (box for box in boxes if box.isVisibleTo(self) and not box.currentText())
        next(unanswered, self.text).setFocus()

    def _wait_for_typing(self) -> None:
        self.open_button.setEnabled(False)  # The pieces shown no longer match the text.
        self._typing.start()

    def _take_edited_text(self) -> None:
        self._source = self._source.with_text(self.text.toPlainText())
        self._choose_set()

    def _choose_set(self) -> None:
        self._list_shapes()
        self._show_reading()

    def _list_shapes(self) -> None:
        """Offer the shapes that the pieces could have, and keep the choice if it still fits."""
        chosen, shapes = self.shape.currentData() or self._source.shape, [CUBE.name]
        try:
            self._source.read_as(None, None, self._number() or 1, confirmed=True)
            shapes = []  # The text needs no choice of shape.
        except ShapeNeeded as needed:
            shapes = list(needed.shapes)
        except OrderNeeded:
            shapes += ["prism6", "prism6-flip"]
        except SetError:
            shapes = list(SHAPE_NAMES)
        if self._source.shape and shapes and self._source.shape not in shapes:
            shapes.append(self._source.shape)
        self.shape.clear()
        for name in shapes:
            self.shape.addItem(shape_title(name), name)
        self.shape.setCurrentIndex(self.shape.findData(chosen if chosen in shapes else CUBE.name))
        self.shape.setVisible(bool(shapes))

    def _number(self) -> int | None:
        return self.number.currentIndex() + 1 or None

    def _list_sets(self) -> None:
        names = []
        with suppress(SetError):
            names = words.set_names(self._source.parsed.sets(self.shape.currentData()))
        chosen = self._number() or self._source.number or 0
        self.number.clear()
        self.number.addItems(names if len(names) > 1 else [])
        self.number.setCurrentIndex(chosen - 1)
        self.number.setVisible(len(names) > 1)

    def _show_reading(self) -> None:
        self._list_sets()
        shape, number = self.shape.currentData(), self._number()
        listing, doubts = None, []
        with suppress(SetError):
            if listing := self._source.parsed.listing(shape, number):
                doubts = doubts_about(listing)
        needs_order = bool(shape == CUBE.name and listing and not listing.faces_named)
        self.order.setVisible(needs_order)
        typed = self.order.currentText().strip()
        order = (self._orders.get(typed, typed) or None) if needs_order else None
        try:
            self.reading = self._source.read_as(shape, order, number, confirmed=True)
            self.preview.show_scene(Scene.as_listed(self.reading.puzzle))
            texts = [doubt.text for doubt in doubts]
            question, remark = words.check_reading(self.reading.puzzle, texts, number)
            line = doubts[0].line if doubts else None
        except SetError as error:
            self.reading = None
            question, remark = words.question_for(error)
            line = None if isinstance(error, Question) else error.line
        self.heading.setText(question)
        self.remark.setText(remark)
        left_out = [each.line for each in listing.left_out] if listing else []
        self.text.mark(left_out)
        if line:
            self.text.go_to(line)
        elif listing and number:
            self.text.go_to(listing.entries[0].line)
        self.left_out.setText(words.left_out(left_out))
        self.preview.setVisible(self.reading is not None)
        self.open_button.setEnabled(self.reading is not None and not self._typing.isActive())


def _choice(name: str, placeholder: str) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    box.setPlaceholderText(placeholder)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    return box
