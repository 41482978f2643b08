"""New puzzles to play: one to order, and one for each day."""

import datetime
from dataclasses import replace

from insanity_gui.analysis.generator import generate
from insanity_gui.analysis.grade import miss_from
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import CUBE, Shape
from insanity_gui.solver.budget import Budget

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
    puzzle = generate(PuzzleSet.blank(shape, pieces), seed, budget, miss_from(grade, budget))
    return puzzle and replace(puzzle, title=f"Puzzle {seed}")


def daily_puzzle(day: datetime.date, budget: Budget) -> PuzzleSet | None:
    """The same for everyone, since nothing but the date goes into it."""
    puzzle = new_puzzle(CUBE, *_WEEK[day.weekday()], int(day.strftime("%Y%m%d")), budget)
    return puzzle and replace(puzzle, title=f"Daily puzzle, {day.isoformat()}")
