"""Counts *near misses*: positions in which just one side repeats a colour."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.solver.budget import Budget


def near_misses(puzzle: PuzzleSet, budget: Budget) -> int:
    """Count near misses with the pieces in a fixed order, as winning positions are counted."""
    sides = range(len(puzzle.shape.sides))
    wins = _positions_without_repeats(puzzle, sides, budget)

    def failing_only(side: int) -> int:
        others = [other for other in sides if other != side]
        return _positions_without_repeats(puzzle, others, budget) - wins

    if puzzle.shape.rotationally_symmetric:
        return len(sides) * failing_only(0)
    return sum(map(failing_only, sides))


def _positions_without_repeats(puzzle: PuzzleSet, sides: Sequence[int], budget: Budget) -> int:
    """Count the positions that are right on these sides, with a bit for each side and colour."""
    colours = len(puzzle.palette)

    def bits(row: Sequence[int], among: Sequence[int]) -> int:
        return sum(1 << side * colours + row[side] for side in among if row[side] != WILD)

    # Two opposite sides are much quicker to fill, and most starts fail on those alone.
    opposite = [side for side in sides if side % 2][:2]
    on_opposite = sum(((1 << colours) - 1) << side * colours for side in opposite)
    rows = [puzzle.shape.rows(piece) for piece in puzzle.pieces]
    ways = [Counter(bits(row, sides) for row in each) for each in rows]
    opposite_ways = [{way & on_opposite for way in each} for each in ways]

    @cache
    def can_fill_opposite(piece: int, used: int) -> bool:
        budget.check()
        return piece == len(puzzle) or any(
            can_fill_opposite(piece + 1, used | way)
            for way in opposite_ways[piece]
            if not used & way
        )

    counts = Counter({0: 1})
    for piece, choices in enumerate(ways):
        before, counts = counts, Counter()
        for used, count in before.items():
            budget.check()
            for way, orientations in choices.items():
                if not used & way and can_fill_opposite(piece + 1, (used | way) & on_opposite):
                    counts[used | way] += count * orientations
    return counts.total()
