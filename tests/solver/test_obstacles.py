import pytest
from hypothesis import assume, given

from insanity_gui import solve
from insanity_gui.solver import lower_bounds, obstacles, subset_table
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.subsets import Subsets
from tests import oracle
from tests.samples import CLASSIC, awkward, balanced
from tests.strategies import small_sets


def check_obstacles(puzzle):
    found = list(obstacles.obstacles(puzzle, Budget()))
    smallest = oracle.smallest_obstacle(puzzle)
    bounds = [(each.lower_bound, -len(each.pieces)) for each in found]
    assert all(list(bound) == sorted(bound) for bound in zip(*bounds, strict=True))
    for each in found:
        assert each.lower_bound <= smallest
        assert not oracle.stackable(puzzle, each.pieces)
        if each.irreducible:
            for piece in each.pieces:
                assert oracle.stackable(puzzle, set(each.pieces) - {piece})
    assert [each.minimum for each in found] == [False] * (len(found) - 1) + [True]
    assert len(found[-1].pieces) == smallest
    return [len(each.pieces) for each in found if each.irreducible]


@given(small_sets(most=6))
def test_obstacles_are_what_their_labels_say(puzzle):
    assume(not oracle.stackable(puzzle))
    check_obstacles(puzzle)


@pytest.mark.parametrize("small_subsets", [0, 10**6])
def test_both_proofs_find_a_minimum_below_the_first_irreducible(small_subsets, monkeypatch):
    monkeypatch.setattr(lower_bounds, "_MOST_SMALL_SUBSETS", small_subsets)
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


@pytest.mark.parametrize("covers", [0, 6])
def test_the_table_finds_an_obstacle_of_a_size_exactly_when_brute_force_does(covers, monkeypatch):
    monkeypatch.setattr(subset_table, "_SUBSETS_FOR_A_COVER", 1)
    monkeypatch.setattr(subset_table, "_MOST_COVERS", covers)
    monkeypatch.setattr(subset_table, "_BLOCK_WORDS", 2)
    monkeypatch.setattr(subset_table, "_MOST_WAITING", 9)
    sizes = set()
    for seed in range(40):
        shape = ("cube", "prism3", "prism4-flip", "brick")[seed % 4]
        puzzle = awkward(7, seed, shape, colours=3 + seed % 2 if shape == "cube" else 6)
        if solve(puzzle, limit=1).status == "impossible":
            smallest, subsets = oracle.smallest_obstacle(puzzle), Subsets(puzzle, Budget())
            sizes.add(smallest)
            assert subset_table.obstacle_by_table(subsets, range(7), smallest - 1) is None
            found = subset_table.obstacle_by_table(subsets, range(7), smallest)
            assert len(found) == smallest and not oracle.stackable(puzzle, found)
    assert len(sizes) >= 3


def test_every_method_together_agrees_with_brute_force(monkeypatch):
    monkeypatch.setattr(obstacles, "_TABLE_PIECES", range(2, 37))
    monkeypatch.setattr(obstacles, "_EFFORT_PER_TURN", 1)
    monkeypatch.setattr(lower_bounds, "_MOST_SMALL_SUBSETS", 0)
    puzzles = [awkward(9, seed, "prism3") for seed in range(30)]
    puzzles += [awkward(6, seed, colours=3) for seed in range(12)]
    sizes = [
        check_obstacles(each) for each in puzzles if solve(each, limit=1).status == "impossible"
    ]
    assert any(found[0] > found[-1] for found in sizes)


def test_the_local_search_finds_much_smaller_obstacles_than_shrinking_alone():
    puzzle = balanced(100, 2, "prism3")
    sizes = []
    for best in obstacles.obstacles(puzzle, Budget()):
        sizes += [len(best.pieces)] if best.irreducible else []
        if sizes and sizes[-1] <= 0.7 * sizes[0]:
            break
    assert not best.minimum and not oracle.stackable(puzzle, best.pieces)


def test_the_table_and_hitting_sets_agree_on_twelve_cubes(monkeypatch):
    monkeypatch.setattr(subset_table, "_SUBSETS_FOR_A_COVER", 30)
    sizes = set()
    for seed in range(8):
        puzzle = awkward(12, seed, colours=7 + seed % 3)
        smallest, subsets = len(solve(puzzle, obstacle=True).obstacle), Subsets(puzzle, Budget())
        assert subset_table.obstacle_by_table(subsets, range(12), smallest - 1) is None
        assert len(subset_table.obstacle_by_table(subsets, range(12), smallest)) == smallest
        sizes.add(smallest)
    assert max(sizes) >= 7
