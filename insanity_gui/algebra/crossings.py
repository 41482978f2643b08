"""Orders a multigraph's nodes round a circle so that as few edges cross as can be."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

# Eight nodes seldom need more steps than this. More nodes would hold up the window, and their
# steps are slower, so they get fewer, after which the best order so far will do.
_MOST_STEPS, _MOST_EXACT, _MOST_STEPS_IF_LARGER = 6000, 8, 700


def order_with_fewest_crossings(
    nodes: Sequence[int], edges: Iterable[tuple[int, int]]
) -> list[int]:
    """Add the nodes one by one, and drop an order once it has as many crossings as the best."""
    weights = Counter(pair for a, b in edges for pair in ((a, b), (b, a)) if a != b)
    best, fewest, steps = list(nodes), math.inf, 0
    most_steps = _MOST_STEPS if len(nodes) <= _MOST_EXACT else _MOST_STEPS_IF_LARGER

    def extend(order: list[int], left: list[int], crossings: int) -> None:
        nonlocal best, fewest, steps
        if not left:
            best, fewest = order, crossings
            return
        unfinished = [sum(weights[placed, node] for node in left) for placed in order]
        choices = sorted((_added(order, unfinished, node, weights), node) for node in left)
        for added, node in choices:
            if crossings + added < fewest and (steps < most_steps or fewest == math.inf):
                steps += 1
                extend([*order, node], [each for each in left if each != node], crossings + added)

    extend(list(nodes[:1]), list(nodes[1:]), 0)
    return best


def _added(
    order: list[int], unfinished: list[int], node: int, weights: Counter[tuple[int, int]]
) -> int:
    """Count the crossings of a new node's edges with those that pass over it to later nodes."""
    crossings = between = 0
    for placed, open_edges in zip(reversed(order), reversed(unfinished), strict=True):
        crossings += weights[placed, node] * between
        between += open_edges - weights[placed, node]
    return crossings
