"""The daily puzzle."""

import datetime
from dataclasses import replace

from insanity_gui.design.new_puzzles import new_puzzle
from insanity_gui.game.challenge import key_of
from insanity_gui.game.records import open_days
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.solver.budget import Budget

# The number of cubes and the grade, from Monday on.
_WEEK = (
    (4, "easy"),
    (5, "easy"),
    (4, "medium"),
    (5, "medium"),
    (4, "hard"),
    (5, "hard"),
    (5, "fiendish"),
)


def daily_puzzle(day: datetime.date, budget: Budget) -> PuzzleSet:
    """The same for everyone, since nothing but the date goes into it."""
    cubes, grade = _WEEK[day.weekday()]
    puzzle = new_puzzle(CUBE, cubes, grade, int(day.strftime("%Y%m%d")), budget)
    assert puzzle, "these sizes and grades are common, and the generator tries 400 times"
    return replace(puzzle, title=f"Daily, {day.isoformat()}")


def day_of(puzzle: PuzzleSet, won: datetime.datetime, budget: Budget) -> datetime.date | None:
    """The day whose puzzle this is, if a win at that time counts for it.

    A set may have come as a share code or a file, so it is known by its pieces.
    """
    for day in open_days(won):
        cubes, _ = _WEEK[day.weekday()]
        could_be = puzzle.shape == CUBE and len(puzzle) == cubes
        if could_be and key_of(daily_puzzle(day, budget)) == key_of(puzzle):
            return day
    return None
