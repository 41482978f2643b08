"""Shows that no obstacle is small, by trying small subsets and by hitting sets."""

import random
from collections.abc import Iterator

from insanity_gui.solver.sat import QUICK_EFFORT, Sat
from insanity_gui.solver.subsets import Stacking, Subsets

_MOST_SMALL_SUBSETS = 400_000
_LARGEST_SMALL_SUBSET = 5
_GROWTH_EFFORT = 4000
_MOST_BLOCKERS = 24  # With more neighbours, requiring enough of them would rule nothing out.


def small_obstacles(
    subsets: Subsets, candidates: set[int], below: int
) -> Iterator[tuple[int, tuple[int, ...] | None]]:
    """Try all connected subsets, size by size while they are few. Hitting sets stall on these."""
    links = {piece: subsets.neighbours[piece] & candidates for piece in candidates}
    degree = sum(map(len, links.values())) / len(links)
    count = len(links)  # The number of subsets of one size predicts that of the next.
    # Try fewer subsets where pieces have many rows, as cubes do, since each takes longer.
    most = _MOST_SMALL_SUBSETS * 3 / max(3, *map(len, subsets.masks))
    for size in range(2, min(below, _LARGEST_SMALL_SUBSET + 1)):
        if count * min(degree * 1.5, len(links) / size) > most:
            return
        for count, group in enumerate(_connected_subsets(links, size), 1):
            if count % 32 == 0:
                subsets.budget.check()
            if not subsets.fit_by_backtracking(group):
                yield size, tuple(sorted(group))
                return
        yield size, None


def _connected_subsets(links: dict[int, set[int]], size: int) -> Iterator[tuple[int, ...]]:
    def extend(
        group: tuple[int, ...], fringe: list[int], seen: set[int]
    ) -> Iterator[tuple[int, ...]]:
        for index, piece in enumerate(fringe):
            if len(group) + 1 == size:
                yield (*group, piece)
            else:
                new = links[piece] - seen
                yield from extend((*group, piece), [*fringe[index + 1 :], *new], seen | new)

    done: set[int] = set()
    for first in sorted(links):
        done.add(first)
        yield from extend((), [first], done)


class HittingSets:
    """A search for small obstacles, each of which has a piece outside every stackable subset.

    It proposes a small selection with a piece from outside each known subset, and learns from
    trying it. Once there is no selection of some size, no obstacle is of that size.
    """

    def __init__(self, subsets: Subsets, candidates: set[int], below: int) -> None:
        """Prepare to search the sizes that are less than `below`."""
        self._subsets, self._rng = subsets, random.Random(0)
        self._chooser = chooser = Sat(subsets.budget)
        self._chosen = chosen = dict(
            zip(sorted(candidates), chooser.variables(len(candidates)), strict=True)
        )
        _require_blockers(subsets, chooser, chosen)
        self._padding = chooser.variables(below)  # Assuming one leaves room for one piece fewer.
        chooser.at_most([*chosen.values(), *self._padding], below)
        self._size, self._first = 0, 0

    @property
    def effort_spent(self) -> int:
        return self._chooser.effort_spent

    @property
    def has_ruled_out_size(self) -> bool:
        """Whether the last step proved that no obstacle has the size that it was given."""
        return self._first == len(self._chosen)

    def require(self, piece: int) -> None:
        self._chooser.clause([self._chosen[piece]])

    def step(self, size: int) -> set[int] | None:
        """Search a little further for an obstacle of this size, and return it if found."""
        if size != self._size:
            self._size, self._first = size, 0
        # Each piece in turn is made the selection's first, which keeps each search local.
        *earlier, first = list(self._chosen.values())[: self._first + 1]
        assumed = [*self._padding[size:], *(-variable for variable in earlier), first]
        found = self._chooser.solve(assumed, 10 * QUICK_EFFORT)
        if found is False:
            self._first += 1
        if not found:
            return None
        true = self._chooser.model()
        trial = self._subsets.attempt([piece for piece, v in self._chosen.items() if v in true])
        if trial.stacking is None:
            return trial.blamed
        order = self._rng.sample(list(self._chosen), len(self._chosen))
        stacked = _grow(self._subsets, trial.stacking, order)
        self._chooser.clause([v for piece, v in self._chosen.items() if piece not in stacked])
        return None


def _require_blockers(subsets: Subsets, chooser: Sat, chosen: dict[int, int]) -> None:
    """Give each chosen piece enough neighbours to block all its rows, as if irreducible."""
    for piece, variable in chosen.items():
        neighbours = sorted(subsets.neighbours[piece] & chosen.keys())
        if len(neighbours) > _MOST_BLOCKERS:
            continue
        weights = {}
        for neighbour in neighbours:
            subsets.budget.check()
            weights[neighbour] = subsets.most_blocked(piece, neighbour)
        rows = len(subsets.masks[piece])
        support = [
            chooser.alias(chosen[r]) for r in neighbours for _ in range(min(weights[r], rows))
        ]
        chooser.at_least([*support, *(chooser.alias(-variable) for _ in range(rows))], rows)


def _grow(subsets: Subsets, stacking: Stacking, order: list[int]) -> Stacking:
    """Add whatever pieces can be added cheaply: the larger the subset, the more it rules out."""
    subsets.fill(stacking, order)
    for piece in order:
        if piece not in stacking:
            larger = subsets.attempt([*stacking, piece], _GROWTH_EFFORT).stacking
            if larger is not None:
                stacking = larger
                subsets.fill(stacking, order)
    return stacking
