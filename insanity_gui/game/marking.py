"""Moves that come from pencil marks: the next mark, and standing pieces as they are marked."""

from insanity_gui.game.state import Game, Move, Placed, Turned
from insanity_gui.puzzle.notes import Mark, Marked
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.reasoning.logic import logic_of
from insanity_gui.solver.budget import Budget

_CYCLE = (None, Mark.HIDDEN, Mark.SHOWN, Mark.FRONT_BACK, Mark.LEFT_RIGHT)


def next_mark(game: Game, piece: int, pair: int, steps: int) -> Marked:
    """Marks go round in a cycle, and 0 steps rubs one out."""
    place = _CYCLE.index(game.notes.marks.get(CubePair(piece, pair))) + steps if steps else 0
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
        moves += turning(
            game, piece, min(ways, key=lambda o: len(solid.route(now, o)), default=now)
        )
    return moves


def directing_marks(game: Game, budget: Budget) -> list[Move] | None:
    """The fewest turns to a win that agrees with the marks and locks, if there is one."""
    from insanity_gui.solver.nearest import nearest_win  # the solver would slow the start

    logic, now = logic_of(game.puzzle), game.position.orientations
    state = logic.state_of(game.notes, now)

    def allowed(piece: int, way: int) -> bool:
        locked = piece in game.notes.locked
        return way == now[piece] if locked else bool(logic.option_of(piece, way) & state[piece])

    if (win := nearest_win(game.puzzle, now, budget, allowed=allowed)) is None:
        return None
    moves: list[Move] = [Placed(piece, 0) for piece in game.position.aside]
    for piece in game.position.order:
        moves += turning(game, piece, win.orientations[piece])
    return moves


def turning(game: Game, piece: int, goal: int) -> list[Move]:
    route = game.puzzle.shape.solid.route(game.position.orientations[piece], goal)
    return [Turned(piece, route)] if route else []
