"""Find the impostor, against brute force."""

import random
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from insanity_gui.design.aims import Aim
from insanity_gui.game.attempt import Attempt
from insanity_gui.game.goals.impostor import IMPOSTOR, Ticked
from insanity_gui.game.hints import HintOptions
from insanity_gui.game.state import Game, Placed, Turned
from insanity_gui.puzzle.notes import Locked, Marked
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.puzzle.solid import Turn
from insanity_gui.reasoning.grades import GRADES
from insanity_gui.solver.budget import Budget
from insanity_gui.wording import hints
from tests import oracle
from tests.samples import level_named


@cache
def generated(seed):
    return IMPOSTOR.generate(CUBE, 4, Aim(GRADES[seed % 4]), seed, Budget())


@cache
def answers(puzzle):
    return [cube for cube in range(len(puzzle)) if oracle.stackable(puzzle.without(cube))]


@pytest.mark.parametrize("seed", range(8))
def test_only_one_cube_can_be_left_out_and_the_route_leaves_it_out(seed):
    game = Game.begin(puzzle := generated(seed), random.Random(0))
    end = IMPOSTOR.after(game, IMPOSTOR.route(game, Budget()).moves)
    assert (IMPOSTOR.is_won(end), list(end.position.aside)) == (True, answers(puzzle))
    assert IMPOSTOR.rate(puzzle, Budget()).grade == GRADES[seed % 4]
    assert not IMPOSTOR.is_won(IMPOSTOR.after(end, [Placed(end.position.stack[0], None)]))


@given(st.integers(0, 10**6))
def test_the_hints_find_the_impostor_whatever_the_player_has_done(seed):
    rng = random.Random(seed)
    game = Game.begin(puzzle := generated(seed % 8), rng)
    for _ in range(rng.randrange(9)):
        marker, cube, candidate = IMPOSTOR.marker(game), rng.randrange(5), rng.randrange(9)
        actions = marker.place(cube, candidate), marker.cross_out(cube, candidate)
        game = IMPOSTOR.after(
            game, rng.choice([*actions, *actions, [Placed(cube, None)], [Locked(cube)]])
        )
    for _ in range(50):
        if not IMPOSTOR.is_won(game):
            hint = IMPOSTOR.next_hint(game, Budget(), HintOptions(patience=60))
            assert hint is None or hints.why(hint.pages[1].puzzle, hint.pages[1].step)
            moves = hint.moves if hint else IMPOSTOR.route(game, Budget()).moves
            assert Ticked(answers(puzzle)[0]) not in moves
            game = IMPOSTOR.after(game, moves)
    assert (IMPOSTOR.is_won(game), list(game.position.aside)) == (True, answers(puzzle))


def test_another_suspect_wipes_the_marks_and_undo_brings_them_back():
    attempt = Attempt(level_named("The usual suspects"))
    attempt.make(Placed(0, None), Marked(1, 0, True))
    attempt.make(Placed(0, 0))
    assert not attempt.game.notes.written
    attempt.undo()
    assert attempt.game.notes.written


def test_only_counts_broken_under_the_true_impostor_are_mistakes():
    attempt = Attempt(level := level_named("The usual suspects"))
    for suspect in range(5):
        for candidate in range(3):
            attempt.restart()
            attempt.make(Placed(suspect, None))
            for cube in set(range(5)) - {suspect}:
                attempt.make(Marked(cube, candidate, True))
    attempt.make(*IMPOSTOR.route(attempt.game, Budget()).moves)
    assert list(attempt.game.position.aside) == answers(level.puzzle)
    under_impostor = [m for m in attempt.effort.mistakes if int(m[0]) in answers(level.puzzle)]
    assert attempt.result.mistakes == len(under_impostor)
    assert 0 < len(under_impostor) < len(attempt.effort.mistakes)


def test_the_suspect_cannot_be_locked_so_a_hint_still_comes():
    attempt = Attempt(level_named("One too many"))
    attempt.make(Placed(0, None), Turned(0, (Turn.SPIN_LEFT,)), Locked(0))
    assert not attempt.game.notes.locked
    assert IMPOSTOR.next_hint(attempt.game, Budget(), HintOptions())
