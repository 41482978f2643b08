"""Other ways to answer "none, one or several solutions?", to measure ours against."""

import itertools
import time

from ortools.sat.python import cp_model

from insanity_gui.solver.pair_counts import edges_of


class _StopAtTwo(cp_model.CpSolverSolutionCallback):
    found = 0

    def on_solution_callback(self):
        self.found += 1
        if self.found == 2:
            self.stop_search()


def _pair_model(puzzle):
    """The pair model with the hidden counts and the symmetry cut, and its variables."""
    model, edges = cp_model.CpModel(), edges_of(puzzle)
    roles = [[[model.new_bool_var("") for _ in range(3)] for _ in range(3)] for _ in edges]
    ends = {colour: [] for colour in puzzle.face_counts}
    for cube, pairs in zip(roles, edges, strict=True):
        for index in range(3):
            model.add_exactly_one(cube[index])
            model.add_exactly_one(pair[index] for pair in cube)
        for pair, edge in zip(cube, pairs, strict=True):
            for colour in edge:
                ends[colour].append(pair)
    for pairs in ends.values():
        for role, share in enumerate((2, 2, len(pairs) - 4)):
            model.add(sum(pair[role] for pair in pairs) == share)
    for low, high in itertools.combinations(range(3), 2):
        model.add_bool_or(~roles[0][high][0], ~roles[0][low][1])
    return model, [variable for cube in roles for pair in cube for variable in pair]


def cp_sat(puzzle, seconds):
    """On one worker, find up to two assignments of roles, or return None if time runs out.

    It does not direct them, which is less work than ours.
    """
    model, _ = _pair_model(puzzle)
    solver, counter = cp_model.CpSolver(), _StopAtTwo()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.max_time_in_seconds = seconds
    status = solver.solve(model, counter)
    finished = counter.found == 2 or status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return counter.found if finished else None


def cp_sat_on_all_cores(puzzle, seconds):
    """The same with its default workers. They cannot enumerate, so it bars one and solves again."""
    (model, variables), deadline = _pair_model(puzzle), time.monotonic() + seconds
    for found in range(2):
        solver = cp_model.CpSolver()
        solver.parameters.max_time_in_seconds = max(0, deadline - time.monotonic())
        status = solver.solve(model)
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return found if status == cp_model.INFEASIBLE else None
        model.add_bool_or(~variable for variable in variables if solver.value(variable))
    return 2


def naive(puzzle):
    """Try the 3 x 24^3 arrangements of four cubes."""
    rows = [[puzzle.row(piece, o) for o in range(24)] for piece in range(4)]
    configurations = puzzle.shape.configurations
    hiding = {frozenset(shown): row for shown, row in zip(configurations, rows[0], strict=True)}
    return sum(
        all(len(set(side)) == 4 for side in zip(*tower, strict=True))
        for tower in itertools.product(hiding.values(), *rows[1:])
    )
