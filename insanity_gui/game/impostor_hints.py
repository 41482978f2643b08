"""Hints that rule out each genuine cube, name the impostor, and then stack the rest."""

from insanity_gui.game.hints import Hint, HintOptions, ImpossiblePage, hint_id
from insanity_gui.game.impostor import clearing, leaving_out, suspect_of, without_suspect
from insanity_gui.game.reasoned_hints import reasoned_hint
from insanity_gui.game.state import Game, Move, Placed, Ticked
from insanity_gui.puzzle.notes import Notes
from insanity_gui.reasoning.chains import refutation
from insanity_gui.reasoning.impostors import impostors
from insanity_gui.reasoning.ladder import Ladder
from insanity_gui.reasoning.options import options_of
from insanity_gui.reasoning.pages import hint_pages
from insanity_gui.reasoning.rating import SEARCH
from insanity_gui.reasoning.steps import Genuine, Impostor, Step
from insanity_gui.solver.budget import Budget


def impostor_hint(game: Game, budget: Budget, options: HintOptions) -> Hint | None:
    answers, suspect = impostors(game.puzzle, budget), suspect_of(game)
    if not answers:
        return Hint((ImpossiblePage(None),))
    if suspect in answers:
        return reasoned_hint(without_suspect(game), budget, options)
    unticked = set(range(len(game.puzzle))) - game.ticked
    if suspect is None and not unticked.intersection(answers):
        cube = answers[0]
        return _hint(game, Impostor(cube, ticked=True), [Ticked(cube, on=False)])
    genuine = sorted(unticked.difference(answers)) if suspect is None else [suspect]
    if not genuine:
        return _hint(game, Impostor(min(unticked)), [Placed(min(unticked), None)])
    reason = min((_why_genuine(game, cube, budget) for cube in genuine), key=_difficulty)
    return _hint(game, reason, clearing(game, reason.cube), _difficulty(reason)[0])


def _why_genuine(game: Game, cube: int, budget: Budget) -> Genuine:
    """By the lowest rungs that will do."""
    ladder = Ladder(leaving_out(game.puzzle, cube), budget)
    chains = (
        refutation(ladder, ladder.options.start, rung, choosing=True) for rung in range(1, SEARCH)
    )
    return Genuine(cube, next(filter(None, chains), ()))


def _difficulty(reason: Genuine) -> tuple[int, int]:
    return max((step.rung for step in reason.chain), default=SEARCH), len(reason.chain)


def _hint(game: Game, reason: Genuine | Impostor, moves: list[Move], rung: int = 0) -> Hint:
    options = options_of(leaving_out(game.puzzle, reason.cube))
    pages = hint_pages(options, Step(reason, options.start, options.start, rung), Notes())
    return Hint(pages, tuple(moves), reason.cube, hint_id(moves[-1]))
