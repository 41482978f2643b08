import itertools
import random

from hypothesis import assume, given
from hypothesis import strategies as st

from insanity_gui.game.board import Status
from insanity_gui.game.marking import Marker
from insanity_gui.game.route_to_win import route_to_win
from insanity_gui.game.state import Game, Turned
from insanity_gui.puzzle.notes import Locked, Marked, Notes, Supposition, candidate_of
from insanity_gui.puzzle.position import Position, check
from insanity_gui.puzzle.roles import FRONT_BACK, HIDDEN, LEFT_RIGHT
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.puzzle.solid import Turn
from insanity_gui.solver.budget import Budget
from insanity_gui.teaching.graph_method import directed, subgraphs_of
from tests import oracle
from tests.reasoning.cases import WITH_TWINS
from tests.samples import CLASSIC
from tests.strategies import small_sets

RED, BLUE, GREEN, YELLOW = range(4)
START = Game.begin(CLASSIC, random.Random(0))


def click(game, cube, pair, role, *, right=False, automatic=False):
    marker, candidate = Marker(game, automatic=automatic), candidate_of(pair, role)
    return game.after((marker.cross_out if right else marker.place)(cube, candidate))


def status(game, cube, pair, role, **options):
    return Marker(game, **options).board.status(cube, candidate_of(pair, role))


def row(game, cube):
    return "".join(CLASSIC.names(CLASSIC.row(cube, game.position.orientations[cube])))


def test_two_clicks_settle_a_cube_and_the_stack_follows():
    game = click(START, 0, 2, FRONT_BACK)
    assert set(row(game, 0)[::2]) == {"B", "Y"}
    front = row(game := click(game, 0, 2, FRONT_BACK), 0)[0]
    game = click(game, 0, 0, LEFT_RIGHT)
    assert (row(game, 0)[0], set(row(game, 0)[1::2])) == (front, {"R", "B"})
    assert status(game, 0, 1, HIDDEN) == Status.PLACED
    turned = click(game, 0, 0, LEFT_RIGHT)
    assert (row(turned, 0)[::2], row(turned, 0)[1::2]) == (row(game, 0)[::2], row(game, 0)[:0:-2])


def test_every_mark_is_taken_back_by_one_click():
    placed, crossed = click(START, 1, 0, HIDDEN), click(START, 1, 0, HIDDEN, right=True)
    for game, right in itertools.product((placed, crossed), (False, True)):
        assert click(game, 1, 0, HIDDEN, right=right).notes == Notes()
    implied = click(crossed, 1, 1, HIDDEN, right=True)
    assert status(implied, 1, 2, HIDDEN) == Status.PLACED
    assert click(implied, 1, 2, HIDDEN, right=True).notes == crossed.notes


def test_placing_a_pair_elsewhere_moves_it():
    game = click(click(START, 0, 0, HIDDEN), 0, 0, LEFT_RIGHT)
    assert game.notes == Notes.of(Marked(0, candidate_of(0, LEFT_RIGHT), True))


def test_turning_by_hand_keeps_the_mark_and_a_click_brings_the_cube_back_in_line():
    game = click(START, 0, 2, HIDDEN).after([Turned(0, (Turn.TIP_BACK,))])
    assert status(game, 0, 2, HIDDEN) == Status.PLACED
    assert not Marker(game).board.is_in_line(0)
    back = click(game, 0, 2, HIDDEN)
    assert Marker(back).board.is_in_line(0) and back.notes == game.notes


def test_sockets_fill_and_break():
    board = Marker(START).board
    assert [board.tallies[HIDDEN, c].rule.least for c in range(4)] == [3, 2, 1, 2]
    game = click(START, 0, 1, HIDDEN)
    assert Marker(game).board.tallies[HIDDEN, GREEN][1:] == (1, 1, 4)
    board = Marker(click(game, 2, 1, HIDDEN)).board
    assert board.tallies[HIDDEN, GREEN].over
    assert board.flagged_pairs == {(0, 1), (2, 1)}
    for cube, pair in ((0, 0), (1, 0), (3, 2), (3, 1)):
        game = click(START if (cube, pair) == (0, 0) else game, cube, pair, HIDDEN, right=True)
    assert Marker(game).board.tallies[HIDDEN, RED].out_of_reach


def test_a_full_colour_crosses_out_only_when_asked_and_only_while_it_is_full():
    game = click(START, 0, 1, HIDDEN)
    assert status(game, 2, 1, HIDDEN) == Status.OPEN
    assert status(game, 2, 1, HIDDEN, automatic=True) == Status.GONE
    assert status(click(game, 0, 1, HIDDEN), 2, 1, HIDDEN, automatic=True) == Status.OPEN


def test_suppositions_nest_and_are_kept_or_taken_back():
    outer = click(START.after([Supposition.BEGIN]), 0, 0, HIDDEN)
    inner = click(outer.after([Supposition.BEGIN]), 1, 0, HIDDEN)
    assert inner.after(Marker(inner).take_back()).notes == outer.notes
    learnt = inner.after(Marker(inner).take_back(crossing_out=True))
    assert (learnt.notes.depth, status(learnt, 1, 0, HIDDEN)) == (1, Status.CROSSED_OUT)
    assert learnt.after(Marker(learnt).take_back()).notes == Notes()
    assert inner.after([Supposition.KEEP] * 2).notes == Notes.of(*inner.notes.written)


@given(small_sets(most=4), st.randoms(use_true_random=False))
def test_no_click_leaves_a_piece_without_a_way_or_out_of_line(puzzle, rng):
    game = Game.begin(puzzle, rng)
    for _ in range(15):
        marker, piece = Marker(game), rng.randrange(len(puzzle))
        candidate = rng.randrange(len(marker.board.options.candidates(piece)))
        game = game.after(rng.choice([marker.place, marker.cross_out])(piece, candidate))
        board = Marker(game).board
        assert all(board.options.state_of(game.notes, ()))
        assert board.is_in_line(piece)


@given(small_sets(["cube"], most=3), st.integers(0, 99))
def test_two_valid_subgraphs_become_a_win(puzzle, index):
    towers = list(itertools.islice(oracle.towers(puzzle.colours, CUBE), 100))
    assume(towers)
    numbers = {colour.name: n for n, colour in enumerate(puzzle.palette)} | {"*": -1}
    tower = [tuple(map(numbers.get, row)) for row in towers[index % len(towers)][0]]
    marks = subgraphs_of(puzzle, Position.showing(puzzle, tower))
    assert check(puzzle, directed(puzzle, marks)).won
    assert subgraphs_of(puzzle, directed(puzzle, marks)) == marks
    game = Game.begin(puzzle, random.Random(0))
    for (cube, pair), mark in marks.items():
        game = click(game, cube, pair, min(mark.value))
    assert Marker(game).board.is_finished
    assert game.after(Marker(game).turn_all_round()).check.won


def test_a_lock_holds_and_the_nearest_win_respects_a_right_one():
    won = START.after(route_to_win(START, Budget()).moves)
    spun = won.after([Turned(0, (Turn.SPIN_LEFT,)), Locked(0)])
    assert spun.after([Turned(0, (Turn.SPIN_RIGHT,))]) == spun
    assert route_to_win(spun, Budget()).turns == 3
    wrong = won.after([Turned(0, (Turn.TIP_BACK,)), Locked(0)])
    assert route_to_win(wrong, Budget()).moves[0] == Locked(0, on=False)


def test_twins_are_crossed_out_together_and_place_themselves():
    start = Game.begin(WITH_TWINS, random.Random(0))  # cube 2 has red-yellow twice
    game = click(start, 1, 1, HIDDEN, right=True)
    assert {mark.candidate for mark in game.notes.written} == {7, 8}
    assert status(game, 1, 1, FRONT_BACK) == status(game, 1, 2, LEFT_RIGHT) == Status.PLACED
    supposed = click(start.after([Supposition.BEGIN]), 1, 1, HIDDEN)
    assert supposed.after(Marker(supposed).take_back(crossing_out=True)).notes == game.notes


def test_each_trial_mark_knows_its_layer():
    outer = click(click(START, 2, 0, HIDDEN).after([Supposition.BEGIN]), 0, 0, HIDDEN)
    board = Marker(click(outer.after([Supposition.BEGIN]), 1, 0, HIDDEN)).board
    assert [board.trial_depth(cube, candidate_of(0, HIDDEN)) for cube in range(4)] == [1, 2, 0, 0]


def test_a_click_takes_back_a_hidden_pair_that_was_placed_but_not_one_that_follows():
    def clicked(game, pair, role):
        return game.after(Marker(game).place(0, candidate_of(pair, role)))

    start = Game.begin(CLASSIC, random.Random(0))
    assert not clicked(clicked(start, 2, HIDDEN), 2, HIDDEN).notes.written
    follows = clicked(clicked(start, 0, FRONT_BACK), 1, LEFT_RIGHT)
    assert clicked(follows, 2, HIDDEN) == follows
