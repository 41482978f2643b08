"""Scoring across runs of the program, without a window."""

import datetime
from dataclasses import replace

import pytest

from insanity_gui.game.arguments import argument_from
from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.effort import Effort
from insanity_gui.game.hints import HintOptions, turn_hint
from insanity_gui.game.records import Medal, streak
from insanity_gui.game.route_to_win import route_to_win
from insanity_gui.game.state import Turned
from insanity_gui.puzzle.solid import Turn
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.answers import Spoiler
from insanity_gui.storage.bundled import levels
from tests.samples import CLASSIC, level_named
from tests.toy_goals.front import FrontGoal

FIRST, OTHER = Challenge.of(CLASSIC), levels().challenges[8]


def win(user_data, challenge):
    attempt = user_data.open_attempt(challenge)
    user_data.save_attempt(attempt, attempt.shuffle())
    user_data.save_attempt(attempt, attempt.make(*route_to_win(attempt.game, Budget()).moves))
    return attempt


def test_a_hint_is_not_charged_again_after_a_restart_or_another_set(start):
    for user_data in (start() for _ in range(2)):
        for challenge in (FIRST, OTHER, FIRST):
            attempt = user_data.open_attempt(challenge)
            attempt.show_hint(challenge.goal.next_hint(attempt.game, Budget(), HintOptions()))
            attempt.show_hint(turn_hint(attempt.game, route_to_win(attempt.game, Budget())))
            user_data.save_attempt(attempt)
            assert (attempt.effort.hints, attempt.effort.turns_told) == (2, 1)


def test_a_solution_seen_of_a_set_not_in_play_counts_against_its_next_win_only(start):
    start().answers.tell(Spoiler.SOLUTION, [OTHER.puzzle])
    for challenge in (FIRST, OTHER, OTHER):
        win(start(), challenge)
    assert [result.revealed for result in start().records.results()] == [False, True, False]


def test_a_win_is_credited_once_its_set_is_known_to_be_the_daily(start):
    win(user_data := start(), FIRST)
    now = datetime.datetime.now()
    assert streak(user_data.records.results(), now) == 0
    user_data.records.add_daily(now.date(), FIRST)
    assert streak(user_data.records.results(), now) == streak(start().records.results(), now) == 1


def test_a_game_with_an_unknown_goal_is_left_for_the_newer_version(start, problems, add_toy_goal):
    attempt = Attempt(Challenge("pack/1", CLASSIC, FrontGoal()))
    (first := start()).save_attempt(attempt, attempt.make(Turned(0, (Turn.SPIN_LEFT,))))
    assert start().last_attempt().challenge == levels().challenges[0]
    assert ["newer version" in text for text in problems] == [True]
    add_toy_goal()
    assert start().open_attempt(attempt.challenge).history == attempt.history
    assert not list(first.folder.glob("*.damaged"))


def test_a_seen_solution_counts_for_any_challenge_of_its_set(start):
    start().answers.tell(Spoiler.SOLUTION, [CLASSIC])
    assert win(start(), Challenge("pack/1", CLASSIC)).effort.revealed


def test_show_solution_does_not_use_up_its_own_penalty(start):
    attempt = (user_data := start()).open_attempt(FIRST)
    user_data.save_attempt(attempt, attempt.play_back(route_to_win(attempt.game, Budget())))
    while attempt.playing_back:
        user_data.save_attempt(attempt, attempt.continue_playback())
    for _ in range(2):
        win(start(), FIRST)
    assert [result.revealed for result in start().records.results()] == [True, True, False]


def test_help_before_a_shuffle_counts_against_the_next_win_only(start):
    attempt = (user_data := start()).open_attempt(FIRST)
    for _ in range(2):
        attempt.show_hint(FIRST.goal.next_hint(attempt.game, Budget(), HintOptions()))
        attempt.show_hint(turn_hint(attempt.game, route_to_win(attempt.game, Budget())))
        user_data.save_attempt(attempt, attempt.shuffle())
    for _ in range(2):
        win(start(), FIRST)
    assert [(r.hints, r.turns_told) for r in start().records.results()] == [(4, 2), (0, 0)]


@pytest.mark.parametrize("name", ["Even or not", "One too many"])
def test_a_win_of_another_goal_is_resumed_with_its_notes_and_recorded_with_its_mistakes(
    start, name
):
    level, user_data = level_named(name), start()
    attempt = user_data.open_attempt(
        challenge := Challenge.of(replace(level.puzzle, title="Mine"), level.goal)
    )
    attempt.merge_efforts({attempt.game.start: Effort(mistakes=frozenset(["0-a", "0-b"]))})
    for _, hint in argument_from(level.goal, attempt.game, Budget()):
        user_data.save_attempt(attempt, attempt.make(*hint.moves))
    resumed = (later := start()).last_attempt()
    assert (resumed.won, resumed.history, resumed.effort) == (True, attempt.history, attempt.effort)
    assert later.own_sets.get(challenge.id) == resumed.challenge == challenge
    assert [(win.mistakes, win.medal, win.par) for win in later.records.results()] == [
        (2, Medal.SILVER, None)
    ]
