"""The review of a win on the board."""

import math
from dataclasses import dataclass, replace

from insanity_gui.game.arguments import Slide
from insanity_gui.game.goal import Goal
from insanity_gui.game.hints import HintOptions
from insanity_gui.game.skills import Try
from insanity_gui.game.state import Game
from insanity_gui.language import tr
from insanity_gui.reasoning.options import options_of
from insanity_gui.reasoning.pages import StepPage, guess_page
from insanity_gui.reasoning.proof import Ground
from insanity_gui.reasoning.review import ReviewedMark, review
from insanity_gui.solver.budget import Budget


@dataclass(frozen=True)
class Review:
    marks: tuple[ReviewedMark, ...]
    slides: tuple[Slide, ...] = ()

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
    marks = review(
        puzzle,
        won.notes,
        orientations,
        budget,
        is_stacked=goal.check(won).won,
        were_checked=goal.checks_marks,
    )
    return Review(tuple(marks))


def with_slides(
    found: Review, goal: Goal, won: Game, budget: Budget, *, automatic: bool = False
) -> Review:
    """Add each guess on the board as it stood, followed by the step that the board offered."""
    slides = []
    for number, guess in enumerate(found.guesses, 1):
        game = replace(won, notes=guess.before)
        # Translators: A guess is a mark that the player made without a reason.
        title = tr("Guess {number} of {count}", number=number, count=len(found.guesses))
        hint = goal.next_hint(game, budget, HintOptions(automatic, patience=math.inf))
        if hint and isinstance(first := hint.pages[0], StepPage):
            options = options_of(first.puzzle)
            page = guess_page(options, first.step, guess.mark, is_written=guess.is_written)
            slides += [Slide(game, each, title, automatic) for each in (page, *hint.pages[1:])]
    return replace(found, slides=tuple(slides))
