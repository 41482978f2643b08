"""How much reasoning a set needs."""

from collections.abc import Callable

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.logic import Logic
from insanity_gui.reasoning.reasoner import HOPELESS, Reasoner
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.completions import Completions

METHOD = 1  # raise it when a set's grade may change, so that stored grades are computed again
MOST_REASONED = 12  # pieces; nobody follows an argument about more
SUPPOSITIONS = {"easy": (0,), "medium": (1,), "hard": (2, 3), "fiendish": (HOPELESS,)}
GRADES = tuple(SUPPOSITIONS)


def grade(puzzle: PuzzleSet, budget: Budget) -> str | None:
    """None for a set that is impossible, or too large to reason about."""
    needed = _suppositions(puzzle, budget)
    return next((name for name, counts in SUPPOSITIONS.items() if needed in counts), None)


def distance_from_grade(wanted: str | None, budget: Budget) -> Callable[[PuzzleSet], int]:
    """For the generator: by how many suppositions a solvable set misses a grade."""

    def distance(puzzle: PuzzleSet) -> int:
        if wanted is None:
            return 0
        needed = _suppositions(puzzle, budget) or 0
        return min(abs(needed - count) for count in SUPPOSITIONS[wanted])

    return distance


def _suppositions(puzzle: PuzzleSet, budget: Budget) -> int | None:
    if len(puzzle) > MOST_REASONED:
        return None
    logic, completions = Logic(puzzle), Completions(puzzle, budget)
    if not completions.exist(logic.start):
        return None
    return Reasoner(logic, completions, budget).suppositions(logic.start)
