import itertools
import random

import pytest

from insanity_gui import PuzzleSet
from insanity_gui.design.canonical import canonical_form
from insanity_gui.design.recognition import Recognition, recognise
from insanity_gui.puzzle.sets import WILD
from insanity_gui.storage.historic import historic_puzzles
from tests.design.test_canonical import disguised
from tests.samples import CLASSIC, balanced

KNOWN = historic_puzzles()
each_historic_set = pytest.mark.parametrize("historic", KNOWN, ids=lambda puzzle: puzzle.title)


def title_for(historic):
    return "Instant Insanity" if historic.title.startswith("Schossow") else historic.title


def repaints(puzzle, colours):
    for piece, face, colour in itertools.product(range(len(puzzle)), range(6), colours):
        if colour != puzzle.pieces[piece][face]:
            yield piece, face, colour


@each_historic_set
def test_a_historic_set_is_known_in_disguise(historic):
    found = recognise(disguised(historic, random.Random(0)), KNOWN)
    assert (found.known_as, found.near) == (title_for(historic), ())


@each_historic_set
def test_every_slip_of_one_face_is_traced(historic):
    real = disguised(historic, random.Random(1))
    stray = len(real.palette)
    for piece, face, colour in repaints(real, [WILD, *range(stray + 1)]):
        near = recognise(real.repainted({(piece, face): colour}), KNOWN).near
        traced = [(match.title, match.piece, match.face, match.colour) for match in near]
        assert (title_for(historic), piece, face, real.pieces[piece][face]) in traced


def test_near_lists_exactly_the_repaints_that_give_a_known_set():
    forms = {canonical_form(known) for known in KNOWN}
    for known in KNOWN:
        slipped = known.repainted({(1, 4): known.pieces[1][0]})
        assert [(m.piece, m.face, m.colour) for m in recognise(slipped, KNOWN).near] == [
            (piece, face, colour)
            for piece, face, colour in repaints(slipped, range(len(slipped.palette)))
            if canonical_form(slipped.repainted({(piece, face): colour})) in forms
        ]


def test_other_colours_are_told_from_other_spellings():
    assert not recognise(CLASSIC, KNOWN).other_colours
    swapped = [[{"R": "B", "B": "R"}.get(c, c) for c in piece] for piece in CLASSIC.colours]
    assert recognise(PuzzleSet.from_colours(swapped), KNOWN).other_colours


@pytest.mark.parametrize("puzzle", [balanced(4, 0), balanced(4, 0, "prism6"), balanced(40, 0)])
def test_other_sets_are_not_known(puzzle):
    assert recognise(puzzle, KNOWN) == Recognition()
