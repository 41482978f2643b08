"""The frame that the program's dialogs share, so that they all look and work alike."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QPushButton, QWidget

from insanity_gui.ui.kit.layouts import column, order_tabs
from insanity_gui.ui.kit.widgets import Button, ElidedLabel, Label

_Standard, _Role = QDialogButtonBox.StandardButton, QDialogButtonBox.ButtonRole


class Dialog(QDialog):
    """A heading and a remark, a `body` for the subclass to fill, and buttons at the foot."""

    def __init__(self, parent: QWidget, title: str, about: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.heading = ElidedLabel(title, 1.3, bold=True)
        self.about = Label(about, muted=True, wrap=True)
        self.body = column(spacing=10)
        self.buttons = QDialogButtonBox(_Standard.Close)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        layout = column(column(self.heading, self.about, spacing=2), self.body, self.buttons)
        layout.setStretch(1, 1)
        layout.setSpacing(12)
        layout.setContentsMargins(18, 14, 18, 14)
        self.setLayout(layout)
        self.about.setVisible(bool(about))

    def setVisible(self, visible: bool) -> None:
        """Start the focus in the body, although the buttons were made first."""
        if visible:
            usable = [w for w in order_tabs(self) if w.isVisibleTo(self) and w.isEnabled()]
            (self.focusWidget() or usable[0]).setFocus()
        super().setVisible(visible)

    def add_main_button(self, text: str) -> QPushButton:
        """Add the button that Enter presses, which calls `accept`. Close becomes Cancel."""
        self.buttons.setStandardButtons(_Standard.Cancel)
        self.buttons.addButton(button := Button(text, primary=True), _Role.AcceptRole)
        button.setDefault(True)
        return button

    def add_button(self, text: str, *, primary: bool = False) -> QPushButton:
        self.buttons.addButton(button := Button(text, primary=primary), _Role.ActionRole)
        button.setAutoDefault(False)
        return button


def form_of(*rows: tuple[str, QWidget]) -> QFormLayout:
    form = QFormLayout()
    form.setSpacing(8)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for label, field in rows:
        if label:
            form.addRow(label, field)
        else:
            form.addRow(field)
    return form
