from itertools import product as every

import pytest
from hypothesis import given
from hypothesis import strategies as st

from insanity_gui.algebra.matrices import matrix_of, product, rank
from insanity_gui.algebra.permutations import identity, moved, order
from insanity_gui.formats.notation import read_turns
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.puzzle.solid import Turn
from insanity_gui.solver.budget import Budget
from insanity_gui.teaching.turn_algebra import ONE_CUBE, RUBIK, shortest_form, undoing, word_of


def turned(text):
    cube, word = read_turns(text)
    return cube.product(word)


def words(cube, longest):
    return st.lists(st.sampled_from(list(cube.turns)), max_size=longest).map(tuple)


def test_a_face_turn():
    assert turned("RRRR") == identity(54)
    assert moved(turned("R")) == 20
    assert sum(place // 9 != source // 9 for place, source in enumerate(turned("R"))) == 12


@pytest.mark.parametrize(
    ("turn", "start", "end"),
    [
        ("R", "F3", "U3"),
        ("L", "U1", "F1"),
        ("U", "F1", "L1"),
        ("D", "F7", "R7"),
        ("F", "U7", "R1"),
        ("B", "R3", "U1"),
    ],
)
def test_each_face_turns_clockwise(turn, start, end):
    assert RUBIK.stickers[turned(turn)[RUBIK.stickers.index(end)]] == start


@pytest.mark.parametrize(("text", "known"), [("R U", 105), ("RUR’U’", 6), ("R U2 D' B D'", 1260)])
def test_known_orders(text, known):
    assert order(turned(text)) == known


@given(st.lists(st.sampled_from(list(Turn))))
def test_the_single_cube_turns_as_in_the_game_and_is_shortened_as_far_as_there(turns):
    solid, word = CUBE.solid, word_of(turns)
    assert ONE_CUBE.product(word) == solid.orientations[solid.after(0, turns)]
    shortest = shortest_form(ONE_CUBE, word, Budget())
    assert ONE_CUBE.product(shortest) == ONE_CUBE.product(word)
    shorter = (w for n in range(len(shortest)) for w in every(ONE_CUBE.turns, repeat=n))
    assert ONE_CUBE.product(word) not in map(ONE_CUBE.product, shorter)


@given(words(RUBIK, 8), words(RUBIK, 5))
def test_a_shortest_form_has_the_same_matrix_and_sees_through_a_detour(word, detour):
    shortest = shortest_form(RUBIK, word[:2] + detour + undoing(detour) + word[2:], Budget())
    assert matrix_of(RUBIK.product(shortest)) == matrix_of(RUBIK.product(word))
    assert len(shortest) <= len(word)


def test_a_sequence_is_the_product_of_its_matrices_in_reading_order():
    r, u = matrix_of(turned("R")), matrix_of(turned("U"))
    assert product(r, u) == matrix_of(turned("R U")) != product(u, r)
    assert product([range(54)], r) == [list(turned("R"))]


def test_ranks():
    assert [rank(m) for m in ([[0, 0]], [[1, 2], [2, 4]], [[0, 1, 2], [1, 1, 1], [1, 2, 3]])] == [
        0,
        1,
        2,
    ]
    assert rank(matrix_of(turned("R U"))) == 54
