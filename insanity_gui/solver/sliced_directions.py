"""Lists the ways to fill one direction of a large cube set, by a search in bit slices.

A *node* of the search has a bit for each pair, which says that the pair is still alive. A pair is
*chosen* once it is the only one alive on its cube. Thousands of nodes are taken off a stack at a
time, and go through the same two steps together:

1. Propagate. A colour with two chosen ends kills its other pairs, and a colour that has only two
   ends alive forces them.
2. Branch on the pair round which the most is about to be forced: choose it, or kill it.

This learns nothing as it goes, unlike a SAT solver, but visits millions of nodes a second.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy

from insanity_gui.solver.bit_slices import (
    WORD,
    Slices,
    added,
    any_of,
    at_least,
    best_row,
    to_booleans,
    to_cases,
    to_slices,
)
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.pair_counts import Edges, Filling

_BATCH_BITS = 4_000_000  # With fewer, threads queue for the GIL. More overflow the cache.
_SWEEPS = 4  # A node that still changes after propagating this often goes back on the stack.


class _Counts(NamedTuple):
    """Slices that say whether each colour has at least so many ends alive or chosen."""

    three_alive: Slices
    one_chosen: Slices
    two_chosen: Slices
    ends_alive: Slices  # This is not a count, but a slice for each end.


def sliced_fillings(
    edges: Edges,
    colours: Sequence[int],
    allowed: Sequence[Collection[int]],
    shortage: int,
    budget: Budget,
) -> Iterator[Filling]:
    """Yield each choice of one `allowed` pair per cube that gives each colour two ends.

    Between them they may lack up to `shortage` ends. Any other colour is not counted.
    """
    search = _Search(edges, colours, shortage)
    stack = [search.node_with(allowed)]
    helper = ThreadPoolExecutor(1)  # numpy releases the GIL, so a second core can share the work.
    helpers_check = budget.silent().check
    try:
        while stack:
            nodes = _pop(stack, 2 * _BATCH_BITS // search.pairs)
            half = len(nodes) // 2 if len(nodes) * search.pairs > _BATCH_BITS else 0
            other = helper.submit(search.expand, nodes[:half], helpers_check) if half else None
            results = [search.expand(nodes[half:], budget.check)]
            for children, finished in [*results, other.result()] if other else results:
                stack.append(children)
                yield from map(search.filling_of, finished)
            stack = list(filter(len, stack))
    finally:
        helper.shutdown(wait=False)


def _pop(stack: list[Slices], wanted: int) -> Slices:
    taken = []
    while stack and wanted:
        top = stack.pop()
        if len(top) > wanted:
            stack.append(top[:-wanted].copy())  # A view would keep all of it in memory.
        taken.append(top[-wanted:])
        wanted -= len(taken[-1])
    return numpy.concatenate(taken[::-1])


class _Search:
    """The two steps of the search. A pair's row is `pair * cubes + cube`, and one more is empty."""

    def __init__(self, edges: Edges, colours: Sequence[int], shortage: int) -> None:
        self._cubes, self._shortage = len(edges), shortage
        self.pairs = pairs = 3 * len(edges)
        self._words = pairs // WORD + 1
        by_row = [cube[pair] for pair in range(3) for cube in edges]
        ends = [
            [row for row, edge in enumerate(by_row) for c in edge if c == own] for own in colours
        ]
        most = max(4, *map(len, ends))
        # _pair_at[end][colour] is a pair's row, and _colour_at[end][pair] is a colour's row.
        self._pair_at = numpy.array([rows + [pairs] * (most - len(rows)) for rows in ends]).T
        numbers = {colour: number for number, colour in enumerate(colours)}
        self._colour_at = numpy.array([[numbers.get(c, len(colours)) for c in e] for e in by_row]).T
        rows = range(pairs)
        self._killing = ~self._nodes([[row] for row in rows])
        self._choosing = ~self._nodes(
            [[(row + step * self._cubes) % pairs for step in (1, 2)] for row in rows]
        )

    def node_with(self, allowed: Sequence[Collection[int]]) -> Slices:
        rows = [pair * self._cubes + cube for cube, pairs in enumerate(allowed) for pair in pairs]
        return self._nodes([rows])

    def filling_of(self, node: Slices) -> Filling:
        return tuple(to_booleans(node)[: self.pairs].reshape(3, -1).argmax(axis=0).tolist())

    def expand(self, nodes: Slices, check: Callable[[], None]) -> tuple[Slices, Slices]:
        """Return the nodes that follow from these, and those of them that are finished."""
        slices = to_slices(nodes)
        alive = slices[: self.pairs].reshape(3, self._cubes, -1)
        for _ in range(_SWEEPS - 1):
            check()
            alive &= ~self._sweep(slices, alive)[0]
        killed, failed, counts = self._sweep(slices, alive)
        changing = any_of(self._by_row(alive & killed))
        alive &= ~killed
        failed |= any_of(~any_of(alive))
        undecided = self._by_row(alive & _either_other(alive))
        check()
        rows = best_row(undecided, self._scores(alive, counts))
        check()
        nodes, settled = to_cases(slices), ~(failed | changing)
        is_open = any_of(undecided)
        branching = numpy.flatnonzero(to_booleans(settled & is_open))
        parents, rows = nodes.take(branching, axis=0), rows.take(branching)
        children = [
            parents & self._killing.take(rows, axis=0),
            parents & self._choosing.take(rows, axis=0),
            nodes.compress(to_booleans(changing & ~failed), axis=0),
        ]
        return numpy.concatenate(children), nodes.compress(to_booleans(settled & ~is_open), axis=0)

    def _sweep(self, slices: Slices, alive: Slices) -> tuple[Slices, Slices, _Counts]:
        """Return the pairs that must die, the nodes that failed, and the counts that show it."""
        unchosen = _either_other(alive)
        chosen = numpy.zeros_like(slices[: self.pairs + 1])
        chosen[:-1] = self._by_row(alive & ~unchosen)
        ends_alive = slices.take(self._pair_at, axis=0)
        one_alive, two_alive, three_alive = at_least(ends_alive, 3)
        one_chosen, two_chosen, too_many = at_least(chosen.take(self._pair_at, axis=0), 3)
        failed, forcing = any_of(too_many), ~three_alive
        if self._shortage:  # Nothing is forced while a colour can still go short.
            lacking = _total_at_least([~one_alive, ~two_alive], self._shortage + 1)
            failed |= lacking[-1]
            forcing &= lacking[-2]
        else:
            failed |= any_of(~two_alive)
        forced = alive & self._at_either_end(forcing)
        killed = (unchosen & self._at_either_end(two_chosen)) | _either_other(forced)
        return killed, failed, _Counts(three_alive, one_chosen, two_chosen, ends_alive)

    def _scores(self, alive: Slices, counts: _Counts) -> list[Slices]:
        """Score each pair by how near the colours that it touches are to forcing something.

        A colour weighs 3 with just three ends alive, and else 2 with one end chosen.
        """
        just_three = counts.three_alive & ~at_least(counts.ends_alive, 4)[-1]
        weights = just_three, just_three | counts.one_chosen
        first, second = zip(
            *(self._at_ends(bit & ~counts.two_chosen) for bit in weights), strict=True
        )
        own = [bit & alive for bit in added(first, second)]
        # With two pairs left on a cube, to kill one is to choose the other, so both count.
        has_two = ~(alive[0] & alive[1] & alive[2])
        other = [_either_other(bit) & has_two for bit in own]
        return [self._by_row(bit) for bit in added(own, other)]

    def _at_ends(self, by_colour: Slices) -> Slices:
        """Look up a fact about colours for the first and for the second end of each pair."""
        with_uncounted = numpy.concatenate([by_colour, numpy.zeros_like(by_colour[:1])])
        return with_uncounted.take(self._colour_at, axis=0).reshape(2, 3, self._cubes, -1)

    def _at_either_end(self, by_colour: Slices) -> Slices:
        ends = self._at_ends(by_colour)
        either: Slices = ends[0] | ends[1]
        return either

    def _by_row(self, by_pair_and_cube: Slices) -> Slices:
        return by_pair_and_cube.reshape(self.pairs, -1)

    def _nodes(self, rows_alive: Sequence[Sequence[int]]) -> Slices:
        numbers = (sum(1 << row for row in rows) for rows in rows_alive)
        data = b"".join(number.to_bytes(8 * self._words, "little") for number in numbers)
        return numpy.frombuffer(data, numpy.uint64).reshape(-1, self._words)


def _either_other(by_pair: Slices) -> Slices:
    """Say, for each pair, whether the fact holds of one of the other two on its cube."""
    result = numpy.empty_like(by_pair)
    for pair in range(3):
        numpy.bitwise_or(by_pair[pair - 1], by_pair[pair - 2], out=result[pair])
    return result


def _total_at_least(groups: Sequence[Slices], most: int) -> list[Slices]:
    """Do what `at_least` does, for many slices, in a few large operations."""
    slices, reached = numpy.concatenate(groups), []
    for _ in range(most):
        so_far = numpy.bitwise_or.accumulate(slices, axis=0)
        reached.append(so_far[-1])
        slices = slices[1:] & so_far[:-1]  # Keep all but the first that is true.
    return reached
