"""New puzzles to play, by shape, size and grade."""

import math
import random
from dataclasses import replace

from insanity_gui.algebra.permutations import permute
from insanity_gui.design.aims import Aim
from insanity_gui.design.generator import generate
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.nearest import nearest_win

_MOST_RELISTED = 6  # A set of more pieces is left as it was generated.


def new_puzzle(shape: Shape, pieces: int, aim: Aim, seed: int, budget: Budget) -> PuzzleSet | None:
    puzzle = generate(PuzzleSet.blank(shape, pieces), seed, budget, aim)
    return puzzle and _far_from_won(puzzle, seed)


def _far_from_won(puzzle: PuzzleSet, seed: int) -> PuzzleSet:
    """Turn the pieces away from a win, since a small set can start near one by chance."""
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
