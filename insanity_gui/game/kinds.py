"""Works out the kinds of the challenges that have been won, so that like is compared with like."""

from contextlib import suppress

from insanity_gui.game.challenge import Challenge
from insanity_gui.game.records import Kind
from insanity_gui.solver.budget import Budget, Stopped

_SECONDS = 3  # a set that takes longer to rate has no grade


def kind_of(challenge: Challenge, budget: Budget) -> Kind:
    rating = None
    with suppress(Stopped):
        rating = challenge.goal.rate(challenge.puzzle, budget.within(_SECONDS))
    budget.check()
    puzzle = challenge.puzzle
    return Kind(challenge.goal.name, puzzle.shape.name, len(puzzle), rating.grade if rating else "")
