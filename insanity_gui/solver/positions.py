"""Counts winning positions: every way in which the pieces can show a solution's rows."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from insanity_gui.puzzle.sets import PuzzleSet, Row, Tower
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import Solution

# Counting is given up beyond this many states. The count is a matrix permanent, which takes
# exponential time where many pieces can show the same rows. Any twelve pieces stay within this.
_MOST_STATES = 1000


def winning_positions(puzzle: PuzzleSet, found: Sequence[Solution], budget: Budget) -> int | None:
    """Count the winning positions with the pieces in a fixed order, or give up with None."""
    # For each row in a solution, count how many orientations of each piece show it.
    shown_by: dict[Row, dict[int, int]] = {row: {} for tower, _ in found for row in tower}
    for number, piece in enumerate(puzzle.pieces):
        budget.check()
        rows = puzzle.shape.rows(piece)
        for row in shown_by.keys() & rows:
            shown_by[row][number] = rows.count(row)
    total = 0
    for tower, variants in found:
        ways = _ways_to_show(tower, shown_by, budget)
        if ways is None:
            return None
        total += variants * ways
    return total


def _ways_to_show(tower: Tower, shown_by: dict[Row, dict[int, int]], budget: Budget) -> int | None:
    states = {0: 1}  # Count the ways to use each set of pieces, which is written as bits.
    # Rows that compete for the same pieces are taken together, which keeps the states few.
    for row in sorted(tower, key=lambda row: min(shown_by[row])):
        budget.check()
        following: defaultdict[int, int] = defaultdict(int)
        for piece, orientations in shown_by[row].items():
            for used, ways in states.items():
                if not used >> piece & 1:
                    following[used | 1 << piece] += ways * orientations
            if len(following) > _MOST_STATES:
                return None
        states = following
    return sum(states.values()) // math.prod(map(math.factorial, Counter(tower).values()))
