"""The ways to fill one direction of a cube set: a pair from each cube, no colour over twice."""

from collections.abc import Iterator

from insanity_gui.puzzle.roles import FRONT_BACK
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.pair_counts import Filling, edges_of, one_role, take_filling
from insanity_gui.solver.sat import Sat


def fillings(puzzle: PuzzleSet, budget: Budget) -> Iterator[Filling]:
    sat = Sat(budget)
    variables = one_role(sat, edges_of(puzzle), FRONT_BACK)
    while sat.solve():
        yield take_filling(sat, variables)
