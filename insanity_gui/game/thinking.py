"""Moves that come from reasoning: a hint's step, and standing cubes as they are marked."""

from dataclasses import dataclass

from insanity_gui.analysis.advice import Adviser, notes_of
from insanity_gui.analysis.diagnosis import Diagnosis, diagnose
from insanity_gui.analysis.grade import MOST_REASONED
from insanity_gui.analysis.logic import logic_of
from insanity_gui.analysis.steps import Step, Technique
from insanity_gui.game.play import Game, Move, Placed, Turned
from insanity_gui.puzzle.notes import Mark, Marked, Note
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.nearest import nearest_win

_CYCLE = (None, Mark.HIDDEN, Mark.SHOWN, Mark.FRONT_BACK, Mark.LEFT_RIGHT)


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
        moves = [Placed(piece, 0)] * (piece in position.aside) + _turning(
            game, piece, step.orientation
        )
    return Advice(step, notes, (*moves, *notes))


def next_mark(game: Game, piece: int, pair: int, steps: int) -> Marked:
    """Marks go round in a cycle, and 0 steps rubs one out."""
    place = _CYCLE.index(game.notes.marks.get((piece, pair))) + steps if steps else 0
    return Marked(piece, pair, _CYCLE[place % len(_CYCLE)])


def matching_marks(game: Game) -> list[Move]:
    """The fewest turns after which every piece stands as its own marks allow."""
    logic, solid = logic_of(game.puzzle), game.puzzle.shape.solid
    state, moves = logic.state_of(game.notes, game.position.orientations), []
    for piece in game.position.order:
        now = game.position.orientations[piece]
        ways = [
            o for o in range(len(solid.orientations)) if logic.option_of(piece, o) & state[piece]
        ]
        moves += _turning(
            game, piece, min(ways, key=lambda o: len(solid.route(now, o)), default=now)
        )
    return moves


def directing_marks(game: Game, budget: Budget) -> list[Move] | None:
    """The fewest turns to a win that agrees with the marks and locks, if there is one."""
    logic, now = logic_of(game.puzzle), game.position.orientations
    state = logic.state_of(game.notes, now)

    def allowed(piece: int, way: int) -> bool:
        locked = piece in game.notes.locked
        return way == now[piece] if locked else bool(logic.option_of(piece, way) & state[piece])

    if (win := nearest_win(game.puzzle, now, budget, allowed=allowed)) is None:
        return None
    moves: list[Move] = [Placed(piece, 0) for piece in game.position.aside]
    for piece in game.position.order:
        moves += _turning(game, piece, win.orientations[piece])
    return moves


def _turning(game: Game, piece: int, goal: int) -> list[Move]:
    route = game.puzzle.shape.solid.route(game.position.orientations[piece], goal)
    return [Turned(piece, route)] if route else []
