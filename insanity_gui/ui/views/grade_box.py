from PySide6.QtWidgets import QComboBox

from insanity_gui.design.aims import grades_on_offer
from insanity_gui.language import capital, tr_context
from insanity_gui.puzzle.shapes import CUBE, Shape
from insanity_gui.wording.ratings import grade_name


class GradeBox(QComboBox):
    """A combo box whose data is a grade, or None for any."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr_context("difficulty", "Grade"))
        self.offer_for(CUBE, 4)

    def offer_for(self, shape: Shape, pieces: int) -> None:
        """List the grades that can be found, and keep the choice if it is still among them."""
        chosen = self.currentData()
        self.clear()
        for grade in (None, *grades_on_offer(shape, pieces)):
            self.addItem(capital(grade_name(grade) if grade else tr_context("grade", "any")), grade)
        self.setCurrentIndex(max(0, self.findData(chosen)))
        self.setEnabled(self.count() > 1)
