"""The simplest true reason why a set is impossible."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.solver.answer import best_obstacle
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.directions import fillings
from insanity_gui.solver.pair_counts import Filling

_MOST_FILLINGS = 50


class Fault(Enum):
    TOO_FEW_COLOURS = auto()
    TOO_FEW_FACES = auto()
    TOO_MANY_FACES = auto()
    NO_DIRECTION = auto()
    SHARED_PAIR = auto()
    DIRECTIONS_OVERLAP = auto()
    OBSTACLE = auto()


@dataclass(frozen=True)
class Diagnosis:
    fault: Fault
    faces: frozenset[PieceFace] = frozenset()
    colour: int = WILD
    count: int = 0  # It counts faces, or ways to fill a direction.
    pieces: tuple[int, ...] = ()
    lower_bound: int = 0  # No obstacle has fewer pieces.


def diagnose(puzzle: PuzzleSet, budget: Budget) -> Diagnosis:
    """Find why a set that is known to be impossible fails. May raise `Stopped`."""
    if counted := diagnose_by_counting(puzzle):
        return counted
    ways = []
    if puzzle.shape.has_pairs:
        ways = list(itertools.islice(fillings(puzzle, budget), _MOST_FILLINGS))
        if not ways:
            return Diagnosis(Fault.NO_DIRECTION, faces_of_pieces(puzzle, range(len(puzzle))))
        if len(ways) < _MOST_FILLINGS and (shared := _shared_pair(puzzle, ways)):
            return shared
    obstacle = best_obstacle(puzzle, budget)
    faces = faces_of_pieces(puzzle, obstacle.pieces)
    if len(obstacle.pieces) == len(puzzle) and 0 < len(ways) < _MOST_FILLINGS:
        return Diagnosis(Fault.DIRECTIONS_OVERLAP, faces, count=len(ways))
    return Diagnosis(
        Fault.OBSTACLE, faces, pieces=obstacle.pieces, lower_bound=obstacle.lower_bound
    )


def _shared_pair(puzzle: PuzzleSet, ways: Sequence[Filling]) -> Diagnosis | None:
    """Find a pair that every way to fill a direction uses, so that both would need it."""
    for cube, pairs in enumerate(zip(*ways, strict=True)):
        if len(set(pairs)) == 1:
            faces = frozenset(PieceFace(cube, face) for face in puzzle.shape.pairs[pairs[0]])
            return Diagnosis(Fault.SHARED_PAIR, faces, count=len(ways), pieces=(cube,))
    return None


def diagnose_by_counting(puzzle: PuzzleSet) -> Diagnosis | None:
    shape = puzzle.shape
    counts = puzzle.face_counts
    if puzzle.needs_every_colour:
        if len(counts) < len(puzzle):
            return Diagnosis(Fault.TOO_FEW_COLOURS, count=len(counts))
        colour = min(counts, key=counts.__getitem__)
        if counts[colour] < len(shape.sides):
            return Diagnosis(Fault.TOO_FEW_FACES, puzzle.faces_in(colour), colour, counts[colour])
    for colour, total in counts.most_common():
        if total <= len(shape.sides):
            break
        holders = (piece for piece in puzzle.pieces if colour in piece)
        least = sum(min(row.count(colour) for row in shape.rows(piece)) for piece in holders)
        if least > len(shape.sides):
            return Diagnosis(Fault.TOO_MANY_FACES, puzzle.faces_in(colour), colour, least)
    return None


def faces_of_pieces(puzzle: PuzzleSet, pieces: Iterable[int]) -> frozenset[PieceFace]:
    faces = range(len(puzzle.shape.faces))
    return frozenset(PieceFace(piece, face) for piece in pieces for face in faces)
