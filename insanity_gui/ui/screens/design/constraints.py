"""The fields that say what the generator is to make."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSpinBox

from insanity_gui.design.aims import Aim, grades_on_offer
from insanity_gui.game.goals import STACK, Goal, all_goals
from insanity_gui.language import capital, tr, tr_context
from insanity_gui.puzzle.sets import MAX_PIECES
from insanity_gui.puzzle.shapes import CUBE, Shape
from insanity_gui.wording.ratings import NAMED_RUNGS, grade_name, technique_name

_MOST_WILDCARDS = 20


class Constraints(QFormLayout):
    def __init__(self) -> None:
        super().__init__()
        self._shape = CUBE
        self.goal_box, self.difficulty = QComboBox(), QComboBox()
        for goal in all_goals():
            self.goal_box.addItem(goal.title)
        for box in (self.goal_box, self.difficulty):
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            box.setMaxVisibleItems(16)
        self.pieces = QSpinBox(minimum=1, maximum=MAX_PIECES)
        at_least = tr_context("before a number", "at least")
        self.colours = QSpinBox(minimum=1, prefix=f"{at_least} ")
        self.wildcards = QSpinBox(maximum=_MOST_WILDCARDS)
        self.different = QCheckBox(tr("No two pieces alike"))
        self.setVerticalSpacing(4)
        for label, field in (
            (tr("Goal"), self.goal_box),
            (tr("Pieces"), self.pieces),
            (tr("Difficulty"), self.difficulty),
            # Translators: This is how many colours each piece has. Room is tight.
            (tr("Colours each"), self.colours),
            (tr("Wildcards"), self.wildcards),
        ):
            self.addRow(label, field)
            field.setAccessibleName(label)
        self.addRow(self.different)
        self.pieces.valueChanged.connect(self._offer_difficulties)

    @property
    def goal(self) -> Goal:
        return all_goals()[self.goal_box.currentIndex()]

    @property
    def aim(self) -> Aim:
        wanted = self.difficulty.currentData()
        return Aim(
            grade=wanted if isinstance(wanted, str) else None,
            rung=wanted if isinstance(wanted, int) else None,
            fewest_colours=self.colours.value() if self.colours.value() > 1 else 0,
            all_different=self.different.isChecked(),
            wildcards=self.wildcards.value(),
        )

    def follow(self, shape: Shape, pieces: int, goal: Goal) -> None:
        """Set the fields for a shape, a goal and a winning stack of this many pieces."""
        self._shape, goal = shape, goal if goal.any_shape or shape == CUBE else STACK
        self.goal_box.setCurrentIndex(all_goals().index(goal))
        self.goal_box.setEnabled(shape == CUBE)
        self.pieces.setRange(
            *((1, MAX_PIECES) if goal.fills_blanks else (min(goal.sizes), max(goal.sizes)))
        )
        self.pieces.setValue(pieces)
        self.colours.setMaximum(len(shape.faces))
        self.wildcards.setMaximum(_MOST_WILDCARDS if goal.fills_blanks else 0)
        self.wildcards.setEnabled(goal.fills_blanks)
        self._offer_difficulties()

    def _offer_difficulties(self) -> None:
        """List the grades and then the techniques, keeping the choice if it is still there."""
        chosen, shape, pieces = self.difficulty.currentData(), self._shape, self.pieces.value()
        self.difficulty.clear()
        self.difficulty.addItem(tr_context("difficulty", "Any"), None)
        for grade in grades_on_offer(shape, pieces):
            self.difficulty.addItem(capital(grade_name(grade)), grade)
        for rung in NAMED_RUNGS:
            if shape.has_pairs and not Aim(rung=rung).cannot_exist(shape, pieces):
                needs = tr("Needs: {technique}", technique=technique_name(rung))
                self.difficulty.addItem(needs, rung)
        self.difficulty.setCurrentIndex(max(0, self.difficulty.findData(chosen)))
