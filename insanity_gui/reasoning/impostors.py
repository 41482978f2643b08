"""Sets with one cube too many: which can be left out, and how hard that is to find."""

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import Rating, grade_of_cubes
from insanity_gui.reasoning.rating import rate
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import count_up_to


def impostors(puzzle: PuzzleSet, budget: Budget) -> list[int]:
    """Each cube without which the others can be stacked."""
    return [cube for cube in range(len(puzzle)) if count_up_to(puzzle.without(cube), 1, budget)]


def rate_with_impostor(puzzle: PuzzleSet, budget: Budget) -> Rating | None:
    """By the work of ruling out each genuine cube, and then of stacking them."""
    if not (answers := impostors(puzzle, budget)):
        return None
    cases = (
        rate(puzzle.without(cube), budget, unique=cube not in answers)
        for cube in range(len(puzzle))
    )
    rungs, work, _ = zip(*filter(None, cases), strict=True)
    return Rating(max(rungs), sum(work), grade_of_cubes(max(rungs), len(puzzle) - 1))
