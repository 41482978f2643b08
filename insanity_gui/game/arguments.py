"""Builds the whole argument that the hints would give from the start."""

import math
from typing import TYPE_CHECKING, NamedTuple

from insanity_gui.game.hints import Hint, HintOptions, Page
from insanity_gui.game.state import Game
from insanity_gui.language import tr
from insanity_gui.solver.budget import Budget

if TYPE_CHECKING:
    from insanity_gui.game.goals import Goal


class ArgumentStep(NamedTuple):
    game: Game  # The game as it stands before the step.
    hint: Hint


Argument = tuple[ArgumentStep, ...]


class Slide(NamedTuple):
    """A page that is shown after a win, with the game that it speaks of."""

    game: Game
    page: Page
    title: str  # It says which step or guess the page belongs to.
    automatic: bool = False  # Its board crosses out what a full colour rules out.


def slides_of(argument: Argument) -> tuple[Slide, ...]:
    return tuple(
        Slide(game, page, tr("Step {number} of {count}", number=number, count=len(argument)))
        for number, (game, hint) in enumerate(argument, 1)
        for page in hint.pages[1:]
    )


class Analysis(NamedTuple):
    """What is told of a puzzle once it is won."""

    argument: Argument = ()
    rungs: tuple[int, ...] = ()  # The easiest win needs these, while the argument may detour.
    harder_than: float | None = None


def argument_from(
    goal: "Goal", game: Game, budget: Budget, *, hidden_first: bool = False
) -> Argument:
    """Return every step from here to a win, or nothing if reasoning does not get there."""
    steps, options = [], HintOptions(hidden_first=hidden_first, patience=math.inf)
    while not goal.is_won(game):
        hint = goal.next_hint(game, budget, options)
        if not (hint and hint.is_reasoned):
            return ()
        steps.append(ArgumentStep(game, hint))
        game = goal.after(game, hint.moves)
        budget.check()
    return tuple(steps)
