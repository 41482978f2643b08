"""Asks for a goal, a shape, a size and a grade, and makes such a puzzle."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from insanity_gui.design.aims import Aim
from insanity_gui.design.generator import new_seed
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.goals import all_goals
from insanity_gui.game.recipes import Recipe
from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.shapes import CUBE, SHAPE_NAMES, Shape
from insanity_gui.storage.own_sets import OwnSets
from insanity_gui.ui.kit.dialog import Dialog, form_of
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.widgets import Label
from insanity_gui.ui.views.grade_box import GradeBox
from insanity_gui.wording.answers import progress_text
from insanity_gui.wording.play import NONE_FOUND
from insanity_gui.wording.shapes import shape_title

JOB = "new puzzle"


class NewPuzzleDialog(Dialog):
    made = Signal(object)
    recipe_used = Signal(object)

    def __init__(self, parent: QWidget, jobs: Jobs, own_sets: OwnSets) -> None:
        super().__init__(parent, tr("New puzzle"))
        self._jobs, self._own_sets = jobs, own_sets
        self.goal, self.shape = QComboBox(), QComboBox()
        for goal in all_goals():
            self.goal.addItem(goal.title, goal)
        self.goal.currentIndexChanged.connect(self._follow_goal)
        self.grade = GradeBox()
        for name in SHAPE_NAMES:
            self.shape.addItem(shape_title(name), name)
        self.pieces = QSpinBox(value=4)
        self.shape.currentIndexChanged.connect(self._offer_grades)
        self.pieces.valueChanged.connect(self._offer_grades)
        self.status = Label(muted=True, wrap=True)
        self.status.setMinimumHeight(self.fontMetrics().height() * 3)
        self.go = self.add_main_button(tr_context("verb", "Play"))
        self.finished.connect(lambda: jobs.cancel(JOB))
        rows = (tr("G&oal"), self.goal), (tr("&Shape"), self.shape), (tr("&Pieces"), self.pieces)
        self.body.addLayout(form_of(*rows, (tr_context("difficulty", "&Grade"), self.grade)))
        self.body.addWidget(self.status)
        self.setMinimumWidth(self.fontMetrics().height() * 22)
        self._follow_goal()

    def choose(self, recipe: Recipe) -> None:
        """Fill in the form from the top, since each choice limits those below it."""
        self.goal.setCurrentText(recipe.goal.title)
        self.shape.setCurrentIndex(self.shape.findData(recipe.shape.name))
        self.pieces.setValue(recipe.size)
        self.grade.setCurrentIndex(max(0, self.grade.findData(recipe.aim.grade)))

    def _follow_goal(self) -> None:
        goal = self.goal.currentData()
        if not goal.any_shape:
            self.shape.setCurrentIndex(self.shape.findData(CUBE.name))
        self.shape.setEnabled(goal.any_shape)
        self.pieces.setRange(min(goal.sizes), max(goal.sizes))
        self.status.setText(goal.promise())

    def _offer_grades(self) -> None:
        self.grade.offer_for(Shape.named(self.shape.currentData()), self.pieces.value())

    def accept(self) -> None:
        """Make the puzzle, and close once it is found."""
        goal, shape = self.goal.currentData(), Shape.named(self.shape.currentData())
        recipe = Recipe(self.pieces.value(), Aim(self.grade.currentData()), goal, shape)
        self._jobs.start(
            JOB,
            partial(recipe.make, new_seed()),
            partial(self._found, recipe),
            seconds=20,
            undecided=partial(self._found, recipe, None),
            progress=lambda progress: self.status.setText(progress_text(progress)),
        )

    def _found(self, recipe: Recipe, challenge: Challenge | None) -> None:
        if challenge is None:
            self.status.setText(NONE_FOUND())
        else:
            super().accept()
            self._own_sets.note_generated(challenge.id, recipe.aim.grade)
            self.recipe_used.emit(recipe)
            self.made.emit(challenge)
