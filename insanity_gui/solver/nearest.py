"""Finds the win that is fewest turns from a position."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from insanity_gui.puzzle.sets import PuzzleSet, Row
from insanity_gui.solver.budget import Budget, Stopped
from insanity_gui.solver.row_model import RowModel
from insanity_gui.solver.sat import Sat
from insanity_gui.solver.search import fails_by_counting, model_class

Routes = dict[Row, tuple[int, int]]  # A row has the fewest turns to show it, and the orientation.


@dataclass(frozen=True)
class NearestWin:
    orientations: tuple[int, ...]
    turns: int
    proven: bool  # It is False if time ran out before a nearer win was ruled out.


def nearest_win(
    puzzle: PuzzleSet,
    start: Sequence[int],
    budget: Budget,
    patience: float = 2.0,
    allowed: Callable[[int, int], bool] = lambda piece, orientation: True,
) -> NearestWin | None:
    """Find the nearest win, or None for an impossible set. Raise `Stopped` if time ends first.

    Once there is a win, at most `patience` seconds go into finding a nearer one. Only wins
    in which each piece has an `allowed` orientation count.
    """
    if fails_by_counting(puzzle, budget):
        return None
    all_routes = [_routes(puzzle, piece, now, allowed, budget) for piece, now in enumerate(start)]
    if not all(all_routes):
        return None
    sat = Sat(budget)
    rows = RowModel(puzzle, sat)
    model = model_class(puzzle.shape).linked_to(puzzle, rows)
    costs: list[int] = []
    for variables, routes in zip(rows.rows, all_routes, strict=True):
        costs += _turn_variables(sat, variables, routes)
    best: list[tuple[int, int]] | None = None
    proven = False
    try:
        for true in model.assignments():
            best = _nearest_variant(puzzle, rows.looks(true, range(len(puzzle))), all_routes)
            turns = sum(distance for distance, _ in best)
            sat.at_most(costs, turns - 1)
            budget.shorten(patience)
            budget.report("shortening", turns)
        proven = True
    except Stopped:
        if best is None:
            raise
    if best is None:
        return None
    return NearestWin(tuple(goal for _, goal in best), sum(turns for turns, _ in best), proven)


def _routes(
    puzzle: PuzzleSet, piece: int, now: int, allowed: Callable[[int, int], bool], budget: Budget
) -> Routes:
    budget.check()
    solid = puzzle.shape.solid
    goals = [
        (len(solid.route(now, goal)), goal)
        for goal in range(len(solid.orientations))
        if allowed(piece, goal)
    ]
    return {puzzle.row(piece, goal): (turns, goal) for turns, goal in sorted(goals, reverse=True)}


def _nearest_variant(
    puzzle: PuzzleSet, tower: Sequence[Row], all_routes: Sequence[Routes]
) -> list[tuple[int, int]]:
    """Return each piece's route to the symmetric variant of the tower that is nearest."""
    variants = (
        [routes[row] for row, routes in zip(rows, all_routes, strict=True)]
        for rows in zip(*map(puzzle.shape.symmetric_rows, tower), strict=True)
        if all(map(dict.__contains__, all_routes, rows))
    )
    return min(variants, key=lambda variant: sum(turns for turns, _ in variant))


def _turn_variables(sat: Sat, rows: dict[Row, int], routes: Routes) -> range:
    """Add a variable for each turn that the piece may need. Showing a row sets that many."""
    sat.budget.check()
    for row in rows.keys() - routes.keys():
        sat.clause([-rows[row]])
    rows = {row: variable for row, variable in rows.items() if row in routes}
    units = sat.variables(max(turns for turns, _ in routes.values()))
    for lower, higher in itertools.pairwise(units):
        sat.clause([lower, -higher])
    for turns, unit in enumerate(units):
        sat.clause([unit, *(rows[row] for row in rows if routes[row][0] <= turns)])
    for row, variable in rows.items():
        if turns := routes[row][0]:
            sat.clause([-variable, units[turns - 1]])
    sat.prefer(variable for row, variable in rows.items() if routes[row][0] == 0)
    return units
