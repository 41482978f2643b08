"""The whole answer about a set, as the public API and `insanity solve` give it."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from insanity_gui.puzzle.sets import PuzzleSet, Tower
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
    obstacle_lower_bound: int | None


class SolutionCount(NamedTuple):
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
    steps = obstacles(puzzle, budget)
    best = next(steps)  # The first is the whole set, which takes no time.
    with suppress(Stopped):
        for found in steps:
            best = found
    return best


@dataclass(frozen=True)
class Findings:
    """An answer before its colours are named."""

    count: SolutionCount
    winning_positions: int | None = None
    obstacle: Obstacle | None = None
    towers_without: tuple[Tower, ...] = ()  # Each leaves out one piece of the obstacle.

    def named(self, puzzle: PuzzleSet) -> Answer:
        count, best = self.count, self.obstacle
        return Answer(
            status=count.status,
            solutions=len(count.found),
            exact=count.exact,
            winning_positions=self.winning_positions,
            tower=tuple(map(puzzle.names, count.found[0].tower)) if count.found else None,
            obstacle=tuple(piece + 1 for piece in best.pieces) if best else None,
            obstacle_irreducible=bool(best and best.irreducible),
            obstacle_minimum=bool(best and best.minimum),
            obstacle_lower_bound=best.lower_bound if best else None,
        )


def investigate(
    puzzle: PuzzleSet, limit: int, budget: Budget, *, obstacle: bool, with_towers: bool = False
) -> Findings:
    """Find out as much as the budget allows. `with_towers` fills `Findings.towers_without`."""
    found = Findings(count := count_solutions(puzzle, limit, budget))
    with suppress(Stopped):
        if count.exact:
            positions = winning_positions(puzzle, count.found, budget) if count.found else 0
            found = replace(found, winning_positions=positions)
        for best in obstacles(puzzle, budget) if obstacle and count.status == "impossible" else ():
            is_same = found.obstacle and found.obstacle.pieces == best.pieces
            found = replace(
                found, obstacle=best, towers_without=found.towers_without if is_same else ()
            )
            if with_towers and best.irreducible and not found.towers_without:  # Find them in time.
                rests = (puzzle.only(best.pieces).without(n) for n in range(len(best.pieces)))
                towers = tuple(next(solutions(rest, budget)).tower for rest in rests)
                found = replace(found, towers_without=towers)
    return found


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
    return investigate(puzzle, limit, budget, obstacle=obstacle).named(puzzle)
