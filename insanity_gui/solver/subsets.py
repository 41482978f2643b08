"""Answers "can just these pieces be stacked?", many times over for one set."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from insanity_gui.puzzle.sets import WILD, PuzzleSet, Row
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import build_model
from insanity_gui.solver.shortage import short_of_colours

Stacking = dict[int, int]  # piece: the (colour, side) places that its row takes, as bits


@dataclass(frozen=True)
class Trial:
    """A stacking, or the pieces to blame, or neither if the effort was not enough."""

    stacking: Stacking | None = None
    blamed: set[int] = field(default_factory=set)


class Subsets:
    def __init__(self, puzzle: PuzzleSet, budget: Budget) -> None:
        self.puzzle = puzzle
        self.budget = budget
        self._sides = len(puzzle.shape.sides)
        self._model = build_model(puzzle, budget, switched=True)
        self.masks: list[list[int]] = []
        holders: defaultdict[int, set[int]] = defaultdict(set)
        for number, piece in enumerate(puzzle.pieces):
            budget.check()
            rows = set(puzzle.shape.rows(piece))
            self.masks.append([self._mask(row) for row in sorted(rows)])
            for colour in set(piece) - {WILD}:
                holders[colour].add(number)
        self.neighbours = [
            set().union(*(holders[colour] for colour in piece)) - {number}
            for number, piece in enumerate(puzzle.pieces)
        ]

    def attempt(self, pieces: Collection[int], effort: int | None = None) -> Trial:
        sat = self._model.sat
        switches = self._model.switches
        if short := short_of_colours(self.puzzle.pieces, pieces, self._sides, self.budget):
            return Trial(blamed=short)
        found = sat.solve([switches[piece] for piece in pieces], effort)
        if found:
            tower = next(self._model.towers(self._model.looks(sat.model(), pieces)))
            return Trial(dict(zip(pieces, map(self._mask, tower), strict=True)))
        if found is None:
            return Trial()
        core = sat.core()
        return Trial(blamed={piece for piece in pieces if switches[piece] in core})

    def fill(self, stacking: Stacking, pieces: Iterable[int]) -> None:
        """Add each of the pieces that fits without moving another."""
        taken = sum(stacking.values())
        for piece in pieces:
            if piece not in stacking:
                for mask in self.masks[piece]:
                    if not mask & taken:
                        stacking[piece] = mask
                        taken |= mask
                        break

    def fit_by_backtracking(self, pieces: Sequence[int], taken: int = 0) -> bool:
        """Whether they can be stacked. For a handful of pieces this is faster than the solver."""
        if not pieces:
            return True
        rest = pieces[1:]
        for mask in self.masks[pieces[0]]:
            if not mask & taken and self.fit_by_backtracking(rest, taken | mask):
                return True
        return False

    def _mask(self, row: Row) -> int:
        return sum(1 << c * self._sides + side for side, c in enumerate(row) if c != WILD)
