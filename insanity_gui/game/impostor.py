"""The moves of a game with one cube too many. The first cube that is aside is the *suspect*."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from insanity_gui.game.marking import Conclusion, Finding, Marker
from insanity_gui.game.state import Game, Move, Placed, Ticked
from insanity_gui.puzzle.notes import Locked, Marked, Notes
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.steps import Step

# The views redraw only what has changed if they are given the very same set again.
leaving_out = lru_cache(maxsize=16)(PuzzleSet.leaving_out)


def suspect_of(game: Game) -> int | None:
    return next(iter(game.position.aside), None)


def without_suspect(game: Game) -> Game:
    """The game as the board counts it."""
    suspect = suspect_of(game)
    return game if suspect is None else replace(game, puzzle=leaving_out(game.puzzle, suspect))


def after_moves(game: Game, moves: Iterable[Move]) -> Game:
    """Notes are about the cubes other than the suspect, so another suspect wipes them."""
    for move in moves:
        suspect = suspect_of(game)
        is_uncounted = isinstance(move, Marked) and suspect is None
        if not (is_uncounted or (isinstance(move, Marked | Locked) and move.piece == suspect)):
            game = game.after([move])
        if suspect_of(game) != suspect:
            game = replace(game, notes=Notes())
    return game


def clearing(game: Game, cube: int) -> list[Move]:
    """The moves that note a cube as genuine, and put it back if it is aside."""
    return [*game.bringing_back(cube), Ticked(cube)]


class ImpostorMarker(Marker):
    """Until there is a suspect there is nothing to count, and a click chooses one."""

    def __init__(self, game: Game, *, automatic: bool = False) -> None:
        self._suspect = suspect_of(game)
        counting = self._suspect is not None
        super().__init__(without_suspect(game), automatic=automatic and counting)
        self.board = replace(self.board, counting=counting)

    def place(self, piece: int, candidate: int) -> list[Move]:
        if self._suspect is None:
            return [Ticked(piece, on=False), Placed(piece, None)]
        if piece == self._suspect:
            return list(self.game.bringing_back(piece))
        return super().place(piece, candidate)

    def cross_out(self, piece: int, candidate: int) -> list[Move]:
        if self._suspect is None:
            return [Ticked(piece, on=piece not in self.game.ticked)]
        if piece == self._suspect:
            return clearing(self.game, piece)
        return super().cross_out(piece, candidate)

    def _conclusion_from(self, step: Step) -> Conclusion:
        if self._suspect is None or self.game.notes.supposed:
            return super()._conclusion_from(step)
        moves, has_marks = clearing(self.game, self._suspect), bool(self.game.notes.written)
        return Conclusion(step, Finding.GENUINE, moves, is_conditional=has_marks)
