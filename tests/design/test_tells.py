"""No habit that a player could learn names the answer of a generated set."""

import pytest

from insanity_gui.design.aims import Aim
from insanity_gui.game.goals import STACK
from insanity_gui.game.goals.impostor import IMPOSTOR
from insanity_gui.game.goals.refute import REFUTE
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.reasoning.luck import is_too_lucky
from insanity_gui.solver.budget import Budget
from tests import tells


def made(count, size, grade, goal=STACK):
    return [goal.generate(CUBE, size, Aim(grade), seed, Budget()) for seed in range(count)]


@pytest.mark.parametrize(("size", "grade"), [(4, None), (5, "easy"), (4, "medium"), (4, "hard")])
def test_neither_a_double_nor_a_place_in_the_row_says_what_is_hidden(size, grade):
    sets = made(40, size, grade)
    assert 0.3 <= tells.doubles_hidden(sets) <= 0.65
    assert all(0.25 <= share <= 0.42 for share in tells.hidden_by_place(sets))


@pytest.mark.parametrize("goal", [STACK, REFUTE, IMPOSTOR], ids=lambda goal: goal.name)
@pytest.mark.parametrize(
    ("size", "grade"), [(4, "fiendish"), (5, "medium"), (5, "hard"), (6, None)]
)
def test_a_generated_set_meets_its_limit_on_luck(goal, size, grade):
    for puzzle in made(2, size, grade, goal):
        rating = goal.rate(puzzle, Budget())
        assert grade in (None, rating.grade)
        assert not is_too_lucky(goal.luck(puzzle, Budget()), rating.grade, size)


def test_no_feature_names_the_impostor_or_the_verdict():
    assert max(tells.impostor_named(made(50, 4, "easy", IMPOSTOR)).values()) < 0.45
    sets = made(80, 4, "easy", REFUTE)
    possible = [puzzle for puzzle in sets if REFUTE.answers(puzzle, Budget())]
    rates = tells.verdict_named(possible, [puzzle for puzzle in sets if puzzle not in possible])
    assert max(rates.values()) < 0.68
