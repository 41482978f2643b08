"""Finds the way from a position to the nearest win, move by move."""

from insanity_gui.game.route import Route
from insanity_gui.game.state import Game, PieceMove, Turned
from insanity_gui.puzzle.notes import Locked
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.nearest import nearest_win


def route_to_win(game: Game, budget: Budget) -> Route | None:
    """None for an impossible set. Raises `Stopped` if the budget ends undecided."""
    position, solid = game.position, game.puzzle.shape.solid
    now, locked = position.orientations, game.notes.locked
    win = nearest_win(
        game.puzzle,
        now,
        budget,
        allowed=lambda piece, way: piece not in locked or way == now[piece],
    )
    if win is None and locked:  # a lock is wrong
        win = nearest_win(game.puzzle, now, budget)
    if win is None:
        return None
    moves: list[PieceMove] = [
        Locked(p, on=False) for p in sorted(locked) if win.orientations[p] != now[p]
    ]
    moves += game.bringing_back(*position.aside)
    for piece in (*reversed(position.aside), *position.stack):
        route = solid.route(position.orientations[piece], win.orientations[piece])
        moves += [Turned(piece, (turn,)) for turn in route]
    return Route(tuple(moves), win.proven)
