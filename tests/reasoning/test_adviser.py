import random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from insanity_gui.game.hints import HintOptions
from insanity_gui.game.reasoned_hints import reasoned_hint
from insanity_gui.game.route_to_win import route_to_win
from insanity_gui.game.state import Game, Placed
from insanity_gui.puzzle.notes import Locked, Marked, Supposition
from insanity_gui.reasoning.adviser import Adviser
from insanity_gui.reasoning.options import options_of
from insanity_gui.reasoning.steps import EitherWay, Mistake, Supposed, Symmetry
from insanity_gui.solver.budget import Budget
from insanity_gui.wording import hints
from tests import oracle
from tests.reasoning.cases import SUPPOSE_FURTHER, WITH_TWINS, every_win, sets, wins_within
from tests.samples import CLASSIC, KNUTH, balanced


@given(sets)
def test_no_deduction_loses_a_win_and_a_choice_leaves_one(puzzle):
    wins, adviser = every_win(puzzle), Adviser(puzzle, Budget())
    assert adviser.solvable == bool(wins)
    assume(wins)
    steps = list(adviser.argument())
    for step in steps:
        before, after = (wins_within(adviser.options, wins, s) for s in (step.before, step.after))
        assert after if isinstance(step.reason, Symmetry | EitherWay) else after == before
    tower = map(puzzle.row, range(len(puzzle)), steps[-1].orientations)
    assert oracle.is_winning_tower(puzzle, list(map(puzzle.names, tower)))


@pytest.mark.parametrize("puzzle", [CLASSIC, KNUTH, WITH_TWINS])
def test_these_need_no_supposition_and_no_solver(puzzle):
    reasons = [step.reason for step in Adviser(puzzle, Budget()).argument()]
    assert not any(isinstance(reason, Supposed | EitherWay) for reason in reasons)


def test_a_supposition_about_one_direction_is_not_mistaken_for_a_choice():
    first, *others = Adviser(SUPPOSE_FURTHER, Budget()).argument()
    assert first.mirrored
    assert not any(isinstance(step.reason, EitherWay) for step in others)


def scribbled(puzzle, rng):
    game = Game.begin(puzzle, rng).shuffled(rng)
    for _ in range(rng.randrange(8)):
        piece = rng.randrange(len(puzzle))
        candidate = rng.randrange(len(options_of(puzzle).candidates(piece)))
        mark = Marked(piece, candidate, rng.random() < 0.5)
        moves = [Locked(piece), Supposition.BEGIN, Placed(piece, None), *[mark] * 5]
        game = game.after([rng.choice(moves)])
    return game


@given(sets, st.integers(), st.booleans())
def test_from_any_notes_layers_and_position_the_hints_win(puzzle, seed, automatic):
    wins, options = every_win(puzzle), options_of(puzzle)
    assume(wins)
    game = scribbled(puzzle, random.Random(seed))
    for _ in range(100):
        if game.check.won:
            return
        now = game.position.orientations
        alive = [w for w in wins if all(now[piece] in w[piece] for piece in game.notes.locked)]
        is_wrong = not wins_within(options, alive, options.state_of(game.notes, now))
        if hint := reasoned_hint(game, Budget(), HintOptions(automatic)):
            step = hint.pages[0].step
            own = isinstance(step.reason, Supposed) and step.reason.mark in game.notes.written
            assert (isinstance(step.reason, Mistake) or own) == is_wrong
            reasons = (line.sentence for line in hints.why(puzzle, step))
            for sentence in (hints.pointer(puzzle, step), *reasons):
                text = sentence.plain(puzzle)
                assert text.endswith((".", "?")) and text[0].isupper()
                assert "  " not in text and " ." not in text
        game = game.after(hint.moves if hint else route_to_win(game, Budget()).moves)
    pytest.fail("the hints went round in circles")


def test_a_set_too_large_for_arguments_is_still_told_a_count_that_rules_it_out():
    def hint_for(puzzle):
        game = Game.begin(puzzle, random.Random(0))
        return reasoned_hint(game, Budget(), HintOptions())

    assert hint_for(balanced(30, 0, colours=28)).pages[0].diagnosis.count == 28
    assert hint_for(balanced(30, 0)) is None
