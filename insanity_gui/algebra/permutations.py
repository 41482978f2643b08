"""Permutations as tuples: `p[i]` is the place that the item now at `i` came from."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import TypeVar

Permutation = tuple[int, ...]
Item = TypeVar("Item")


def identity(size: int) -> Permutation:
    return tuple(range(size))


def permute(items: Sequence[Item], permutation: Sequence[int]) -> tuple[Item, ...]:
    """Rearrange the items. If they are a permutation too, this is "first that, then this"."""
    return tuple([items[source] for source in permutation])


def permuter(permutation: Sequence[int]) -> Callable[[Sequence[int]], tuple[int, ...]]:
    """`permute` for one permutation, several times as fast."""
    return (
        itemgetter(*permutation) if permutation[1:] else partial(permute, permutation=permutation)
    )


def shortest_words(generators: Sequence[Permutation]) -> dict[Permutation, tuple[int, ...]]:
    """The whole group, each element with a shortest list of generators that makes it.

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
