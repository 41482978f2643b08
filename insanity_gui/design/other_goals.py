"""Sets that may be impossible, and sets with an impostor. Both start from one with one solution."""

import random
from dataclasses import replace

from insanity_gui.design.aims import Aim
from insanity_gui.design.new_puzzles import new_puzzle
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.reasoning.impostors import impostors, rate_with_impostor
from insanity_gui.reasoning.rating import rate
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import count_up_to

_MOST_STARTS = 200
_TRIES_PER_START = 150
_LEAST_WORK = 3  # a count that breaks sooner would show at a glance that the set is impossible


def set_to_stack_or_refute(size: int, aim: Aim, seed: int, budget: Budget) -> PuzzleSet | None:
    """Half of them are impossible.

    Those come from exchanging faces, which keeps the number of each colour. So the sockets look
    the same for both kinds.
    """
    rng, rungs = random.Random(f"refute {seed}"), aim.rungs(size)
    is_possible = rng.random() < 0.5
    for _ in range(_MOST_STARTS):
        puzzle = new_puzzle(CUBE, size, aim, rng.getrandbits(32), budget)
        if puzzle is None or is_possible:
            return puzzle
        for tried in range(_TRIES_PER_START):
            budget.report("generating", tried)
            changed = with_faces_exchanged(with_faces_exchanged(puzzle, rng), rng)
            if not aim.faults(CUBE, changed.pieces) and not count_up_to(changed, 1, budget):
                rating = rate(changed, budget, unique=True, highest=max(rungs))
                if rating and rating.rung in rungs and rating.work >= _LEAST_WORK:
                    return changed
    return None


def set_with_impostor(size: int, aim: Aim, seed: int, budget: Budget) -> PuzzleSet | None:
    """It has one cube more than `size`, and only one can be left out."""
    rng, rungs = random.Random(f"impostor {seed}"), aim.rungs(size)
    for _ in range(_MOST_STARTS):
        genuine = new_puzzle(CUBE, size, aim, rng.getrandbits(32), budget)
        if genuine is None:
            return None
        faces = [colour for cube in genuine.pieces for colour in cube]
        for tried in range(_TRIES_PER_START):
            budget.report("generating", tried)
            cubes = list(genuine.pieces)
            cubes.insert(rng.randrange(size + 1), tuple(rng.sample(faces, len(CUBE.faces))))
            puzzle = replace(genuine, pieces=tuple(cubes))
            if not aim.faults(CUBE, cubes) and len(impostors(puzzle, budget)) == 1:
                rating = rate_with_impostor(puzzle, budget)
                if rating and rating.rung in rungs:
                    return puzzle
    return None


def with_faces_exchanged(puzzle: PuzzleSet, rng: random.Random) -> PuzzleSet:
    first, second = (
        PieceFace(cube, rng.randrange(len(CUBE.faces)))
        for cube in rng.sample(range(len(puzzle)), 2)
    )
    colours = (puzzle.pieces[cube][face] for cube, face in (second, first))
    return puzzle.repainted(dict(zip((first, second), colours, strict=True)))
