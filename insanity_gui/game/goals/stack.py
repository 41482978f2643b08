"""The plain goal: stack all the pieces so that no side repeats a colour."""

from typing import TYPE_CHECKING

from insanity_gui.game.goal import Goal
from insanity_gui.language import tr_later
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.solver.budget import Budget

if TYPE_CHECKING:
    from insanity_gui.design.aims import Aim


class StackGoal(Goal):
    name, code = "stack", 0
    keyword, task = tr_later("stack", context="goal"), tr_later("stack it")
    promise = tr_later("It will have exactly one solution.")
    sizes = range(2, MOST_REASONED + 1)
    any_shape = fills_blanks = True
    opens_on_board = False

    @property
    def caption(self) -> str:
        return ""

    def challenge_id(self, key: str) -> str:
        return key

    def suits(self, puzzle: PuzzleSet) -> bool:
        return True

    def among_impossible_sets(self, puzzle: PuzzleSet) -> Goal:
        from insanity_gui.game.goals.refute import REFUTE

        return REFUTE if REFUTE.suits(puzzle) else self

    def generate(
        self, shape: Shape, size: int, aim: "Aim", seed: int, budget: Budget
    ) -> PuzzleSet | None:
        from insanity_gui.design.new_puzzles import new_puzzle

        return new_puzzle(shape, size, aim, seed, budget)


STACK: Goal = StackGoal()
GOAL = STACK
