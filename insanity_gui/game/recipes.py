"""Describes a set to generate by its goal, shape, size and difficulty."""

from dataclasses import dataclass, replace

from insanity_gui.design.aims import Aim
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.puzzle.shapes import CUBE, Shape
from insanity_gui.solver.budget import Budget


@dataclass(frozen=True)
class Recipe:
    size: int  # The winning stack has this many pieces.
    aim: Aim
    goal: Goal = STACK
    shape: Shape = CUBE

    @staticmethod
    def like(challenge: Challenge, grade: str | None) -> "Recipe":
        puzzle, goal = challenge.puzzle, challenge.goal
        return Recipe(len(puzzle) - goal.spare, Aim(grade), goal, puzzle.shape)

    def make(self, seed: int, budget: Budget, title: str = "") -> Challenge | None:
        puzzle = self.goal.generate(self.shape, self.size, self.aim, seed, budget)
        if puzzle is None:
            return None
        return Challenge.of(replace(puzzle, title=title or f"Puzzle {seed}"), self.goal)
