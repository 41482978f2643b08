"""The sets that a designer keeps to compare. On screen they are called candidates."""

import itertools
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from insanity_gui.design.identity import puzzle_identity
from insanity_gui.game.goals import Goal
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import MOST_REASONED, Rating
from insanity_gui.solver.budget import Budget, Stopped

MOST_KEPT = 100
# Stars have much the same names in every language, and these differ at a glance.
_NAMES = (
    *("Vega", "Rigel", "Altair", "Deneb", "Mira", "Castor"),
    *("Spica", "Polaris", "Capella", "Antares", "Naos", "Izar"),
)


@dataclass(frozen=True)
class KeptSet:
    puzzle: PuzzleSet
    goal: Goal
    rating: Rating | None = None
    near_misses: int | None = None
    luck: float | None = None
    name: str = ""  # One that an earlier release kept has no name, and no luck measured.

    @cached_property
    def identity(self) -> object:
        return self.goal.name, puzzle_identity(self.puzzle)


def measured(puzzle: PuzzleSet, goal: Goal, budget: Budget) -> KeptSet:
    """Return a set with as many of its figures as the budget allows."""
    kept = KeptSet(puzzle, goal)
    with suppress(Stopped):
        kept = replace(kept, rating=goal.rate(puzzle, budget))
        if len(puzzle) <= MOST_REASONED:
            kept = replace(kept, luck=goal.luck(puzzle, budget))
            kept = replace(kept, near_misses=goal.near_misses(puzzle, budget))
    return kept


def place_in(tray: Sequence[KeptSet], kept: KeptSet) -> int | None:
    """Return where the tray holds the same puzzle, perhaps in disguise, or None."""
    return next((n for n, other in enumerate(tray) if other.identity == kept.identity), None)


def unused_name(tray: Sequence[KeptSet]) -> str:
    taken = {kept.name for kept in tray}
    numbered = (f"{name} {number}" for number in itertools.count(2) for name in _NAMES)
    return next(name for name in itertools.chain(_NAMES, numbered) if name not in taken)
