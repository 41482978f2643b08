"""Hints that teach: the next step of reasoning from the player's own marks and locks."""

from insanity_gui.design.diagnosis import diagnose
from insanity_gui.game.hints import Hint, ImpossiblePage, hint_id
from insanity_gui.game.marking import turning
from insanity_gui.game.state import Game, Move, Placed
from insanity_gui.reasoning.adviser import Adviser, notes_of
from insanity_gui.reasoning.grade import MOST_REASONED
from insanity_gui.reasoning.pages import hint_pages
from insanity_gui.reasoning.steps import Technique
from insanity_gui.solver.budget import Budget


def reasoned_hint(game: Game, budget: Budget) -> Hint | None:
    """The next step, or why there can be none. None where reasoning has nothing to offer."""
    if len(game.puzzle) > MOST_REASONED:
        return None
    adviser = Adviser(game.puzzle, budget)
    if not adviser.solvable:
        diagnosis = diagnose(game.puzzle, budget)
        return Hint((ImpossiblePage(diagnosis, diagnosis.faces),))
    step = adviser.advise(game.notes, game.position.orientations)
    if step is None or step.technique == Technique.SEARCH:
        return None
    piece = step.pieces[0]
    notes = tuple(notes_of(adviser.logic, step, game.notes))
    moves: list[Move] = []
    if step.orientation is not None:
        if piece in game.position.aside:
            moves.append(Placed(piece, 0))
        moves += turning(game, piece, step.orientation)
    # The turns are left out of the id, since turning the piece by hand does not make it new.
    identity = hint_id(game.notes.written, notes)
    return Hint(hint_pages(adviser.logic, step, notes), (*moves, *notes), piece, identity)
