"""Asks for a shape, a size and a grade, and makes such a puzzle."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QWidget

from insanity_gui.design.generator import new_seed
from insanity_gui.design.new_puzzles import new_puzzle
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import SHAPE_NAMES, Shape
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.widgets import Label
from insanity_gui.ui.views.grade_box import GradeBox
from insanity_gui.wording.answers import progress_text
from insanity_gui.wording.shapes import shape_title

JOB = "new puzzle"


class NewPuzzleDialog(QDialog):
    made = Signal(object)

    def __init__(self, parent: QWidget, jobs: Jobs) -> None:
        super().__init__(parent)
        self.setWindowTitle("New puzzle")
        self._jobs = jobs
        self.shape = QComboBox()
        self.grade = GradeBox()
        for name in SHAPE_NAMES:
            self.shape.addItem(shape_title(name), name)
        self.pieces = QSpinBox(minimum=2, maximum=MOST_REASONED, value=4)
        self.shape.currentIndexChanged.connect(self._offer_grades)
        self.pieces.valueChanged.connect(self._offer_grades)
        self.status = Label("It will have exactly one solution.", muted=True, wrap=True)
        self.status.setMinimumHeight(self.fontMetrics().height() * 3)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self._make)
        buttons.rejected.connect(self.reject)
        self.finished.connect(lambda: jobs.cancel(JOB))
        form = QFormLayout(self)
        for label, field in (
            ("&Shape", self.shape),
            ("&Pieces", self.pieces),
            ("&Grade", self.grade),
        ):
            form.addRow(label, field)
        form.addRow(self.status)
        form.addRow(buttons)

    def _offer_grades(self) -> None:
        self.grade.offer_for(Shape.named(self.shape.currentData()), self.pieces.value())

    def _make(self) -> None:
        shape = Shape.named(self.shape.currentData())
        self._jobs.start(
            JOB,
            partial(new_puzzle, shape, self.pieces.value(), self.grade.currentData(), new_seed()),
            self._found,
            seconds=20,
            undecided=partial(self._found, None),
            progress=lambda progress: self.status.setText(progress_text(progress)),
        )

    def _found(self, puzzle: PuzzleSet | None) -> None:
        if puzzle is None:
            self.status.setText("None was found in time. Try again, or with an easier grade.")
        else:
            self.accept()
            self.made.emit(puzzle)
