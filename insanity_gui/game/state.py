"""The state of a game, which is exactly what undo restores, and the moves that change it."""

import itertools
import random
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from insanity_gui.game.history import History
from insanity_gui.puzzle.notes import Note, Notes, Supposition
from insanity_gui.puzzle.position import Check, Position, check
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.solid import Turn


@dataclass(frozen=True)
class Turned:
    piece: int
    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class Placed:
    piece: int
    place: int | None  # from the top of the stack, or None for aside


PieceMove = Turned | Placed | Note
Move = PieceMove | Supposition


@dataclass(frozen=True)
class Game:
    puzzle: PuzzleSet
    start: Position
    position: Position
    turns: int = 0
    notes: Notes = field(default_factory=Notes)

    @staticmethod
    def begin(puzzle: PuzzleSet, rng: random.Random) -> "Game":
        """The pieces stand as listed, unless the listing is a solution."""
        listed = Position.as_listed(len(puzzle))
        game = Game(puzzle, listed, listed)
        return game.shuffled(rng) if game.check.won else game

    @cached_property
    def check(self) -> Check:
        return check(self.puzzle, self.position)

    def after(self, moves: Iterable[Move]) -> "Game":
        """A locked piece does not turn."""
        position, turns, notes = self.position, self.turns, self.notes
        for move in moves:
            if isinstance(move, Placed):
                position = position.placed(move.piece, move.place)
            elif not isinstance(move, Turned):
                notes = notes.after(move)
            elif move.piece not in notes.locked:
                position = position.turned(self.puzzle.shape.solid, move.piece, move.turns)
                turns += len(move.turns)
        return replace(self, position=position, turns=turns, notes=notes)

    def restarted(self) -> "Game":
        return Game(self.puzzle, self.start, self.start)

    def shuffled(self, rng: random.Random) -> "Game":
        count, choices = len(self.puzzle), range(len(self.puzzle.shape.configurations))
        for _ in range(100):
            start = Position(tuple(rng.choices(choices, k=count)), tuple(range(count)))
            if not check(self.puzzle, start).won:
                break
        else:  # the set is all but impossible to stack wrongly, so leave the stacking to do
            start = start.placed(0, None)
        return Game(self.puzzle, start, start)


def turns_made(history: History[Game], piece: int) -> list[Turn]:
    """One piece's turns since the start. Each gesture counts as its shortest way."""
    games = [history.now]
    while games[-1].turns and len(games) <= history.index:
        games.append(history.state(history.index - len(games)))
    stood = (game.position.orientations[piece] for game in reversed(games))
    route = history.now.puzzle.shape.solid.route
    return [turn for before, after in itertools.pairwise(stood) for turn in route(before, after)]
