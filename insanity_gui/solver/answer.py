"""The whole answer about a set, as the public API and `insanity solve` give it."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.solver.budget import Budget, Progress, Stopped
from insanity_gui.solver.obstacles import Obstacle, obstacles
from insanity_gui.solver.positions import winning_positions
from insanity_gui.solver.search import Solution, solutions

DEFAULT_LIMIT = 1000
DEFAULT_SECONDS = 20.0

Status = Literal["solvable", "impossible", "undecided"]


@dataclass(frozen=True, kw_only=True)
class Answer:
    """What `solve` found. The fields are the keys of `insanity solve --json`."""

    status: Status
    solutions: int
    exact: bool
    winning_positions: int | None
    tower: tuple[tuple[str, ...], ...] | None
    obstacle: tuple[int, ...] | None
    obstacle_irreducible: bool
    obstacle_minimum: bool


@dataclass(frozen=True)
class SolutionCount:
    found: tuple[Solution, ...]
    exact: bool

    @property
    def status(self) -> Status:
        return "solvable" if self.found else "impossible" if self.exact else "undecided"


def count_solutions(puzzle: PuzzleSet, limit: int, budget: Budget) -> SolutionCount:
    found: list[Solution] = []
    with suppress(Stopped):
        for solution in solutions(puzzle, budget):
            found.append(solution)
            if len(found) >= limit:
                break
            budget.report("counting", len(found))
        else:
            return SolutionCount(tuple(found), exact=True)
    return SolutionCount(tuple(found), exact=False)


def best_obstacle(puzzle: PuzzleSet, budget: Budget) -> Obstacle:
    """The best obstacle of an impossible set that the budget allows."""
    found: list[Obstacle] = []
    with suppress(Stopped):
        for obstacle in obstacles(puzzle, budget):
            found.append(obstacle)
    return found[-1]


def solve(
    puzzle: PuzzleSet,
    *,
    limit: int = DEFAULT_LIMIT,
    seconds: float = DEFAULT_SECONDS,
    obstacle: bool = False,
    cancel: threading.Event | None = None,
    progress: Callable[[Progress], object] | None = None,
) -> Answer:
    """Decide a set and count its solutions, up to `limit`.

    When the time is up or `cancel` is set, what is known by then is returned. `progress` is
    called on the calling thread, about ten times a second.
    """
    if limit < 1 or not seconds > 0:
        raise ValueError("limit must be at least 1, and seconds more than 0")
    budget = Budget(seconds, cancel, progress)
    count = count_solutions(puzzle, limit, budget)
    positions = None
    if count.exact:
        with suppress(Stopped):
            positions = winning_positions(puzzle, count.found, budget) if count.found else 0
    best = best_obstacle(puzzle, budget) if obstacle and count.status == "impossible" else None
    return Answer(
        status=count.status,
        solutions=len(count.found),
        exact=count.exact,
        winning_positions=positions,
        tower=tuple(map(puzzle.names, count.found[0].tower)) if count.found else None,
        obstacle=tuple(piece + 1 for piece in best.pieces) if best else None,
        obstacle_irreducible=bool(best and best.irreducible),
        obstacle_minimum=bool(best and best.minimum),
    )
