import pytest

from insanity_gui import PuzzleSet, Shape
from insanity_gui.design.aims import Aim, grades_on_offer
from insanity_gui.design.generator import generate
from insanity_gui.puzzle.position import Position, check
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.reasoning.adviser import Adviser
from insanity_gui.reasoning.grades import GRADES
from insanity_gui.reasoning.rating import rate
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import count_up_to
from tests import oracle


@pytest.mark.parametrize(
    ("cubes", "grade"), [(3, "medium"), *((n, g) for n in (4, 5) for g in GRADES)]
)
def test_a_generated_set_has_its_grade_and_one_solution(cubes, grade):
    puzzle = generate(PuzzleSet.blank(CUBE, cubes), 1 if cubes == 3 else 0, Budget(), Aim(grade))
    assert (rate(puzzle, Budget()).grade, oracle.count(puzzle)[0]) == (grade, 1)
    assert not check(puzzle, Position.as_listed(cubes)).won


@pytest.mark.parametrize("rung", range(1, 8))
def test_a_generated_technique_is_the_hardest_that_its_argument_uses(rung):
    puzzle = generate(PuzzleSet.blank(CUBE, 6), 1, Budget(), Aim(rung=rung))
    assert count_up_to(puzzle, 2, Budget()) == 1
    assert max(step.rung for step in Adviser(puzzle, Budget()).argument()) == rung


def test_only_what_can_be_found_is_on_offer():
    assert grades_on_offer(CUBE, 2) == ["easy"]
    assert grades_on_offer(CUBE, 3) == ["easy", "medium"]
    assert grades_on_offer(CUBE, 4) == list(GRADES)
    assert grades_on_offer(CUBE, 13) == []
    assert grades_on_offer(Shape.named("prism3"), 3) == ["easy"]
    assert generate(PuzzleSet.blank(CUBE, 5), 0, Budget(0), Aim(rung=6)) is None  # without a search
