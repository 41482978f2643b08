import itertools
from dataclasses import replace

import pytest
from hypothesis import given

from insanity_gui import PuzzleSet, Shape
from insanity_gui.design.aims import Aim
from insanity_gui.design.canonical import canonical_form
from insanity_gui.design.near_misses import near_misses
from insanity_gui.design.repair import safe_repaints
from insanity_gui.game.goals import STACK
from insanity_gui.game.goals.impostor import IMPOSTOR
from insanity_gui.game.goals.refute import REFUTE
from insanity_gui.game.set_search import SetSearch
from insanity_gui.puzzle.sets import WILD
from insanity_gui.reasoning.rating import rate
from insanity_gui.solver.budget import Budget
from tests import oracle
from tests.samples import CLASSIC
from tests.strategies import small_sets


def blank(count, shape="cube"):
    return PuzzleSet.blank(Shape.named(shape), count)


def meets(puzzle, aim):
    rows = [frozenset(puzzle.shape.rows(piece)) for piece in puzzle.pieces]
    return (
        all(len({*piece} - {WILD}) >= aim.fewest_colours for piece in puzzle.pieces)
        and (not aim.all_different or len(set(rows)) == len(rows))
        and puzzle.count_of(WILD) == aim.wildcards
    )


@pytest.mark.parametrize(
    ("draft", "aim"),
    [
        (blank(4), Aim(fewest_colours=4, all_different=True)),
        (blank(4), Aim("medium", fewest_colours=3, all_different=True)),
        (blank(4), Aim(rung=5, fewest_colours=3)),
        (blank(4), Aim(wildcards=2, fewest_colours=3)),
        (blank(3), Aim(all_different=True, wildcards=1)),
        (blank(4, "prism4"), Aim(fewest_colours=3, all_different=True)),
        (CLASSIC.leaving_out(1).leaving_out(2), Aim(fewest_colours=4)),
    ],
)
def test_constraints_hold_by_brute_force(draft, aim):
    for seed in range(2):
        puzzle = SetSearch(draft, aim).first(seed, Budget())
        assert meets(puzzle, aim) and oracle.count(puzzle)[0] == 1
        rating = rate(puzzle, Budget())
        assert aim.grade in (None, rating.grade) and aim.rung in (None, rating.rung)


@pytest.mark.parametrize("goal", [STACK, REFUTE, IMPOSTOR])
def test_a_climb_only_gains_and_keeps_the_constraints_and_the_goal(goal):
    aim = Aim(fewest_colours=3, all_different=True)
    gains = itertools.islice(SetSearch(blank(4), aim, goal).hardest(3, 1, Budget()), 5)
    *earlier, last = gains
    assert all(last[0].rank <= each[0].rank for each in earlier)
    assert len({canonical_form(found.puzzle) for found in last}) == 3
    for found in last:
        rests = map(found.puzzle.without, range(5)) if goal.spare else [found.puzzle]
        answers = sum(oracle.count(rest)[0] for rest in rests)
        assert meets(found.puzzle, aim) and answers in ((0, 1) if goal is REFUTE else (1,))


def test_a_climb_leaves_locked_pieces_alone_and_beats_its_start():
    draft = CLASSIC.leaving_out(1).leaving_out(2).leaving_out(3)
    start = SetSearch(draft, Aim("easy")).first(1, Budget())
    gains = SetSearch(draft, Aim()).hardest(1, 1, Budget(), start)
    (first,), _, (third,) = itertools.islice(gains, 3)
    assert first.puzzle == start and third.rating > first.rating
    assert third.puzzle.pieces[0] == CLASSIC.pieces[0]


def test_where_nothing_fits_the_nearest_lacks_as_little_as_can_be():
    search = SetSearch(blank(3), Aim(fewest_colours=4))
    assert search.first(1, Budget()) is None
    found = search.nearest(1, Budget(0.5))
    assert not found.fits and oracle.count(found.puzzle)[0] == 1
    assert found.shortfall[0] == sum(4 - len(set(cube)) for cube in found.puzzle.pieces)


def test_different_puzzles_run_out_without_a_repeat():
    puzzles = list(SetSearch(blank(2), Aim()).different(1, Budget()))
    assert len({*map(canonical_form, puzzles)}) == len(puzzles) > 3


@given(small_sets())
def test_near_misses_are_the_positions_with_one_bad_side(puzzle):
    def repeats(side):
        colours = [colour for colour in side if colour != WILD]
        return len(set(colours)) < len(colours)

    puzzle = replace(puzzle, pieces=puzzle.pieces[:3])
    towers = itertools.product(*map(puzzle.shape.rows, puzzle.pieces))
    expected = sum(sum(map(repeats, zip(*tower, strict=True))) == 1 for tower in towers)
    assert near_misses(puzzle, Budget()) == expected


def test_the_repaint_map_lists_just_the_repaints_that_keep_one_solution():
    puzzle = SetSearch(blank(3), Aim()).first(2, Budget())
    found = safe_repaints(puzzle, Budget())
    assert any(found.values()) and not all(found.values())
    for (piece, face), colours in found.items():
        for colour in {0, 1, 2} - {puzzle.pieces[piece][face]}:
            changed = puzzle.repainted({(piece, face): colour})
            assert (oracle.count(changed)[0] == 1) == (colour in colours)
