"""What the two encodings have in common."""

import itertools
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence

from insanity_gui.puzzle.sets import Row, Tower
from insanity_gui.solver.sat import QUICK_EFFORT, Sat

# An option is one choice for a piece: its look, and the literals that together mean it. A *look* is
# the row that a piece shows, less what the model leaves open (for cubes, each pair's way round).
Option = tuple[Row, tuple[int, ...]]


class Model(ABC):
    """A set as a SAT problem. With `switches`, a piece counts only while its variable is true."""

    sat: Sat
    switches: Sequence[int]

    @abstractmethod
    def options(self, piece: int) -> list[Option]: ...

    @abstractmethod
    def twin_key(self, piece: int) -> Hashable:
        """Return a key shared by twins: pieces with the same options, which can swap places."""

    @abstractmethod
    def looks(self, true: set[int], pieces: Iterable[int]) -> list[Row]:
        """Return the look that a satisfying assignment gives each of these pieces."""

    @abstractmethod
    def towers(self, looks: Sequence[Row]) -> Iterator[Tower]:
        """Yield the towers that these looks stand for, no two with the same rows."""

    @abstractmethod
    def images(self, looks: Sequence[Row]) -> Iterator[list[Row]]:
        """Yield the looks under each symmetry of the stack."""

    @abstractmethod
    def break_stack_symmetry(self, pivot: int) -> None:
        """Allow this piece one look out of each symmetric family."""

    def regions(self) -> Iterator[Sequence[int]]:
        """Yield assumptions that split a hard search into easy ones, and miss no solution."""
        yield ()

    def assignments(self, effort: int = QUICK_EFFORT) -> Iterator[set[int]]:
        """Yield satisfying assignments until none is left. The caller must rule each one out.

        The search is split into regions once one of them takes more than `effort`.
        """
        while found := self.sat.solve(effort=effort):
            yield self.sat.model()
        if found is None:
            for region in self.regions():
                while self.sat.solve(region):
                    yield self.sat.model()

    def break_symmetries(self, piece_count: int) -> None:
        """Put twins in order, and fix how the stack is turned by a piece that has no twin."""
        twins: defaultdict[Hashable, list[int]] = defaultdict(list)
        for piece in range(piece_count):
            twins[self.twin_key(piece)].append(piece)
        for group in twins.values():
            for first, second in itertools.pairwise(group):
                self._put_in_order(first, second)
        singles = [group[0] for group in twins.values() if len(group) == 1]
        if singles:
            self.break_stack_symmetry(singles[0])

    def _put_in_order(self, first: int, second: int) -> None:
        others = self.options(second)
        for look, literals in self.options(first):
            self.sat.budget.check()
            for other_look, other_literals in others:
                if other_look < look:
                    self.sat.clause([-literal for literal in literals + other_literals])
