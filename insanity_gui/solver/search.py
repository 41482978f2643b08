"""Lists a set's solutions, each one once.

Two towers are one *solution* when they look the same: the order of the rows, which piece shows
which row, and the symmetries of the whole stack are all ignored.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from insanity_gui.puzzle.sets import PuzzleSet, Row, Tower
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.model import Model
from insanity_gui.solver.pair_model import PairModel
from insanity_gui.solver.row_model import RowModel
from insanity_gui.solver.sat import Sat
from insanity_gui.solver.shortage import short_of_colours

_UNSPLIT_EFFORT = 3000  # This much takes under a millisecond.


class Solution(NamedTuple):
    tower: Tower  # The rows are in the order of the set's pieces.
    variants: int  # The stack's symmetries make this many different towers of it.


def model_class(shape: Shape) -> type[PairModel] | type[RowModel]:
    return PairModel if shape.has_pairs else RowModel


def build_model(puzzle: PuzzleSet, budget: Budget, *, switched: bool = False) -> Model:
    """Encode the set, without the solutions that symmetry merely repeats."""
    model = model_class(puzzle.shape)(puzzle, Sat(budget), switched=switched)
    model.break_symmetries(len(puzzle))
    return model


def fails_by_counting(puzzle: PuzzleSet, budget: Budget) -> bool:
    sides = len(puzzle.shape.sides)
    return short_of_colours(puzzle.pieces, range(len(puzzle)), sides, budget) is not None


def solutions(puzzle: PuzzleSet, budget: Budget) -> Iterator[Solution]:
    """Yield every solution, or raise `Stopped` when the budget ends first."""
    if fails_by_counting(puzzle, budget):
        return
    model = build_model(puzzle, budget)
    exclusions = _Exclusions(model, len(puzzle))
    seen = _SeenSolutions(puzzle)
    for true in model.assignments(_UNSPLIT_EFFORT):
        looks = model.looks(true, range(len(puzzle)))
        for tower in model.towers(looks):
            budget.check()
            if variants := seen.add(tower):
                yield Solution(tower, variants)
        for image in model.images(looks):
            exclusions.add(image)


def count_up_to(puzzle: PuzzleSet, limit: int, budget: Budget) -> int:
    return sum(1 for _ in itertools.islice(solutions(puzzle, budget), limit))


class _SeenSolutions:
    """The solutions seen so far. Rows are numbered to keep it small."""

    def __init__(self, puzzle: PuzzleSet) -> None:
        self._symmetric_rows = puzzle.shape.symmetric_rows
        self._numbers: dict[Row, int] = {}
        self._images: dict[Row, list[int]] = {}
        self._seen: set[tuple[int, ...]] = set()

    def add(self, tower: Tower) -> int:
        """Remember a tower. Return its number of symmetric variants if it is new, else 0."""
        numbers, images = self._numbers, self._images
        for row in tower:
            if row not in images:
                images[row] = [
                    numbers.setdefault(r, len(numbers)) for r in self._symmetric_rows(row)
                ]
        variants = {tuple(sorted(rows)) for rows in zip(*map(images.get, tower), strict=True)}
        if not self._seen.isdisjoint(variants):
            return 0
        self._seen.add(min(variants))
        return len(variants)


class _Exclusions:
    """Rules out a collection of looks, whichever pieces show them."""

    def __init__(self, model: Model, count: int) -> None:
        self._model = model
        self._count = count
        self._ways: defaultdict[Row, list[tuple[int, ...]]] = defaultdict(list)
        self._counters: defaultdict[Row, list[list[int]]] = defaultdict(list)

    def add(self, looks: Sequence[Row]) -> None:
        sat = self._model.sat
        if not self._ways:
            for piece in range(self._count):
                sat.budget.check()
                for look, literals in self._model.options(piece):
                    self._ways[look].append(literals)
        sat.budget.check()
        times = Counter(looks)
        sat.clause([-literal for look in times for literal in self._at_least(look, times[look])])

    def _at_least(self, look: Row, times: int) -> Sequence[int]:
        """Return literals that all hold whenever this many pieces have the look."""
        ways = self._ways[look]
        sat = self._model.sat
        if len(ways) == 1:
            return ways[0]
        # This sequential counter grows on demand: levels[n][i] holds if over n of ways[:i + 1] do.
        levels = self._counters[look]
        while len(levels) < times:
            sat.budget.check()
            level = list(sat.variables(len(ways)))
            for index, literals in enumerate(ways):
                unless = [-literal for literal in literals]
                if index:
                    sat.clause([-level[index - 1], level[index]])
                if not levels:
                    sat.clause([*unless, level[index]])
                elif index:
                    sat.clause([*unless, -levels[-1][index - 1], level[index]])
            levels.append(level)
        return (levels[times - 1][-1],)
