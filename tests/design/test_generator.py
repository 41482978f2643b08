import pytest
from hypothesis import given
from hypothesis import strategies as st

from insanity_gui import PuzzleSet, Shape
from insanity_gui.design.draft import Draft
from insanity_gui.design.generator import generate
from insanity_gui.puzzle.position import Position, check
from insanity_gui.puzzle.sets import BLANK
from insanity_gui.puzzle.shapes import SHAPE_NAMES
from insanity_gui.solver.budget import Budget
from tests import oracle
from tests.samples import CLASSIC


@pytest.mark.parametrize("shape", SHAPE_NAMES)
def test_generated_sets_are_unique_repeatable_and_scrambled(shape):
    blank = PuzzleSet.blank(Shape.named(shape), 4)
    made = [generate(blank, seed, Budget()) for seed in range(4)]
    assert len(set(made)) == 4
    assert made[0] == generate(blank, 0, Budget())
    for puzzle in made:
        assert oracle.count(puzzle)[0] == 1
        assert puzzle.rule == "complete"
        assert not check(puzzle, Position.as_listed(4)).won


@given(st.integers(0, 999), st.sets(st.tuples(st.integers(0, 3), st.integers(0, 5)), min_size=1))
def test_the_generator_fills_only_the_blanks(seed, blanks):
    draft = CLASSIC.repainted(dict.fromkeys(blanks, BLANK))
    if puzzle := generate(draft, seed, Budget()):
        assert puzzle.repainted(dict.fromkeys(blanks, BLANK)) == draft
        assert oracle.count(puzzle)[0] == 1
    assert puzzle, "the classic set itself is an answer"


def test_the_generator_fills_the_hidden_faces_of_a_painted_solution():
    solved = PuzzleSet.from_colours(["BRYBYG", "RGGYBB", "YBRGYR", "GYBRRR"])
    draft = solved.repainted({(cube, face): BLANK for cube in range(4) for face in (4, 5)})
    assert oracle.count(generate(draft, 0, Budget()))[0] == 1


def test_the_generator_says_when_there_is_nothing():
    clashing = Draft(PuzzleSet.from_colours(["RRRRRR", "RRRRRR", "GGGGGG"])).cleared([2]).puzzle
    assert generate(clashing, 0, Budget()) is None
