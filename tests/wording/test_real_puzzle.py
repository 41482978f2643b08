import pytest

from insanity_gui import PuzzleSet
from insanity_gui.wording.real_puzzle import telling_apart


@pytest.mark.parametrize(
    ("cubes", "ending"),
    [
        ("RRRBBG RRBBGG", "It is the only one with three red, two blue and one green."),
        ("RRBBGG RBRBGG", "Unlike cube 2, it has red opposite red."),
        ("RBRBGG RRBBGG RBRGBG", "Unlike cubes 2 and 3, it has red opposite blue twice."),
        ("RBGYWO BRGYWO", "It can stand in for cube 2: go by the faces that will show."),
        ("112233 111222", "It is the only one with two 1s, two 2s and two 3s."),
    ],
)
def test_a_cube_is_told_from_the_others(cubes, ending):
    assert telling_apart(PuzzleSet.from_colours(cubes.split()), 0).endswith(ending)
