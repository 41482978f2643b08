"""The state of a game, which is exactly what undo restores, and the moves that change it."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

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


Move = Turned | Placed


@dataclass(frozen=True)
class Game:
    puzzle: PuzzleSet
    start: Position
    position: Position
    turns: int = 0

    @staticmethod
    def begin(puzzle: PuzzleSet, dice: random.Random) -> "Game":
        """The pieces stand as listed, unless the listing is a solution."""
        listed = Position.as_listed(len(puzzle))
        game = Game(puzzle, listed, listed)
        return game.shuffled(dice) if game.check.won else game

    @cached_property
    def check(self) -> Check:
        return check(self.puzzle, self.position)

    def after(self, moves: Iterable[Move]) -> "Game":
        position, turns = self.position, self.turns
        for move in moves:
            if isinstance(move, Turned):
                position = position.turned(self.puzzle.shape.solid, move.piece, move.turns)
                turns += len(move.turns)
            else:
                position = position.placed(move.piece, move.place)
        return replace(self, position=position, turns=turns)

    def restarted(self) -> "Game":
        return Game(self.puzzle, self.start, self.start)

    def shuffled(self, dice: random.Random) -> "Game":
        count, choices = len(self.puzzle), range(len(self.puzzle.shape.configurations))
        for _ in range(100):
            start = Position(tuple(dice.choices(choices, k=count)), tuple(range(count)))
            if not check(self.puzzle, start).won:
                break
        else:  # the set is all but impossible to stack wrongly, so leave the stacking to do
            start = start.placed(0, None)
        return Game(self.puzzle, start, start)
