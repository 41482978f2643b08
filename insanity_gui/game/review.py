"""The review of a win on the board."""

import math
from dataclasses import dataclass, replace

from insanity_gui.game.arguments import Argument, ArgumentStep
from insanity_gui.game.goal import Goal
from insanity_gui.game.hints import HintOptions
from insanity_gui.game.skills import Try
from insanity_gui.game.state import Game
from insanity_gui.reasoning.proof import Ground
from insanity_gui.reasoning.review import ReviewedMark, review
from insanity_gui.solver.budget import Budget


@dataclass(frozen=True)
class Review:
    marks: tuple[ReviewedMark, ...]
    instead: Argument = ()  # For each guess, this has the board as it stood and the step it had.

    def count(self, ground: Ground) -> int:
        return sum(mark.ground == ground for mark in self.marks)

    @property
    def guesses(self) -> list[ReviewedMark]:
        return [mark for mark in self.marks if mark.ground == Ground.GUESS]

    @property
    def tries(self) -> list[Try]:
        """List each time that a technique was the next step. Single colours count once a win."""
        tries = [
            Try(mark.rung, mark.ground in (Ground.FOLLOWED, Ground.FREE_CHOICE))
            for mark in self.marks
        ]
        counting = [each.unaided for each in tries if each.rung == 1]
        once = [Try(1, all(counting))] if counting else []
        return [*once, *(each for each in tries if each.rung > 1)]


def review_of(goal: Goal, won: Game, budget: Budget) -> Review:
    puzzle, orientations = goal.marker(won).game.puzzle, won.position.orientations
    marks = review(puzzle, won.notes, orientations, budget, is_stacked=goal.check(won).won)
    return Review(tuple(marks))


def with_steps_instead(found: Review, goal: Goal, won: Game, budget: Budget) -> Review:
    """Add the step that the board offered at each guess."""
    games = [replace(won, notes=guess.before) for guess in found.guesses]
    hints = [goal.next_hint(game, budget, HintOptions(patience=math.inf)) for game in games]
    steps = [
        ArgumentStep(game, h) for game, h in zip(games, hints, strict=True) if h and h.is_reasoned
    ]
    return replace(found, instead=tuple(steps)) if len(steps) == len(games) else found
