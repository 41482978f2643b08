"""New puzzles to play: one of a chosen size and grade, and one for each day."""

import datetime
import math
import random
from dataclasses import replace

from insanity_gui.algebra.permutations import permute
from insanity_gui.design.generator import generate
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import CUBE, Shape
from insanity_gui.reasoning.grade import distance_from_grade
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.nearest import nearest_win

_MOST_RELISTED = 6  # pieces; a larger set is left as it was generated
# Cubes and grade, from Monday on.
_WEEK = (
    (4, "easy"),
    (5, "easy"),
    (4, "medium"),
    (5, "medium"),
    (4, "hard"),
    (5, "hard"),
    (5, "fiendish"),
)


def new_puzzle(
    shape: Shape, pieces: int, grade: str | None, seed: int, budget: Budget
) -> PuzzleSet | None:
    puzzle = generate(
        PuzzleSet.blank(shape, pieces), seed, budget, distance_from_grade(grade, budget)
    )
    return puzzle and replace(_far_from_won(puzzle, seed), title=f"Puzzle {seed}")


def daily_puzzle(day: datetime.date, budget: Budget) -> PuzzleSet | None:
    """The same for everyone, since nothing but the date goes into it."""
    puzzle = new_puzzle(CUBE, *_WEEK[day.weekday()], int(day.strftime("%Y%m%d")), budget)
    return puzzle and replace(puzzle, title=f"Daily, {day.isoformat()}")


def _far_from_won(puzzle: PuzzleSet, seed: int) -> PuzzleSet:
    """The set with its pieces turned so that a win is far off: the best of six tries.

    A small set can by chance start only a turn or two from a win.
    """
    if len(puzzle) > _MOST_RELISTED:
        return puzzle
    rng = random.Random(seed)
    ways = puzzle.shape.solid.orientations
    listings = (
        replace(puzzle, pieces=tuple(permute(piece, rng.choice(ways)) for piece in puzzle.pieces))
        for _ in range(5)
    )
    return max(puzzle, *listings, key=_par)


def _par(puzzle: PuzzleSet) -> int:
    win = nearest_win(puzzle, [0] * len(puzzle), Budget(), patience=math.inf)
    return win.turns if win else 0
