"""The first page, which asks for the shape, the number of pieces and their markings."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSpinBox

from insanity_gui.design import markings
from insanity_gui.design.real_puzzle import RealPuzzle
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import SHAPE_NAMES, Shape
from insanity_gui.ui.kit.access import announce
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.widgets import Button, Label
from insanity_gui.ui.screens.real_puzzle.page import Page
from insanity_gui.wording import real_puzzle as wording
from insanity_gui.wording.shapes import shape_title

COLOURS, SUITS, NUMBERS, OWN = "colours", "suits", "numbers", "own"
_MOST_PIECES = 50
_LONGEST_LIST = 1000


class SetupPage(Page):
    def __init__(self, begin: Callable[[RealPuzzle], None], *, replacing: bool) -> None:
        super().__init__(wording.SETUP_HEADING(), wording.SETUP())
        self._begin = begin
        self.shape, self.kind = QComboBox(), QComboBox()
        for name in SHAPE_NAMES:
            self.shape.addItem(shape_title(name), name)
        self.count = QSpinBox(minimum=1, maximum=_MOST_PIECES, value=4)
        for kind, label in (
            (COLOURS, tr("Colours (red, blue, green, white and others)")),
            (SUITS, tr("Card suits")),
            (NUMBERS, tr("Numbers")),
            (OWN, tr("My own…")),
        ):
            self.kind.addItem(label, kind)
        self.names = QLineEdit(maxLength=_LONGEST_LIST)
        self.names.setPlaceholderText(wording.OWN_MARKINGS_EXAMPLE())
        self.fault = Label(bold=True, wrap=True)
        self._form = QFormLayout(verticalSpacing=12, horizontalSpacing=16)
        for label, field in (
            (tr("&Shape"), self.shape),
            (tr("&Number of pieces"), self.count),
            # Translators: Markings are what the faces show: colours, suits or numbers.
            (tr("&Markings"), self.kind),
            (tr("&Their names"), self.names),
        ):
            self._form.addRow(label, field)
            field.setAccessibleName(label.replace("&", ""))
        self._form.setContentsMargins(0, 16, 0, 8)
        warning = Label(wording.REPLACES_EARLIER() if replacing else "", muted=True, wrap=True)
        self.set_body(column(row(self._form, STRETCH), self.fault, STRETCH, warning))
        self.default_button = Button(tr("Begin"), primary=True)
        self.default_button.clicked.connect(self._try_to_begin)
        self.buttons = [self.default_button]
        self.first_focus = self.shape
        self.kind.currentIndexChanged.connect(self._follow_kind)
        self.count.valueChanged.connect(self.fault.clear)
        self.names.textChanged.connect(self.fault.clear)
        self._follow_kind()

    def fill_in(self, puzzle: PuzzleSet) -> None:
        """Show the answers that began this puzzle, so that one of them can be corrected."""
        self.shape.setCurrentIndex(self.shape.findData(puzzle.shape.name))
        self.count.setValue(len(puzzle))
        for kind in (COLOURS, SUITS, NUMBERS):
            if self._markings(kind) == puzzle.palette:
                self.kind.setCurrentIndex(self.kind.findData(kind))
                return
        self.kind.setCurrentIndex(self.kind.findData(OWN))
        self.names.setText(", ".join(colour.name for colour in puzzle.palette))

    def _follow_kind(self) -> None:
        self._form.setRowVisible(self.names, self.kind.currentData() == OWN)
        self.fault.clear()

    def _markings(self, kind: str) -> tuple[Colour, ...]:
        count = self.count.value()
        if kind == COLOURS:
            return markings.common_colours(count)
        if kind == NUMBERS:
            return markings.numbers(count)
        return markings.card_suits() if kind == SUITS else markings.own_markings(self.names.text())

    def _try_to_begin(self) -> None:
        count = self.count.value()
        try:
            palette = self._markings(self.kind.currentData())
        except SetError as error:
            self._refuse(str(error))
            return
        if len(palette) < count:
            self._refuse(wording.too_few_markings(len(palette), count))
            return
        shape = Shape.named(self.shape.currentData())
        self._begin(RealPuzzle.begin(shape, count, palette, wording.SET_TITLE()))

    def _refuse(self, reason: str) -> None:
        self.fault.setText(reason)
        announce(self, reason)
        (self.names if self.names.isVisible() else self.kind).setFocus()
