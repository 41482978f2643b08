import itertools

from hypothesis import given
from hypothesis import strategies as st

from insanity_gui.algebra.crossings import order_with_fewest_crossings


def crossings(order, edges):
    chords = [sorted(map(order.index, edge)) for edge in edges]
    return sum(a < c < b < d for (a, b), (c, d) in itertools.permutations(chords, 2))


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), max_size=18))
def test_no_order_has_fewer_crossings(edges):
    found = order_with_fewest_crossings(range(6), edges)
    fewest = min(crossings((0, *rest), edges) for rest in itertools.permutations(range(1, 6)))
    assert sorted(found) == list(range(6)) and crossings(found, edges) == fewest
