"""Small random changes to a set, most of which keep it as solvable as it was."""

import random
from collections.abc import Collection

from insanity_gui.design.generator import random_change
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import solutions


def neighbour(
    puzzle: PuzzleSet, free: Collection[PieceFace], spare: int, rng: random.Random, budget: Budget
) -> PuzzleSet:
    """Change some `free` faces at random. A win leaves out `spare` pieces, which is 0 or 1."""
    showing = _faces_in_a_win(puzzle, spare, budget)
    if not showing:  # An impossible set keeps the number of each colour.
        return with_faces_exchanged(puzzle, rng)
    colours = {face: puzzle.pieces[face.piece][face.face] for face in free}
    hidden = sorted(colours.keys() - {face for side in showing for face in side})
    if len(showing[0]) > 1 and rng.random() < 0.5:
        # Two pieces exchange a whole pair, which leaves the cycles of the graph as they are.
        pieces, side = rng.sample(range(len(showing[0])), 2), rng.randrange(len(showing))
        across = (side + len(showing) // 2) % len(showing)
        first, second = ([showing[side][piece], showing[across][piece]] for piece in pieces)
        if all(face in colours for face in first + second):
            swapped = zip(first + second, second + first, strict=True)
            return puzzle.repainted({face: colours[other] for face, other in swapped})
    sides = [[face for face in side if face in colours] for side in showing]
    return puzzle.repainted(random_change(sides, hidden, colours, sorted(puzzle.face_counts), rng))


def _faces_in_a_win(puzzle: PuzzleSet, spare: int, budget: Budget) -> list[list[PieceFace]]:
    """List the faces on each side of some win, or nothing if there is none."""
    for left_out in range(len(puzzle)) if spare else [len(puzzle)]:
        rest = puzzle.without(left_out)
        if found := next(solutions(rest, budget), None):
            pieces = [piece for piece in range(len(puzzle)) if piece != left_out]
            ways = Position.showing(rest, found.tower).orientations
            shown = [puzzle.shape.configurations[way] for way in ways]
            return [list(map(PieceFace, pieces, side)) for side in zip(*shown, strict=True)]
    return []


def with_faces_exchanged(puzzle: PuzzleSet, rng: random.Random) -> PuzzleSet:
    first, second = (
        PieceFace(cube, rng.randrange(len(CUBE.faces)))
        for cube in rng.sample(range(len(puzzle)), 2)
    )
    colours = (puzzle.pieces[cube][face] for cube, face in (second, first))
    return puzzle.repainted(dict(zip((first, second), colours, strict=True)))
