"""The sets that a designer keeps to compare. On screen they are called candidates."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from insanity_gui.design.canonical import puzzle_identity
from insanity_gui.game.goals import Goal
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import MOST_REASONED, Rating
from insanity_gui.solver.budget import Budget, Stopped

MOST_KEPT = 100


@dataclass(frozen=True)
class KeptSet:
    puzzle: PuzzleSet
    goal: Goal
    rating: Rating | None = None
    near_misses: int | None = None

    @cached_property
    def identity(self) -> object:
        return self.goal.name, puzzle_identity(self.puzzle)


def measured(puzzle: PuzzleSet, goal: Goal, budget: Budget) -> KeptSet:
    """Return a set with as many of its figures as the budget allows."""
    kept = KeptSet(puzzle, goal)
    with suppress(Stopped):
        kept = replace(kept, rating=goal.rate(puzzle, budget))
        if len(puzzle) <= MOST_REASONED:
            kept = replace(kept, near_misses=goal.near_misses(puzzle, budget))
    return kept


def place_in(tray: Sequence[KeptSet], kept: KeptSet) -> int | None:
    """Return where the tray holds the same puzzle, perhaps in disguise, or None."""
    return next((n for n, other in enumerate(tray) if other.identity == kept.identity), None)
