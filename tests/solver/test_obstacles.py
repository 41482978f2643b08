import pytest
from hypothesis import assume, given

from insanity_gui import solve
from insanity_gui.solver import obstacles
from insanity_gui.solver.budget import Budget
from tests import oracle
from tests.samples import CLASSIC, balanced
from tests.strategies import small_sets


def check_obstacles(puzzle):
    found = list(obstacles.obstacles(puzzle, Budget()))
    for each in found:
        assert not oracle.stackable(puzzle, each.pieces)
        if each.irreducible:
            for piece in each.pieces:
                assert oracle.stackable(puzzle, set(each.pieces) - {piece})
    assert [each.minimum for each in found] == [False] * (len(found) - 1) + [True]
    assert len(found[-1].pieces) == oracle.smallest_obstacle(puzzle)
    return [len(each.pieces) for each in found if each.irreducible]


@given(small_sets(most=6))
def test_obstacles_are_what_their_labels_say(puzzle):
    assume(not oracle.stackable(puzzle))
    check_obstacles(puzzle)


@pytest.mark.parametrize("small_subsets", [0, 10**6])
def test_both_proofs_find_a_minimum_below_the_first_irreducible(small_subsets, monkeypatch):
    monkeypatch.setattr(obstacles, "_MOST_SMALL_SUBSETS", small_subsets)
    puzzles = [balanced(9, seed, shape) for seed in range(20) for shape in ("prism3", "prism4")]
    sizes = [check_obstacles(puzzle) for puzzle in puzzles if not oracle.stackable(puzzle)]
    assert any(found[0] > found[-1] for found in sizes)


@pytest.mark.parametrize("colours", [25, 60])
def test_a_hundred_slices_with_many_small_obstacles(colours):
    puzzle = balanced(100, 3, "prism3", colours)
    answer = solve(puzzle, obstacle=True)
    assert answer.obstacle_minimum
    assert not oracle.stackable(puzzle, [number - 1 for number in answer.obstacle])


def test_a_solvable_set_has_none():
    assert solve(CLASSIC, obstacle=True).obstacle is None
