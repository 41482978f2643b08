"""Everything that `insanity explain` says about a set."""

from contextlib import suppress
from dataclasses import dataclass, replace

from insanity_gui.design.diagnosis import Diagnosis, diagnose, diagnose_by_counting
from insanity_gui.design.four_cubes import harder_than
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.reasoning.adviser import Adviser
from insanity_gui.reasoning.chains import refutation
from insanity_gui.reasoning.grades import MOST_REASONED, Rating
from insanity_gui.reasoning.ladder import Ladder
from insanity_gui.reasoning.luck import luck
from insanity_gui.reasoning.rating import rate
from insanity_gui.reasoning.steps import Step
from insanity_gui.solver.answer import Status, count_solutions
from insanity_gui.solver.budget import Budget, Stopped


@dataclass(frozen=True)
class Explanation:
    status: Status
    rating: Rating | None = None
    steps: tuple[Step, ...] = ()  # They lead to a tower or a contradiction, if within reach.
    tower: Tower | None = None
    diagnosis: Diagnosis | None = None  # An impossible set without steps has one.
    luck: float | None = None
    harder_than: float | None = None


def explain(puzzle: PuzzleSet, budget: Budget) -> Explanation:
    """Explain as much as time allows. A small set that stacks may have a piece left out."""
    kept = puzzle.only(n for n in range(len(puzzle)) if not puzzle.is_left_out(n))
    count = count_solutions(kept, 1, budget)
    found = Explanation(count.status, tower=count.found[0].tower if count.found else None)
    with suppress(Stopped):
        if count.status == "impossible":
            return _why_impossible(puzzle, budget)
        if count.found and len(puzzle) <= MOST_REASONED:
            steps = tuple(Adviser(puzzle, budget).argument())
            tower = tuple(map(puzzle.row, range(len(puzzle)), steps[-1].orientations))
            found = replace(found, steps=steps, tower=tower)
            found = replace(found, rating=rate(kept, budget))
            share = harder_than(kept, found.rating, budget)
            found = replace(found, luck=luck(kept, budget), harder_than=share)
    return found


def _why_impossible(puzzle: PuzzleSet, budget: Budget) -> Explanation:
    if len(puzzle) <= MOST_REASONED and not diagnose_by_counting(puzzle):
        ladder = Ladder(puzzle, budget)
        if steps := refutation(ladder, ladder.options.start, choosing=True):
            return Explanation("impossible", steps=steps)
    return Explanation("impossible", diagnosis=diagnose(puzzle, budget))
