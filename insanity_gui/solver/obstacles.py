"""Finds an impossible set's obstacles: pieces that cannot be stacked even by themselves.

Work on the two bounds takes turns, so that both have moved whenever it is stopped. A pass of the
table is one turn, however long it takes.
"""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.lower_bounds import HittingSets, small_obstacles
from insanity_gui.solver.numpy_loading import load_numpy
from insanity_gui.solver.sat import QUICK_EFFORT
from insanity_gui.solver.shrinking import (
    nearby_obstacles,
    overusing_a_colour,
    shrunk,
    without_easy_pieces,
)
from insanity_gui.solver.subsets import Subsets

# Fewer pieces are quickly done without the table, and with more it would never end.
_TABLE_PIECES = range(17, 37)
_TABLE_SHARE = 0.7  # Subsets with a larger share of the pieces are too tight to stack in bulk.
_MOST_OF_THE_SET = 0.7
_EFFORT_PER_TURN = 3_000_000  # This much effort takes about half a second.
_EFFORT_GROWTH = 6


class Obstacle(NamedTuple):
    pieces: tuple[int, ...]
    lower_bound: int = 1  # No obstacle has fewer pieces.
    irreducible: bool = False  # Without any one of the pieces, the rest can be stacked.

    @property
    def minimum(self) -> bool:
        return self.lower_bound == len(self.pieces)


def obstacles(puzzle: PuzzleSet, budget: Budget) -> Iterator[Obstacle]:
    """Yield the best known obstacle each time it improves. The last is a proven minimum."""
    best = Obstacle(tuple(range(len(puzzle))))
    yield best
    search = _Search(Subsets(puzzle, budget), best)
    for _ in search.steps():
        if search.best != best:
            yield (best := search.best)
        if best.minimum:
            return
        stage = "minimising" if best.irreducible else "shrinking"
        budget.report(stage, len(best.pieces), best.lower_bound)


class _Search:
    """The search for a minimum. Its methods yield after a little work, which may change `best`."""

    def __init__(self, subsets: Subsets, best: Obstacle) -> None:
        self._subsets, self.best = subsets, best
        self._candidates = without_easy_pieces(subsets, best.pieces)
        self._needed: set[int] = set()  # The best obstacle needs these pieces.
        self._essential: set[int] = set()  # Every obstacle has these pieces.
        self._effort = QUICK_EFFORT

    def steps(self) -> Iterator[None]:
        self._keep(overusing_a_colour(self._subsets.puzzle) or self._candidates)
        yield
        yield from self._shrink()
        yield from self._try_small_subsets()
        yield from self._make_irreducible()
        yield from self._find_essential_pieces()
        count, is_cubes = len(self._candidates), self._subsets.puzzle.shape.has_pairs
        # With few pieces, or with some that every obstacle has, hitting sets alone are quickest.
        is_wide_open = count >= min(_TABLE_PIECES) and not self._essential
        while True:
            if is_wide_open:
                yield from self._take_turn(self._look_nearby())
            yield from self._shrink()
            suits_table = is_wide_open and count in _TABLE_PIECES
            suits_table &= self.best.lower_bound <= _TABLE_SHARE * count
            # Prisms block each other in few ways, which hitting sets can often use at once.
            if not (suits_table and is_cubes):
                yield from self._take_turn(self._try_hitting_sets())
            if suits_table:
                yield from self._try_table()

    def _make_irreducible(self) -> Iterator[None]:
        """Shrink the obstacle. If that is slow, give each other method a quarter of the effort."""
        while not self.best.irreducible:
            before = self._effort_spent()
            yield from self._shrink()
            share = (self._effort_spent() - before) // 4
            if share > _EFFORT_PER_TURN and not self.best.irreducible:
                yield from self._take_turn(self._try_hitting_sets(), share)
                yield from self._take_turn(self._look_nearby(), share)

    def _take_turn(self, work: Iterator[None], effort: int = _EFFORT_PER_TURN) -> Iterator[None]:
        end = self._effort_spent() + effort
        for _ in work:
            yield
            if self._effort_spent() >= end:
                return

    def _effort_spent(self) -> int:
        return self._subsets.effort_spent + self._hitting_sets.effort_spent

    def _keep(self, pieces: Collection[int]) -> None:
        if len(pieces) < len(self.best.pieces):
            if not set(pieces) <= set(self.best.pieces):
                self._needed.clear()
            self.best = Obstacle(tuple(sorted(pieces)), self.best.lower_bound)
            self._check_irreducible()

    def _rule_out(self, size: int) -> None:
        """Record that no obstacle has this many pieces, or fewer."""
        self.best = self.best._replace(lower_bound=max(self.best.lower_bound, size + 1))
        self._check_irreducible()

    def _check_irreducible(self) -> None:
        best = self.best
        self.best = best._replace(irreducible=best.minimum or self._needed.issuperset(best.pieces))

    def _shrink(self) -> Iterator[None]:
        """Try to drop each piece, with more effort at each call, so hard questions come last."""
        subsets, pieces = self._subsets, self.best.pieces
        order = sorted(pieces, key=lambda piece: len(subsets.neighbours[piece]))
        for smaller in shrunk(subsets, set(pieces), self._needed, self._effort, order):
            self._keep(smaller)
            if smaller == self._candidates:  # What the whole set needs, every obstacle needs.
                self._rule_out(len(self._needed) - 1)
            yield
        self._check_irreducible()
        if not self.best.irreducible:
            self._effort *= _EFFORT_GROWTH
        yield

    def _try_small_subsets(self) -> Iterator[None]:
        self._rule_out(1)  # One piece can always stand by itself.
        yield
        for size, found in small_obstacles(self._subsets, self._candidates, len(self.best.pieces)):
            if found:
                self._keep(found)
            else:
                self._rule_out(size)
            yield

    def _find_essential_pieces(self) -> Iterator[None]:
        """Find pieces without which the whole set stacks, if the obstacle is most of the set."""
        for piece in self.best.pieces:
            if len(self.best.pieces) > _MOST_OF_THE_SET * len(self._candidates):
                rest = self._candidates - {piece}
                is_known = rest <= set(self.best.pieces) and piece in self._needed
                if is_known or not (blamed := self._subsets.test(sorted(rest)).blamed):
                    self._essential.add(piece)
                    self._hitting_sets.require(piece)
                    self._rule_out(len(self._essential) - 1)
                else:
                    self._keep(blamed)
                yield

    def _look_nearby(self) -> Iterator[None]:
        for found in self._nearby:
            self._keep(found)
            yield

    def _try_hitting_sets(self) -> Iterator[None]:
        while True:
            if found := self._hitting_sets.step(self.best.lower_bound):
                self._keep(found)
            elif self._hitting_sets.has_ruled_out_size:
                self._rule_out(self.best.lower_bound)
            yield

    def _try_table(self) -> Iterator[None]:
        """Try one size with the table. It may skip some, as ruling one out rules out all below."""
        load_numpy(self._subsets.budget)
        from insanity_gui.solver.subset_table import obstacle_by_table

        lowest, size = self.best.lower_bound, len(self.best.pieces) - 1
        if size > lowest + 4:
            size = lowest + (3 if lowest < 10 else 1)
        if found := obstacle_by_table(self._subsets, sorted(self._candidates), size):
            self._keep(found)
        else:
            self._rule_out(size)
        yield

    @cached_property
    def _nearby(self) -> Iterator[set[int]]:
        return nearby_obstacles(self._subsets, set(self.best.pieces), self._candidates)

    @cached_property
    def _hitting_sets(self) -> HittingSets:
        return HittingSets(self._subsets, self._candidates, len(self.best.pieces))
