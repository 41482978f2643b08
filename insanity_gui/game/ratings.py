"""Rates a challenge, for its card and so that like wins are compared with like."""

from contextlib import suppress
from typing import NamedTuple

from insanity_gui.game.challenge import Challenge
from insanity_gui.reasoning.grades import Rating
from insanity_gui.solver.budget import Budget, Stopped

_SECONDS = 3  # A set that takes longer to rate gets no rating.


class Rated(NamedTuple):
    shape: str
    pieces: int
    rating: Rating | None = None
    impossible: bool = False  # The set has no rating because it cannot be won.

    @property
    def grade(self) -> str:
        return self.rating.grade if self.rating else ""


def rated(challenge: Challenge, budget: Budget) -> Rated:
    puzzle, goal, quick = challenge.puzzle, challenge.goal, budget.within(_SECONDS)
    with suppress(Stopped):
        rating = challenge.rating or goal.rate(puzzle, quick)
        impossible = rating is None and not goal.answers(puzzle, quick)
        return Rated(puzzle.shape.name, len(puzzle), rating, impossible)
    budget.check()
    return Rated(puzzle.shape.name, len(puzzle))
