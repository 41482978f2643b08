"""A hint that teaches: the next step of reasoning, with the moves that take it."""

from dataclasses import dataclass

from insanity_gui.design.diagnosis import Diagnosis, diagnose
from insanity_gui.game.marking import turning
from insanity_gui.game.state import Game, Move, Placed
from insanity_gui.puzzle.notes import Note
from insanity_gui.reasoning.adviser import Adviser, notes_of
from insanity_gui.reasoning.grade import MOST_REASONED
from insanity_gui.reasoning.steps import Step, Technique
from insanity_gui.solver.budget import Budget


@dataclass(frozen=True)
class Advice:
    step: Step
    notes: tuple[Note, ...]
    moves: tuple[Move, ...]  # the notes, and any turns before them


def advise(game: Game, budget: Budget) -> Advice | Diagnosis | None:
    """The next step, or why there can be none. None where reasoning has nothing to offer."""
    if len(game.puzzle) > MOST_REASONED:
        return None
    adviser, position = Adviser(game.puzzle, budget), game.position
    if not adviser.solvable:
        return diagnose(game.puzzle, budget)
    step = adviser.advise(game.notes, position.orientations)
    if step is None or step.technique == Technique.SEARCH:
        return None
    notes, piece = tuple(notes_of(adviser.logic, step, game.notes)), step.pieces[0]
    moves: list[Move] = []
    if step.orientation is not None:
        moves = [Placed(piece, 0)] * (piece in position.aside) + turning(
            game, piece, step.orientation
        )
    return Advice(step, notes, (*moves, *notes))
