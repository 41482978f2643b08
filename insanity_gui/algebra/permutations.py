"""Permutations as tuples: `p[i]` is the place that the item now at `i` came from."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import TypeVar

Permutation = tuple[int, ...]
Item = TypeVar("Item")


def identity(size: int) -> Permutation:
    return tuple(range(size))


def permute(items: Sequence[Item], permutation: Sequence[int]) -> tuple[Item, ...]:
    """Rearrange the items. Given two permutations, compose them in that order."""
    return tuple([items[source] for source in permutation])


def inverse(permutation: Permutation) -> Permutation:
    return tuple(sorted(range(len(permutation)), key=permutation.__getitem__))


def cycles(permutation: Permutation) -> list[tuple[int, ...]]:
    """List the cycles of the items that move, each item followed by the place that it goes to."""
    goes_to = inverse(permutation)
    seen: set[int] = set()
    found = []
    for start in range(len(permutation)):
        cycle = [start]
        while start not in seen and goes_to[cycle[-1]] != start:
            cycle.append(goes_to[cycle[-1]])
        if len(cycle) > 1:
            seen.update(cycle)
            found.append(tuple(cycle))
    return found


def order(permutation: Permutation) -> int:
    return math.lcm(*map(len, cycles(permutation)))


def moved(permutation: Permutation) -> int:
    return sum(place != source for place, source in enumerate(permutation))


def permuter(permutation: Sequence[int]) -> Callable[[Sequence[int]], tuple[int, ...]]:
    """Return a function that does `permute` for one permutation, several times as fast."""
    if len(permutation) > 1:  # With one index, itemgetter would not return a tuple.
        return itemgetter(*permutation)
    return partial(permute, permutation=permutation)


def shortest_words(generators: Sequence[Permutation]) -> dict[Permutation, tuple[int, ...]]:
    """Map each element of the group to a shortest list of generators that makes it.

    The identity comes first, and ties go to earlier generators.
    """
    queue = [identity(len(generators[0]))]
    words: dict[Permutation, tuple[int, ...]] = {queue[0]: ()}
    for known in queue:
        for index, generator in enumerate(generators):
            found = permute(known, generator)
            if found not in words:
                words[found] = (*words[known], index)
                queue.append(found)
    return words
