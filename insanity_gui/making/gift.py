"""The facts that go on a box's instruction card and in its leaflet of hints."""

import random
from dataclasses import dataclass

from insanity_gui.game.goals import Goal
from insanity_gui.game.packs import PackEntry
from insanity_gui.game.state import Game
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import NoTower, PrintError
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import MOST_REASONED, Rating
from insanity_gui.reasoning.steps import Step, Twins
from insanity_gui.solver.answer import DEFAULT_LIMIT, count_solutions
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.positions import winning_positions
from insanity_gui.teaching.worksheets import Exercise, exercise_of


@dataclass(frozen=True)
class Gift:
    exercise: Exercise
    rating: Rating | None
    wins: int | None  # It is None if there are too many solutions to count.
    pictured: Position  # The box shows the pieces like this, which is not a win.

    @property
    def puzzle(self) -> PuzzleSet:
        return self.exercise.puzzle

    @property
    def stacked(self) -> list[int]:
        """List the pieces that are in the tower."""
        return [number - 1 for number in self.exercise.in_tower.numbers]

    @property
    def is_all_pictures(self) -> bool:
        return all(self.puzzle.palette[colour].picture for colour in self.puzzle.face_counts)

    @property
    def positions(self) -> int:
        return int(len(self.puzzle.shape.configurations) ** len(self.stacked))

    @property
    def first_steps(self) -> list[Step]:
        """Return the first deduction, after any free choice that it rests on, if there is one."""
        steps = [step for step in self.exercise.answer.steps if not isinstance(step.reason, Twins)]
        first = next((n for n, step in enumerate(steps) if step.rung), -1)
        return steps[: first + 1]


def gift_of(puzzle: PuzzleSet, goal: Goal, budget: Budget) -> Gift:
    """Work out the facts. Raise `PrintError` for an unfit set, or `Stopped` if time runs out."""
    puzzle.require_painted()
    puzzle.shape.require_playable()
    if not 2 <= len(puzzle) <= MOST_REASONED or len(puzzle.face_counts) < 2:
        raise PrintError(
            tr("A box is for 2 to {most} pieces, in at least two colours.", most=MOST_REASONED)
        )
    exercise = exercise_of(PackEntry(puzzle, goal), budget)
    budget.check()  # An explanation is cut short without an error when time ends.
    if not exercise.answer.tower:
        raise NoTower(tr("This set cannot be stacked, so it has no hints for a box."))
    kept = exercise.in_tower
    count = count_solutions(kept, DEFAULT_LIMIT, budget)
    wins = winning_positions(kept, count.found, budget) if count.exact else None
    pictured = Game.begin(puzzle, random.Random(0)).position
    return Gift(exercise, goal.rate(puzzle, budget), wins, pictured)
