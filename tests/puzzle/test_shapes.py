import itertools

import pytest

from insanity_gui import SetError, Shape
from insanity_gui.puzzle.shapes import CUBE, SHAPE_NAMES
from insanity_gui.puzzle.solid import Turn
from tests import oracle


def test_a_cube_has_24_orientations():
    assert len(set(CUBE.solid.orientations)) == 24


@pytest.mark.parametrize("name", SHAPE_NAMES)
def test_geometry_gives_the_stated_configurations_and_symmetries(name):
    shape = Shape.named(name)
    assert sorted(shape.configurations) == sorted(oracle.configurations(shape))
    assert sorted(shape.symmetries) == sorted(oracle.symmetries(shape))
    assert shape.rotationally_symmetric == (name != "brick")


@pytest.mark.parametrize("name", SHAPE_NAMES)
def test_routes_arrive(name):
    solid = Shape.named(name).solid
    for start, goal in itertools.product(range(len(solid.orientations)), repeat=2):
        assert solid.after(start, solid.route(start, goal)) == goal


@pytest.mark.parametrize(
    ("turn", "face", "slot"),
    [
        (Turn.SPIN_LEFT, "front", "left"),
        (Turn.SPIN_RIGHT, "front", "right"),
        (Turn.TIP_FORWARD, "top", "front"),
        (Turn.TIP_BACK, "bottom", "front"),
        (Turn.ROLL_LEFT, "top", "left"),
        (Turn.ROLL_RIGHT, "top", "right"),
    ],
)
def test_turns_do_what_their_names_say(turn, face, slot):
    assert CUBE.faces[CUBE.solid.turns[turn][CUBE.faces.index(slot)]] == face


@pytest.mark.parametrize("bad", [[], [[]], [[0, 0]], [[0, 1], [1]], [[0, -1]], [["a"]], [[99]]])
def test_bad_configurations_are_refused(bad):
    with pytest.raises(SetError):
        Shape.from_configurations(bad)
