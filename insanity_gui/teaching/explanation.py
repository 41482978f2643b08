"""Everything that `insanity explain` says about a set."""

from contextlib import suppress
from dataclasses import dataclass

from insanity_gui.design.diagnosis import Diagnosis, diagnose
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.reasoning.adviser import Adviser
from insanity_gui.reasoning.grade import MOST_REASONED, grade
from insanity_gui.reasoning.steps import Step
from insanity_gui.solver.answer import Status, count_solutions
from insanity_gui.solver.budget import Budget, Stopped


@dataclass(frozen=True)
class Explanation:
    status: Status
    grade: str | None = None
    steps: tuple[Step, ...] = ()  # none if the set is too large, or time ran out
    tower: Tower | None = None
    diagnosis: Diagnosis | None = None


def explain(puzzle: PuzzleSet, budget: Budget) -> Explanation:
    count = count_solutions(puzzle, 1, budget)
    with suppress(Stopped):
        if count.status == "impossible":
            return Explanation("impossible", diagnosis=diagnose(puzzle, budget))
        if count.found and len(puzzle) <= MOST_REASONED:
            steps = tuple(Adviser(puzzle, budget).argument())
            orientations = {s.pieces[0]: s.orientation for s in steps if s.orientation is not None}
            tower = tuple(puzzle.row(piece, orientations[piece]) for piece in range(len(puzzle)))
            return Explanation("solvable", grade(puzzle, budget), steps, tower)
    return Explanation(count.status, tower=count.found[0].tower if count.found else None)
