"""A combo box for choosing a grade."""

from PySide6.QtWidgets import QComboBox

from insanity_gui.reasoning.grade import GRADES


class GradeBox(QComboBox):
    """Its data is a grade, or None for any."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Grade")
        for grade in (None, *GRADES):
            self.addItem((grade or "any").capitalize(), grade)
