import pytest

from insanity_gui import PuzzleSet
from tests.samples import CLASSIC, balanced


def test_b_is_blue_only_among_colour_letters():
    assert [colour.spoken for colour in CLASSIC.palette] == ["red", "blue", "green", "yellow"]
    assert [c.spoken for c in PuzzleSet.from_colours(["ABC"], "prism3").palette] == ["A", "B", "C"]


@pytest.mark.parametrize("count", [4, 30, 500])
def test_every_colour_gets_a_symbol_of_its_own(count):
    assert len({colour.symbol for colour in balanced(count, 0).palette}) == count
