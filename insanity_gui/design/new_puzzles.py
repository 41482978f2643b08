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

_FEWEST_TURNS, _FEWEST_TURNS_OF_CUBES = 2, 3
_MOST_LISTINGS = 5
_MOST_RELISTED = 6  # A set of more pieces is left as it was generated.


def new_puzzle(shape: Shape, pieces: int, aim: Aim, seed: int, budget: Budget) -> PuzzleSet | None:
    puzzle = generate(PuzzleSet.blank(shape, pieces), seed, budget, aim)
    return puzzle and _far_from_won(puzzle, seed)


def _far_from_won(puzzle: PuzzleSet, seed: int) -> PuzzleSet:
    """Turn the pieces away from a win, if a small set starts near one by chance.

    To look for the farthest start would tell a player that no piece is right as it stands.
    """
    if len(puzzle) > _MOST_RELISTED:
        return puzzle
    rng = random.Random(seed)
    ways = puzzle.shape.solid.orientations
    far_enough = _FEWEST_TURNS_OF_CUBES if puzzle.shape.has_pairs else _FEWEST_TURNS
    for _ in range(_MOST_LISTINGS):
        if _par(puzzle) >= far_enough:
            break
        turned = replace(puzzle, pieces=tuple(permute(p, rng.choice(ways)) for p in puzzle.pieces))
        puzzle = max(puzzle, turned, key=_par)
    return puzzle


def _par(puzzle: PuzzleSet) -> int:
    win = nearest_win(puzzle, [0] * len(puzzle), Budget(), patience=math.inf)
    return win.turns if win else 0
