import itertools
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from insanity_gui import PuzzleSet, Shape, solve
from insanity_gui.puzzle.shapes import CUBE, SHAPE_NAMES
from insanity_gui.solver import search
from tests import oracle
from tests.samples import (
    CARTEBLANCHE,
    CLASSIC,
    IMPOSSIBLE,
    KNUTH,
    MUTANDO,
    balanced,
    planted,
)
from tests.strategies import small_sets

ALL = 10**6


def counts(puzzle):
    answer = solve(puzzle, limit=ALL)
    assert answer.exact
    assert (answer.status == "solvable") == (answer.solutions > 0)
    assert answer.tower is None or oracle.is_winning_tower(puzzle, answer.tower)
    return answer.solutions, answer.winning_positions


@pytest.mark.parametrize(
    ("puzzle", "expected"),
    [
        (CLASSIC, (1, 8)),
        (MUTANDO, (1, 256)),
        (CARTEBLANCHE, (5, 40)),
        (KNUTH, (1, 8)),
        (IMPOSSIBLE, (0, 0)),
        (PuzzleSet.from_colours([colour * 6 for colour in "RGBY"]), (1, 24**4)),
    ],
)
def test_known_counts(puzzle, expected):
    assert counts(puzzle) == expected


@pytest.mark.parametrize("shape", SHAPE_NAMES)
@given(data=st.data())
def test_counts_agree_with_brute_force(shape, data):
    slow_for_the_oracle = shape in ("prism6-flip", "prism7-flip", "prism8-flip")
    puzzle = data.draw(small_sets([shape], most=3 if slow_for_the_oracle else 4))
    assert counts(puzzle) == oracle.count(puzzle)


@given(st.integers(0, 10**6))
def test_a_shape_given_by_configurations_agrees_with_brute_force(seed):
    rng = random.Random(seed)
    everything = list(itertools.permutations(range(4), rng.randint(1, 3)))
    shape = Shape.from_configurations(rng.sample(everything, rng.randint(1, len(everything))), 4)
    colours = "ABCD*"[rng.randint(0, 2) : rng.randint(4, 5)]
    pieces = [rng.choices(colours, k=4) for _ in range(rng.randint(1, 3))]
    puzzle = PuzzleSet.from_colours(pieces, shape)
    assert counts(puzzle) == oracle.count(puzzle)


@given(small_sets(most=3), st.randoms(use_true_random=False))
def test_renaming_reordering_and_turning_change_nothing(puzzle, rng):
    names = [colour.name for colour in puzzle.palette]
    renamed = dict(zip(names, rng.sample(names, len(names)), strict=True)) | {"*": "*"}
    pieces = [
        [renamed[piece[face]] for face in rng.choice(puzzle.shape.solid.orientations)]
        for piece in rng.sample(puzzle.colours, len(puzzle))
    ]
    assert counts(PuzzleSet.from_colours(pieces, puzzle.shape)) == counts(puzzle)


def with_a_stray_face(count, seed):
    first, *others = balanced(count, seed).colours
    return PuzzleSet.from_colours([("*X"[seed % 2], *first[1:]), *others])


@pytest.mark.parametrize("make", [balanced, planted, with_a_stray_face])
def test_splitting_a_hard_search_by_role_misses_nothing(make, monkeypatch):
    monkeypatch.setattr(search, "_UNSPLIT_EFFORT", 1)
    as_rows = Shape.from_configurations(CUBE.configurations)
    found = 0
    for seed in range(25):
        puzzle = make(6, seed)
        expected = counts(PuzzleSet.from_colours(puzzle.colours, as_rows))
        assert counts(puzzle) == expected
        found += expected[0]
    assert found > 10


@pytest.mark.parametrize(
    "puzzle",
    [
        balanced(25, 0, colours=24),
        balanced(40, 0, "prism8", colours=39),
        # Plenty of colours overall, but twenty of the cubes have only nineteen.
        PuzzleSet.from_colours([*balanced(20, 0, colours=19).colours, "abcdef", "ghijkl"]),
    ],
)
def test_pigeonholes_are_seen_by_counting(puzzle):
    assert solve(puzzle).status == "impossible"


def test_many_twins_do_not_multiply_the_work():
    triplets = [[f"{n}a", f"{n}b", f"{n}c"] for n in range(10)] * 3
    assert counts(PuzzleSet.from_colours(triplets, "prism3")) == (1, 6**10)
    twins = [[f"{n}a", f"{n}b", *[f"{n}a"] * 4] for n in range(40)]
    twins += [[f"{n}a", f"{n}b", *[f"{n}b"] * 4] for n in range(40)]
    assert solve(PuzzleSet.from_colours(twins), limit=50).solutions == 50
    assert solve(PuzzleSet.from_colours(["******"] * 60)).solutions == 1


def test_counting_stops_at_the_limit():
    answer = solve(CARTEBLANCHE, limit=2)
    assert (answer.solutions, answer.exact, answer.winning_positions) == (2, False, None)


@pytest.mark.parametrize("stray", [None, "*", "new"])
def test_a_hundred_planted_cubes_are_stacked_even_with_a_stray_face(stray):
    pieces = [list(piece) for piece in planted(100, 2).colours]
    pieces[0][0] = stray or pieces[0][0]
    puzzle = PuzzleSet.from_colours(pieces)
    assert oracle.is_winning_tower(puzzle, solve(puzzle, limit=1).tower)
