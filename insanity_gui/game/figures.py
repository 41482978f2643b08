"""The figures by which a designer judges a set."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from insanity_gui.design.four_cubes import harder_than
from insanity_gui.game.goals import Goal
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import MOST_REASONED, Rating
from insanity_gui.solver.answer import SolutionCount
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.positions import winning_positions


@dataclass(frozen=True)
class Figures:
    """A set's figures, each of which is None or empty until it is known."""

    rating: Rating | None = None
    rungs: tuple[int, ...] = ()
    luck: float | None = None
    harder_than: float | None = None
    wins: int | None = None
    near_misses: int | None = None


def figures_of(
    puzzle: PuzzleSet, goal: Goal, count: SolutionCount, budget: Budget
) -> Iterator[Figures]:
    """Yield the figures as each becomes known, so that a slow one hides no earlier one."""
    figures = Figures()
    if count.exact and count.found:
        yield (figures := replace(figures, wins=winning_positions(puzzle, count.found, budget)))
    if len(puzzle) <= MOST_REASONED:
        yield (figures := replace(figures, rating=goal.rate(puzzle, budget)))
        if figures.rating and puzzle.shape.has_pairs:
            yield (figures := replace(figures, rungs=goal.rungs_needed(puzzle, budget)))
            share = harder_than(puzzle, figures.rating, budget)
            yield (figures := replace(figures, luck=goal.luck(puzzle, budget), harder_than=share))
        yield replace(figures, near_misses=goal.near_misses(puzzle, budget))
