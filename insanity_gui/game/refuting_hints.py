"""Hints that lead to a tower or to a proof, and do not tell which until the end."""

from insanity_gui.game.hints import Hint, HintOptions, hint_id
from insanity_gui.game.reasoned_hints import reasoned_hint
from insanity_gui.game.refuting import ProofMarker, after_checked_moves
from insanity_gui.game.route import Route
from insanity_gui.game.state import BrokenCountClaimed, Game, Move
from insanity_gui.puzzle.notes import Supposition
from insanity_gui.reasoning.chains import step_towards_either_end
from insanity_gui.reasoning.ladder import Ladder
from insanity_gui.reasoning.options import Options
from insanity_gui.reasoning.pages import hint_pages
from insanity_gui.reasoning.steps import Step, Supposed, Trying
from insanity_gui.solver.budget import Budget


def proof_hint(game: Game, budget: Budget, options: HintOptions) -> Hint | None:
    marker, ladder = ProofMarker(game), Ladder(game.puzzle, budget)
    if marker.board.is_finished:  # a tower is in sight, so there is nothing left to give away
        return reasoned_hint(game, budget, HintOptions(patience=options.patience))
    step = step_towards_either_end(ladder, marker.board.noted_state)
    changes = _changes(ladder.options, step)
    if game.notes.depth and game.notes.supposed is None:
        changes.insert(0, Supposition.TAKE_BACK)
    pages = hint_pages(ladder.options, step, game.notes)
    return Hint(pages, tuple(marker.writing(changes)), None, hint_id(game.notes.written, changes))


def route_to_proof(game: Game, budget: Budget) -> Route:
    """For a set that cannot be stacked."""
    moves: list[Move] = []
    while not game.refuted:
        hint = proof_hint(game, budget, HintOptions())
        assert hint, "only a finished board has none"
        moves += hint.moves
        game = after_checked_moves(game, hint.moves)
    return Route(tuple(moves), shortest=False)


def _changes(options: Options, step: Step) -> list[Move]:
    """The step as a player would have to write it, with every mark of a supposition."""
    if step.broken:
        return [BrokenCountClaimed(step.team)]
    if isinstance(step.reason, Trying):
        return [Supposition.BEGIN, step.reason.mark]
    if isinstance(step.reason, Supposed):
        chain = (move for link in step.reason.chain for move in _changes(options, link))
        return [Supposition.BEGIN, step.reason.mark, *chain]
    return list(options.marks_between(step.before, step.after))
