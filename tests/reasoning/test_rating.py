import pytest
from hypothesis import given
from hypothesis import strategies as st

from insanity_gui import PuzzleSet
from insanity_gui.reasoning.rating import rate
from insanity_gui.solver.budget import Budget
from tests.reasoning.cases import SUPPOSE_4, SUPPOSE_5, SUPPOSE_FURTHER, WITH_TWINS, sets, unique
from tests.samples import CLASSIC, IMPOSSIBLE, KNUTH, MUTANDO, planted


@pytest.mark.parametrize(
    ("puzzle", "expected"),
    [
        (MUTANDO, (1, 3, "easy")),
        (KNUTH, (2, 13, "medium")),
        (CLASSIC, (4, 13, "hard")),
        (WITH_TWINS, (5, 10, "hard")),  # its twins must not pass for a free choice
        (SUPPOSE_4, (7, 18, "fiendish")),
        (SUPPOSE_5, (7, 44, "fiendish")),
        (SUPPOSE_FURTHER, (8, 37, "fiendish")),
        (IMPOSSIBLE, None),
        (planted(13, 0), None),
    ],
)
def test_known_ratings(puzzle, expected):
    assert rate(puzzle, Budget()) == expected


@given(
    st.one_of(sets, st.builds(unique, st.just("cube"), st.integers(6, 7), st.integers(0, 999))),
    st.randoms(use_true_random=False),
)
def test_a_disguise_does_not_change_the_rating(puzzle, rng):
    names = [colour.name for colour in puzzle.palette]
    renamed = dict(zip(names, rng.sample(names, len(names)), strict=True)) | {"*": "*"}
    pieces = [
        [renamed[piece[face]] for face in rng.choice(puzzle.shape.solid.orientations)]
        for piece in rng.sample(puzzle.colours, len(puzzle))
    ]
    assert rate(PuzzleSet.from_colours(pieces, puzzle.shape), Budget()) == rate(puzzle, Budget())
