"""What a generated set is to be like: how hard, and what its pieces must be."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from insanity_gui.design.canonical import piece_form
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.reasoning.grades import (
    EASY,
    FIENDISH,
    GRADES,
    HARD,
    MEDIUM,
    MOST_REASONED,
    SUPPOSE,
    Rating,
    grade_of_cubes,
)
from insanity_gui.reasoning.ladder import RUNGS, TOP
from insanity_gui.reasoning.luck import FEWEST_WITH_A_LIMIT, luck, luck_limit
from insanity_gui.reasoning.rating import SEARCH, rate
from insanity_gui.solver.budget import Budget

_MOST_WORK = 99
_STEPS_OF_LUCK = 20  # A walk can tell this many degrees of too much luck apart.
# A set with one solution can need only these rungs, as rating every set of 2 to 4 cubes showed.
_RUNGS_OF_FEW_CUBES = {1: (1,), 2: (1,), 3: (1, 3, 4, 5), 4: (1, 2, 3, 4, 5, 7)}
_FEWEST_CUBES_FOR_RUNG = {6: 6}
# At these sizes the generator finds a medium, a hard and a fiendish set of prisms in a few seconds.
# It finds none in triangles, in bricks, or in prisms that only spin.
_PRISM_SIZES = {
    "prism4-flip": (range(8, 11), range(8, 13), range(8, 13)),
    "prism5-flip": (range(5, 11), range(6, 9), range(6, 8)),
    "prism6-flip": (range(7, 11), range(8, 11)),
    "prism7-flip": (range(7, 13), range(7, 11)),
    "prism8-flip": (range(8, 13), range(8, 11)),
}


@dataclass(frozen=True)
class Aim:
    grade: str | None = None
    rung: int | None = None  # The set needs this technique, and nothing harder.

    fewest_colours: int = 0  # Each piece has at least this many, wildcards aside.
    all_different: bool = False  # No two pieces show the same rows.
    wildcards: int = 0

    @property
    def is_graded(self) -> bool:
        return bool(self.grade or self.rung)

    def faults(self, shape: Shape, pieces: Sequence[Sequence[int]]) -> int:
        """Count the colours that the pieces lack, and the pieces that are like another."""
        faults = 0
        if self.fewest_colours:
            faults += sum(max(0, self.fewest_colours - len({*p} - {WILD})) for p in pieces)
        if self.all_different:
            faults += len(pieces) - len({piece_form(shape, piece) for piece in pieces})
        return faults

    def rungs(self, cubes: int) -> list[int]:
        """List the rungs that meet the aim, and that a set of so many cubes can have."""
        return [
            rung
            for rung in _RUNGS_OF_FEW_CUBES.get(cubes, RUNGS)
            if self.rung in (None, rung)
            and self.grade in (None, grade_of_cubes(rung, cubes))
            and cubes >= _FEWEST_CUBES_FOR_RUNG.get(rung, 1)
        ]

    def cannot_exist(self, shape: Shape, pieces: int) -> bool:
        """Say whether it is known, without a search, that no set meets the aim."""
        if self.fewest_colours > min(pieces, len(shape.faces)):
            return True
        if self.wildcards > pieces * (len(shape.faces) - max(1, self.fewest_colours)):
            return True
        if not self.is_graded:
            return False
        if pieces > MOST_REASONED:
            return True
        if shape.has_pairs:
            return not self.rungs(pieces)
        can_count = self.rung in (None, 1) and self.grade in (None, EASY)
        # Once one prism is fixed, counting alone places a second, so supposing takes three.
        can_suppose = self.rung in (None, SUPPOSE) and self.grade != EASY and pieces >= 3
        return not (can_count or can_suppose)

    def distance(self, puzzle: PuzzleSet, budget: Budget, *, unique: bool = False) -> int:
        """Score how far a solvable set is from the aim, and from its grade's limit on luck."""
        has_luck = puzzle.shape.has_pairs and FEWEST_WITH_A_LIMIT <= len(puzzle) <= MOST_REASONED
        if not (self.is_graded or has_luck):
            return 0
        wanted = self.rungs(len(puzzle.face_counts)) if puzzle.shape.has_pairs else []
        rating = rate(puzzle, budget, unique=unique, highest=max(wanted, default=TOP))
        assert rating, "the generator keeps a solution"
        distance = self.distance_of(rating, puzzle.shape, len(puzzle.face_counts))
        limit = luck_limit(rating.grade, len(puzzle))
        if distance or not has_luck or limit == 1:
            return distance
        return math.ceil(_STEPS_OF_LUCK * max(0, (luck(puzzle, budget) or 0) - limit))

    def distance_of(self, rating: Rating, shape: Shape, colours: int) -> int:
        if not self.is_graded:
            return 0
        wanted = self.rungs(colours)
        if not shape.has_pairs:
            grades_apart = abs(
                GRADES.index(rating.grade) - GRADES.index(self.grade or rating.grade)
            )
            return grades_apart + (self.rung not in (None, rating.rung))
        if rating.rung in wanted:
            return 0
        if rating.rung == SEARCH or not wanted:
            return _MOST_WORK
        # Each rung away outweighs any work, and within a rung more work is nearer.
        return abs(max(wanted) - rating.rung) * _MOST_WORK - min(rating.work, _MOST_WORK - 1) + 1


def grades_on_offer(shape: Shape, pieces: int) -> list[str]:
    if shape.has_pairs or pieces > MOST_REASONED:
        return [grade for grade in GRADES if not Aim(grade).cannot_exist(shape, pieces)]
    found = zip((MEDIUM, HARD, FIENDISH), _PRISM_SIZES.get(shape.name, ()), strict=False)
    return [EASY, *(grade for grade, sizes in found if pieces in sizes)]
