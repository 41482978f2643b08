import itertools
from collections import Counter

from hypothesis import assume, given

from insanity_gui.puzzle.sets import WILD
from insanity_gui.solver.budget import Budget
from insanity_gui.teaching.graph_method import graph_facts
from insanity_gui.teaching.subgraph_steps import Why
from tests.strategies import small_sets


def subgraph_pairs(puzzle):
    def fits(pairs):
        ends = Counter(
            c for cube, p in zip(puzzle.pieces, pairs, strict=True) for c in cube[2 * p : 2 * p + 2]
        )
        return all(count <= 2 for colour, count in ends.items() if colour != WILD)

    singles = list(filter(fits, itertools.product(range(3), repeat=len(puzzle))))
    return [both for both in itertools.product(singles, repeat=2) if all(map(int.__ne__, *both))]


@given(small_sets(["cube"]))
def test_an_edge_is_said_to_fail_exactly_when_brute_force_finds_no_way_on(puzzle):
    left = subgraph_pairs(puzzle)
    assume(left)
    steps = graph_facts(puzzle, Budget()).steps
    assert len(steps) == 2 * len(puzzle)
    for (cube, pair), role, others in steps:
        for other in others:
            if other.why != Why.TWIN:
                works = any(both[role][cube] == other.pair for both in left)
                assert works == (other.why == Why.WORKS_TOO)
        left = [both for both in left if both[role][cube] == pair]
    assert len(left) == 1
