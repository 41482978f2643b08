"""Finds the way from a position to the nearest win, move by move."""

from insanity_gui.game.route import Route
from insanity_gui.game.state import Game, PieceMove, Placed, Turned
from insanity_gui.puzzle.notes import Locked
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.nearest import nearest_win


def route_to_win(game: Game, budget: Budget, leaving_out: int | None = None) -> Route | None:
    """Return the moves to the nearest win, or None. Raise `Stopped` if time runs out first."""
    position, solid = game.position, game.puzzle.shape.solid
    puzzle = game.puzzle if leaving_out is None else game.puzzle.without(leaving_out)
    pieces = [piece for piece in range(len(game.puzzle)) if piece != leaving_out]
    now, locked = [position.orientations[piece] for piece in pieces], game.notes.locked
    win = nearest_win(
        puzzle, now, budget, allowed=lambda n, way: pieces[n] not in locked or way == now[n]
    )
    if win is None and locked:  # A lock rules out every win, so search without the locks.
        win = nearest_win(puzzle, now, budget)
    if win is None:
        return None
    turns = dict(zip(pieces, map(solid.route, now, win.orientations), strict=True))
    moves: list[PieceMove] = [Locked(p, on=False) for p in sorted(locked) if turns.get(p)]
    moves += game.bringing_back(*(piece for piece in position.aside if piece in turns))
    if leaving_out in position.stack:
        moves.append(Placed(leaving_out, None))
    for piece in (*reversed(position.aside), *position.stack):
        moves += [Turned(piece, (turn,)) for turn in turns.get(piece, ())]
    return Route(tuple(moves), win.proven)
