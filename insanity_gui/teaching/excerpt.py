"""Lets a page show some pieces of a set under the numbers that they have in the whole."""

from collections.abc import Sequence
from dataclasses import dataclass

from insanity_gui.puzzle.sets import PuzzleSet


@dataclass(frozen=True)
class Excerpt(PuzzleSet):
    numbers: tuple[int, ...] = ()

    @staticmethod
    def of(puzzle: PuzzleSet, pieces: Sequence[int]) -> "Excerpt":
        numbers = tuple(map(puzzle.number_of, pieces))
        return Excerpt(puzzle.shape, puzzle.palette, puzzle.only(pieces).pieces, numbers=numbers)

    def number_of(self, piece: int) -> int:
        return self.numbers[piece]
