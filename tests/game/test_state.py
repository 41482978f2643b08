import random

from hypothesis import given
from hypothesis import strategies as st

from insanity_gui import PuzzleSet
from insanity_gui.game.history import History
from insanity_gui.game.route_to_win import route_to_win
from insanity_gui.game.state import Game, Placed, Turned
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.solid import Turn
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.nearest import nearest_win
from tests import oracle
from tests.samples import CARTEBLANCHE, CLASSIC
from tests.strategies import small_sets


def turns_to_rows(game, piece):
    """Breadth first, one turn at a time."""
    solid, queue = game.puzzle.shape.solid, [(game.position.orientations[piece], 0)]
    for orientation, turns in queue:
        for turn in solid.turns:
            if (following := solid.after(orientation, [turn])) not in dict(queue):
                queue.append((following, turns + 1))
    return {game.puzzle.names(game.puzzle.row(piece, o)): turns for o, turns in reversed(queue)}


@given(st.one_of(st.just(CLASSIC), small_sets(["cube"], most=3), small_sets(most=3)), st.integers())
def test_the_plan_wins_in_the_fewest_turns(puzzle, seed):
    game = Game.begin(puzzle, random.Random(seed)).shuffled(random.Random(seed))
    game = game.after([Placed(0, None)] * (seed % 2))
    costs = [turns_to_rows(game, piece) for piece in range(len(puzzle))]
    towers = oracle.towers(puzzle.colours, puzzle.shape)
    fewest = min((sum(map(dict.get, costs, tower)) for tower, _ in towers), default=None)
    route = route_to_win(game, Budget())
    assert (route and route.turns) == fewest
    if route:
        assert route.shortest
        assert game.after(route.moves).check.won
        assert game.after(route.moves).turns == fewest


def test_a_win_found_in_a_hurry_is_not_called_nearest():
    assert nearest_win(CLASSIC, [0] * 4, Budget()).proven
    assert not nearest_win(CLASSIC, [0] * 4, Budget(), patience=0).proven


def test_only_turns_are_counted():
    game = Game.begin(CLASSIC, random.Random(0))
    moved = game.after([Placed(0, 2), Placed(1, None), Turned(1, (Turn.TIP_BACK,) * 2)])
    assert (moved.turns, moved.position.stack, moved.position.aside) == (2, (2, 0, 3), (1,))
    assert moved.restarted() == game


def test_no_game_starts_solved():
    always_solved = PuzzleSet.from_colours([colour * 6 for colour in "RGBY"])
    often_solved = PuzzleSet.from_colours(["AB*", "C*A"], "prism3")
    for puzzle in (CARTEBLANCHE, always_solved, often_solved):
        for seed in range(20):
            game = Game.begin(puzzle, random.Random(seed))
            assert not game.check.won
            assert not game.shuffled(random.Random(seed)).check.won


def test_history():
    history = History((0,)).then(1).then(1).then(2)
    assert history.states == (0, 1, 2)
    assert history.redone() == history
    assert history.undone().undone().undone().now == 0
    assert history.undone().then(5).states == (0, 1, 5)


@given(st.permutations(range(4)), st.permutations(range(4)), st.permutations(range(4)))
def test_pieces_that_are_brought_back_return_to_their_places(order, away, back):
    start = Position((0,) * 4, tuple(order))
    game = Game(CLASSIC, start, start).after(Placed(piece, None) for piece in away)
    for piece in back:
        game = game.after(game.bringing_back(piece))
        assert game.position.stack == tuple(n for n in order if n in game.position.stack)
    assert game == game.restarted()
