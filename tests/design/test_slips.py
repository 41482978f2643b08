import itertools

import pytest

from insanity_gui.design.slips import Suspect, check_for_slips
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import count_up_to
from insanity_gui.storage.historic import historic_puzzles
from tests.samples import CLASSIC, IMPOSSIBLE


def checked(puzzle):
    return check_for_slips(puzzle, historic_puzzles(), Budget())


def test_every_slip_in_the_classic_is_suspected_on_its_cube_alone():
    assert not checked(CLASSIC).slip_likely
    for piece, face, colour in itertools.product(range(4), range(6), range(4)):
        if colour != (right := CLASSIC.pieces[piece][face]):
            suspects = checked(CLASSIC.repainted({(piece, face): colour})).suspects
            assert Suspect(piece, face, right) in suspects
            assert {suspect.piece for suspect in suspects} == {piece}


def test_the_suspects_of_an_impossible_set_would_each_make_it_solvable():
    suspects = checked(IMPOSSIBLE).suspects
    repaired = [IMPOSSIBLE.repainted({(s.piece, s.face): s.colour}) for s in suspects]
    counts = [count_up_to(puzzle, 2, Budget()) for puzzle in repaired]
    assert counts == sorted(counts) and counts[0] == 1
    assert checked(repaired[0]).recognition.near
    assert not checked(repaired[0]).slip_likely  # near to an impossible set is no sign of a slip


@pytest.mark.parametrize("real", historic_puzzles()[:-1], ids=lambda puzzle: puzzle.title)
def test_two_swapped_faces_of_a_solvable_historic_set_are_traced_to_their_cube(real):
    assert not checked(real).slip_likely
    for piece, colours in enumerate(real.pieces):
        for first, second in itertools.combinations(range(6), 2):
            swap = {(piece, first): colours[second], (piece, second): colours[first]}
            found = checked(real.repainted(swap))
            if found.recognition.known_as is None:  # a swap may only mirror the cube
                assert found.slip_likely
                assert piece in {each.piece for each in found.swaps}
