"""Solves a set that was copied from real pieces, and finds the faces that may be copied wrongly."""

from collections.abc import Sequence
from dataclasses import dataclass

from insanity_gui.design.recognition import NearMatch, NearSwap, Recognition, near_swaps, recognise
from insanity_gui.design.repair import Repair, find_repairs
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.solver.answer import SolutionCount, count_solutions
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import count_up_to

_MOST_SOLUTIONS = 2  # Two are enough to tell one from several.
_MOST_SUSPECTS = 8
_REPAIR_SECONDS = 3


@dataclass(frozen=True)
class Suspect:
    """A face that may really be of this colour."""

    piece: int
    face: int
    colour: int


@dataclass(frozen=True)
class CheckedSet:
    count: SolutionCount
    recognition: Recognition
    suspects: tuple[Suspect, ...] = ()  # The likeliest come first.
    swaps: tuple[NearSwap, ...] = ()
    near_titles: tuple[str, ...] = ()  # The suspects or swaps would give these known sets.

    @property
    def slip_likely(self) -> bool:
        return bool(self.suspects or self.swaps) or self.count.status == "impossible"


def check_for_slips(
    puzzle: PuzzleSet, known_sets: Sequence[PuzzleSet], budget: Budget
) -> CheckedSet:
    recognition = recognise(puzzle, known_sets)
    count = count_solutions(puzzle, _MOST_SOLUTIONS, budget)
    near: list[NearMatch] = []
    swaps: list[NearSwap] = []
    if recognition.known_as is None:
        # Nobody sells an impossible set, so being near to one is no sign of a slip.
        solvable = [known for known in known_sets if count_up_to(known, 1, budget)]
        titles = {known.title for known in solvable}
        near = [match for match in recognition.near if match.title in titles]
        # Two faces in each other's place leave the counts right, so the owner will have agreed.
        swaps = list(near_swaps(puzzle, solvable))
    if near or swaps:
        suspects = tuple(Suspect(match.piece, match.face, match.colour) for match in near)
        near_titles = [match.title for match in near] + [swap.title for swap in swaps]
        return CheckedSet(
            count, recognition, suspects, tuple(swaps), tuple(dict.fromkeys(near_titles))
        )
    if count.status == "impossible":
        return CheckedSet(count, recognition, _likeliest_repairs(puzzle, budget))
    return CheckedSet(count, recognition)


def _likeliest_repairs(puzzle: PuzzleSet, budget: Budget) -> tuple[Suspect, ...]:
    """Rank repaints, given that a sold puzzle tends to have one solution and even colours."""

    def unlikeliness(repair: Repair) -> tuple[bool, int]:
        old = puzzle.pieces[repair.piece][repair.face]
        return not repair.unique, puzzle.face_counts[repair.colour] - puzzle.face_counts[old]

    budget.shorten(_REPAIR_SECONDS)
    best: dict[PieceFace, Suspect] = {}
    for repair in sorted(find_repairs(puzzle, budget).found, key=unlikeliness):
        suspect = Suspect(repair.piece, repair.face, repair.colour)
        best.setdefault(PieceFace(repair.piece, repair.face), suspect)
    return tuple(best.values())[:_MOST_SUSPECTS]
