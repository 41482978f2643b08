import itertools

from hypothesis import given

from insanity_gui.design.repair import find_repairs
from insanity_gui.solver.budget import Budget
from tests import oracle
from tests.samples import CLASSIC
from tests.strategies import small_sets


@given(small_sets(["cube", "prism3", "prism4-flip", "brick"], most=3))
def test_repairs_are_exactly_those_that_brute_force_finds(puzzle):
    now = oracle.count(puzzle)[0]
    expected = set()
    colours = (
        puzzle.face_counts if len(puzzle.face_counts) >= len(puzzle) else range(len(puzzle.palette))
    )
    faces = itertools.product(range(len(puzzle)), range(len(puzzle.shape.faces)))
    if puzzle.shape.has_pairs and now > 12:
        return  # too slow for the oracle
    if now == 1:
        colours = []  # a set with one solution needs no repair
    for (piece, face), colour in itertools.product(faces, colours):
        count = oracle.count(puzzle.repainted({(piece, face): colour}))[0]
        if count == 1 or (count and not now):
            expected.add((piece, face, colour, count == 1))
    repairs = find_repairs(puzzle, Budget())
    assert repairs.complete
    assert {(r.piece, r.face, r.colour, r.unique) for r in repairs.found} == expected


def test_a_slip_in_entering_the_classic_is_among_the_repairs():
    slipped = CLASSIC.repainted({(2, 1): 0})
    assert CLASSIC in [
        repair.applied_to(slipped) for repair in find_repairs(slipped, Budget()).found
    ]
