"""The box, judged from the outlines that are cut."""

import itertools
import math

import pytest

from insanity_gui import Shape
from insanity_gui.making.box import BACK, FRONT, box_for, largest_size
from insanity_gui.puzzle.errors import PrintError
from insanity_gui.puzzle.shapes import CUBE, SHAPE_NAMES

LETTER = 191.9, 231.4


@pytest.mark.parametrize("name", SHAPE_NAMES)
def test_the_inside_holds_the_pieces_and_the_blanks_fit_the_page(name):
    shape = Shape.named(name)
    for count in range(1, 13):
        for size in {10, 15, largest_size(shape, count, LETTER)}:
            blanks = box_for(shape, count, size, LETTER).blanks
            panels = {number: area for blank in blanks for number, area in blank.panels.items()}
            xs, zs = zip(*shape.solid.outline, strict=True)
            piece = [(max(axis) - min(axis)) * size / shape.solid.height for axis in (xs, zs)]
            inside = panels[FRONT].width, panels[1].width, panels[FRONT].height
            fitting = (
                (room - 1) // each for room, each in zip(inside, [*piece, size], strict=True)
            )
            assert math.prod(fitting) >= count
            assert (panels[BACK].width, panels[3].width) == inside[:2]
            assert [lid[2:] for blank in blanks for lid in blank.lids] == [inside[:2]] * 2
            for blank in blanks:
                walls = (area.outline for area in (*blank.panels.values(), *blank.lids))
                for corner in itertools.chain(*walls, *blank.flaps, blank.glue_flap):
                    assert -1e-6 < corner.real < LETTER[0] and -1e-6 < corner.imag < LETTER[1]


def test_the_usual_box_is_one_row_cut_from_one_page():
    box = box_for(CUBE, 5, 25, LETTER)
    assert (box.width, box.depth, box.length, len(box.blanks)) == (27.5, 27.5, 127.5, 1)


def test_a_box_that_is_too_large_is_refused_with_the_largest_size():
    largest = largest_size(CUBE, 5, LETTER)
    with pytest.raises(PrintError, match=f"10 to {largest} mm"):
        box_for(CUBE, 5, largest + 1, LETTER)
