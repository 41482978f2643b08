"""Single-face repaints that make an impossible set solvable, or any set unique."""

import itertools
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.solver.budget import Budget, Stopped
from insanity_gui.solver.search import count_up_to


@dataclass(frozen=True)
class Repair:
    piece: int
    face: int
    colour: int
    unique: bool

    def applied_to(self, puzzle: PuzzleSet) -> PuzzleSet:
        return puzzle.repainted({PieceFace(self.piece, self.face): self.colour})


@dataclass(frozen=True)
class Repairs:
    found: tuple[Repair, ...]  # Those that give one solution come first.
    complete: bool  # It is False if time ran out before every repaint was tried.


def find_repairs(puzzle: PuzzleSet, budget: Budget) -> Repairs:
    found: list[Repair] = []
    complete = False
    with suppress(Stopped):
        for repair in _repairs(puzzle, budget):
            found.append(repair)
        complete = True
    return Repairs(tuple(sorted(found, key=lambda repair: not repair.unique)), complete)


def _repairs(puzzle: PuzzleSet, budget: Budget) -> Iterator[Repair]:
    solutions = count_up_to(puzzle, 2, budget)
    if solutions == 1:
        return
    impossible = solutions == 0
    # A new colour would change the rule, so one is tried only where the set is short of colours.
    used = puzzle.face_counts
    colours = sorted(used) if len(used) >= len(puzzle) else range(len(puzzle.palette))
    faces = itertools.product(range(len(puzzle)), range(len(puzzle.shape.faces)))
    for piece, face in faces:
        if impossible and not count_up_to(
            puzzle.repainted({PieceFace(piece, face): WILD}), 1, budget
        ):
            continue  # If not even a wildcard helps here, no colour will.
        for colour in colours:
            if colour != puzzle.pieces[piece][face]:
                count = count_up_to(puzzle.repainted({PieceFace(piece, face): colour}), 2, budget)
                if count == 1 or (count > 1 and impossible):
                    yield Repair(piece, face, colour, unique=count == 1)


def safe_repaints(puzzle: PuzzleSet, budget: Budget) -> dict[PieceFace, list[int]]:
    """Map each face to the set's other colours that would still leave exactly one solution."""
    faces = itertools.product(range(len(puzzle)), range(len(puzzle.shape.faces)))
    return {
        PieceFace(piece, face): [
            colour
            for colour in puzzle.in_order(puzzle.face_counts)
            if colour != puzzle.pieces[piece][face]
            and count_up_to(puzzle.repainted({(piece, face): colour}), 2, budget) == 1
        ]
        for piece, face in faces
    }
