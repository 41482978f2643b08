"""What the dialog's pages have in common."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLayout, QScrollArea, QWidget

from insanity_gui.ui.kit.layouts import column, row
from insanity_gui.ui.kit.scrolling import make_transparent
from insanity_gui.ui.kit.widgets import Label


class Page(QWidget):
    """A page shows one state of the puzzle, and is replaced when that changes."""

    def __init__(self, heading: str, text: str) -> None:
        super().__init__()
        self.heading = Label(heading, 1.3, bold=True, wrap=True)
        self.text = Label(text, 1.05, wrap=True)
        self.top_row = row(self.heading)
        self.top_row.setStretch(0, 1)
        self.note = Label(bold=True, wrap=True)  # The note reports what was just done.
        self.buttons: list[QWidget] = []  # The buttons go at the foot of the dialog.
        self.default_button: QAbstractButton | None = None  # Enter presses this button.
        self.first_focus: QWidget = self
        self.setAccessibleName(heading)
        self.spoken = f"{heading}\n{text}"  # A screen reader says this.

    def set_body(self, body: QWidget | QLayout) -> None:
        layout = column(self.top_row, self.text, body, self.note)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.note.hide()

    def show_note(self, text: str) -> None:
        self.note.setText(text)
        self.note.show()


def scrolled(layout: QLayout) -> QScrollArea:
    """Wrap a layout in an area that scrolls to whichever widget Tab reaches."""
    sheet, area = QWidget(), QScrollArea(widgetResizable=True)
    sheet.setLayout(layout)
    make_transparent(area)
    area.setWidget(sheet)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    sheet.setAutoFillBackground(False)
    return area
