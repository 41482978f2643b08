"""Answers "can just these pieces be stacked?", many times over for one set."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from insanity_gui.puzzle.sets import WILD, PuzzleSet, Row
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import build_model
from insanity_gui.solver.shortage import short_of_colours

Stacking = dict[int, int]  # Each piece has a bit for each (colour, side) that its row takes.
Places = tuple[int, ...]  # One way to stand uses these up. See `Subsets.places`.

_EFFORT_OF_ASKING = 1000
_BEFORE_COUNTING = 3000  # Up to this effort, the solver is quicker than counting.


class Trial(NamedTuple):
    """A stacking, or the pieces to blame, or neither if the effort was not enough."""

    stacking: Stacking | None = None
    blamed: set[int] | None = None


class Subsets:
    def __init__(self, puzzle: PuzzleSet, budget: Budget) -> None:
        self.puzzle = puzzle
        self.budget = budget
        self._tests = 0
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

    @property
    def effort_spent(self) -> int:
        """A measure of work that, unlike time, is the same on every run."""
        return self._model.sat.effort_spent + self._tests * _EFFORT_OF_ASKING

    @property
    def room(self) -> int:
        """How many faces a place holds."""
        return 2 if self.puzzle.shape.has_pairs else 1

    @cached_property
    def places(self) -> list[list[Places]]:
        """Each piece's ways to stand. A place is a colour on a side or, for cubes, in a direction.

        Cubes with at most two of a colour in each direction can always be turned round to fit.
        """
        return [sorted(set(map(self._places_of, masks))) for masks in self.masks]

    @cached_property
    def all_places(self) -> list[int]:
        return sorted({place for ways in self.places for places in ways for place in places})

    def places_in(self, stacking: Stacking) -> dict[int, Places]:
        return {piece: self._places_of(mask) for piece, mask in stacking.items()}

    def attempt(self, pieces: Collection[int], effort: int | None = None) -> Trial:
        trial = self.test(pieces, effort)
        if trial.stacking is None:
            return trial
        tower = next(self._model.towers(self._model.looks(self._model.sat.model(), pieces)))
        return Trial(dict(zip(pieces, map(self._mask, tower), strict=True)))

    def test(self, pieces: Collection[int], effort: int | None = None) -> Trial:
        """Do as `attempt` does, but save time by leaving the stacking empty."""
        sat, switches = self._model.sat, self._model.switches
        assumed = [switches[piece] for piece in pieces]
        self._tests += 1
        found = sat.solve(assumed, _BEFORE_COUNTING)
        if found is None:
            if short := short_of_colours(self.puzzle.pieces, pieces, self._sides, self.budget):
                return Trial(blamed=short)
            found = sat.solve(assumed, effort)
        if found is None:
            return Trial()
        if found:
            return Trial({})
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

    def most_blocked(self, piece: int, neighbour: int) -> int:
        """Count the most rows of a piece that another piece can rule out at once."""
        own = self.masks[piece]
        return max(sum(1 for mask in own if mask & other) for other in self.masks[neighbour])

    def fit_by_backtracking(self, pieces: Sequence[int], taken: int = 0) -> bool:
        """Say whether the pieces can be stacked. For a handful this is faster than the solver."""
        if not pieces:
            return True
        rest = pieces[1:]
        for mask in self.masks[pieces[0]]:
            if not mask & taken and self.fit_by_backtracking(rest, taken | mask):
                return True
        return False

    def _places_of(self, mask: int) -> Places:
        bits = (divmod(bit, self._sides) for bit in range(mask.bit_length()) if mask >> bit & 1)
        kinds = self._sides // self.room  # Opposite sides of a cube are two apart.
        return tuple(sorted(colour * kinds + side % kinds for colour, side in bits))

    def _mask(self, row: Row) -> int:
        return sum(1 << c * self._sides + side for side, c in enumerate(row) if c != WILD)
